#include "widgets/timeline/avert_menu.h"

#include "core/avert/avert.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

using namespace Qt::StringLiterals;

namespace botscope {

AvertMenu::AvertMenu(Session& session, QWidget* parent) : QMenu(parent), session_(session) {
    setObjectName("avertMenu");
    setAttribute(Qt::WA_DeleteOnClose);
}

void AvertMenu::addHeading(QString text) {
    constexpr int widest = 520;
    addSeparator();
    addAction(fontMetrics().elidedText(text.replace(u'&', u"&&"_s), Qt::ElideRight, widest))->setEnabled(false);
}

void AvertMenu::addQuestion(const QString& subject, const OutcomeQuery& query) {
    addHeading(subject);
    addAction(makeAction(this, {"avert", tr("What would have prevented this?")}, [this, query] {
        session_.playback().pause();
        session_.avertSearch().start(query);
    }));
}

void AvertMenu::addEvent(const Story::Entry& event) {
    const FramePtr frame = session_.playback().recording()->frame(event.tick);
    for (const Event& one : frame ? std::span(frame->events) : std::span<const Event>()) {
        const bool isMeant = one.kind == event.kindId && one.actor == event.actor && one.target == event.target;
        if (const auto query = isMeant ? queryAbout(one, *frame) : std::nullopt) {
            addQuestion(clockTime(event.seconds) + u"  "_s + toQt(event.describe()), *query);
            return;
        }
    }
}

void AvertMenu::addMatch(const Match& match, const std::string& condition) {
    const Playback& playback = session_.playback();
    addQuestion(clockTime(playback.clock().secondsAt(match.ticks.from)) + u"  "_s +
                    tr("%1: %2").arg(playback.nameOf(match.agent), toQt(condition)),
                {match.agent, condition, match.ticks.from});
}

void AvertMenu::addAnswers(TickRange ticks) {
    AvertSearch& search = session_.avertSearch();
    if (!search.report() || !search.isOfShownRun()) {
        return;
    }
    for (const Answer& answer : search.report()->answers) {
        if (ticks.contains(answer.change.ticks.from)) {
            addHeading(toQt(search.report()->describe(answer)));
            addAction(makeAction(this, {"openAnswer", tr("Open this branch")},
                                 [&search, answer] { search.openBranch(answer); }));
        }
    }
}

void AvertMenu::showAt(QPoint onScreen) {
    if (isEmpty()) {
        deleteLater();
    } else {
        popup(onScreen);
    }
}

} // namespace botscope
