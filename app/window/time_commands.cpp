#include "app/window/time_commands.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace botscope {
namespace {

/// The nearest one after or before the tick that passes the test. They are in the order of their ticks.
template <class Thing>
const Thing* nearest(const std::vector<Thing>& things, Tick tick, bool forward, const auto& passes) {
    const Thing* found = nullptr;
    for (const Thing& thing : things) {
        if (forward && thing.tick > tick && passes(thing)) {
            return &thing;
        }
        if (!forward && thing.tick < tick && passes(thing)) {
            found = &thing;
        }
    }
    return found;
}

} // namespace

TimeCommands::TimeCommands(Session& session, TimelinePanel& timeline, QWidget* window)
    : QObject(window), session_(session), timeline_(timeline), window_(window) {}

void TimeCommands::addTo(QMenu& menu) {
    const auto add = [&](const ActionSpec& spec, void (TimeCommands::*go)(bool), bool forward) {
        menu.addAction(makeAction(this, spec, [this, go, forward] {
            session_.playback().pause();
            timeline_.chronicle().whenCurrent([this, go, forward] { (this->*go)(forward); });
        }));
    };
    add({"previousDecision", tr("Previous decision"), nullptr, Qt::Key_PageUp}, &TimeCommands::goToDecision, false);
    add({"nextDecision", tr("Next decision"), nullptr, Qt::Key_PageDown}, &TimeCommands::goToDecision, true);
    add({"previousEvent", tr("Previous event"), nullptr, Qt::CTRL | Qt::Key_PageUp}, &TimeCommands::goToEvent, false);
    add({"nextEvent", tr("Next event"), nullptr, Qt::CTRL | Qt::Key_PageDown}, &TimeCommands::goToEvent, true);
    add({"previousMark", tr("Previous bookmark or change"), nullptr, Qt::ALT | Qt::Key_PageUp}, &TimeCommands::goToMark,
        false);
    add({"nextMark", tr("Next bookmark or change"), nullptr, Qt::ALT | Qt::Key_PageDown}, &TimeCommands::goToMark,
        true);
    QAction* bookmark = makeAction(this, {"bookmark", tr("Book&mark this frame…"), "bookmark", Qt::CTRL | Qt::Key_B},
                                   [this] { editBookmark(); });
    menu.addAction(bookmark);
    timeline_.addButton(bookmark);
}

void TimeCommands::goTo(std::optional<Tick> tick, const QString& what) {
    if (tick) {
        session_.playback().seek(*tick);
    }
    Q_EMIT told(tick ? what : tr("There is none in that direction."));
}

void TimeCommands::goToDecision(bool forward) {
    const auto story = timeline_.chronicle().story();
    const auto tick = story->actions.changeNear(session_.playback().cursor(), forward);
    goTo(tick, tick ? toQt(story->actions.names()[story->actions.at(*tick)->name]) : QString());
}

void TimeCommands::goToEvent(bool forward) {
    const auto story = timeline_.chronicle().story();
    const auto* event = nearest(story->events, session_.playback().cursor(), forward, [this](const Story::Entry& one) {
        return one.isShownFor(session_.selection().agent());
    });
    if (event == nullptr) {
        goTo({}, {});
    } else {
        goTo(event->tick, toQt(event->describe()));
    }
}

void TimeCommands::goToMark(bool forward) {
    const std::vector<Mark> marks = marksOf(session_);
    const Mark* mark = nearest(marks, session_.playback().cursor(), forward, [](const Mark&) { return true; });
    if (mark == nullptr) {
        goTo({}, {});
        return;
    }
    goTo(mark->tick, mark->text);
    if (mark->agent.valid()) {
        session_.selection().setAgent(mark->agent);
    }
}

void TimeCommands::editBookmark() {
    constexpr int removed = QDialog::Accepted + 1;
    session_.playback().pause();
    const Run* run = session_.runs().shown();
    if (run == nullptr) {
        return;
    }
    const RunId id = run->id; // The list may change while the dialog is open.
    const Tick tick = session_.playback().cursor();
    Bookmarks bookmarks = run->recording->bookmarks();
    QDialog dialog(window_);
    dialog.setWindowTitle(tr("Bookmark at tick %1").arg(tick.value));
    auto* note = new QLineEdit(bookmarks.contains(tick) ? toQtExactly(bookmarks[tick].note) : QString());
    note->setObjectName("bookmarkNote");
    note->setMinimumWidth(320);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (bookmarks.contains(tick)) {
        connect(buttons->addButton(tr("Remove"), QDialogButtonBox::DestructiveRole), &QPushButton::clicked, &dialog,
                [&dialog] { dialog.done(removed); });
    }
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Note"), note);
    form->addRow(buttons);
    const int answer = dialog.exec();
    if (answer == QDialog::Rejected) {
        return;
    }
    bookmarks.erase(tick);
    if (answer != removed) {
        bookmarks[tick] = {note->text().toStdString(), session_.selection().agent()};
    }
    if (const auto stored = session_.runs().setBookmarks(id, std::move(bookmarks)); !stored) {
        session_.setRemark(
            tr("The bookmark is not in the file yet (%1). Save the recording to keep it.").arg(toQt(stored.error())));
    }
}

} // namespace botscope
