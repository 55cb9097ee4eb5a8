#include "widgets/timeline/find_panel.h"

#include "widgets/common/actions.h"
#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/gap_text.h"
#include "widgets/common/qt_text.h"
#include "widgets/timeline/avert_menu.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace botscope {

FindPanel::FindPanel(Session& session, Watches& watches, QWidget* parent)
    : QWidget(parent),
      session_(session),
      watches_(watches),
      condition_(makeSearchField("condition", tr("Such as: %1").arg(u"health < 3 && ammo == 0"_s))),
      whose_(new QComboBox),
      result_(makeNote("matches")),
      table_(makeCompactTable("matchList", &matches_)),
      list_(new QListWidget),
      advice_(makeNote("breakpointAdvice", tr("Type a condition above and add it, or select a node of the tree and "
                                              "press F9. Playing then pauses at the tick where it begins to hold."))),
      events_(new QMenu(tr("Event"), this)),
      keys_(new QMenu(tr("Key"), this)) {
    addCommands();
    setUpTable();
    condition_->setAccessibleName(tr("Condition"));
    whose_->setObjectName("whose");
    whose_->setAccessibleName(tr("Whose"));
    whose_->addItems({tr("Any agent"), tr("The selected agent")});
    list_->setObjectName("breakpoints");
    list_->setAccessibleName(tr("Breakpoints"));
    list_->setWordWrap(true);
    auto* questions = new QToolButton;
    questions->setIcon(themedIcon("add"));
    questions->setText(tr("Insert a node's result, an event or a key"));
    questions->setToolTip(questions->text());
    questions->setAutoRaise(true);
    questions->setPopupMode(QToolButton::InstantPopup);
    questions->setMenu(new QMenu(questions));
    questions->menu()->setObjectName("questions");
    connect(questions->menu(), &QMenu::aboutToShow, this, [this, menu = questions->menu()] { fillQuestions(*menu); });
    QAction* add = makeAction(this, {"addBreakpoint", tr("Pause when the condition holds"), "breakpoint"},
                              [this] { addBreakpoint(); });
    QAction* remove = makeAction(this, {"removeBreakpoint", tr("Remove the breakpoint"), "delete"}, [this] {
        if (list_->currentRow() >= 0) {
            watches_.removeBreakpoint(list_->currentRow());
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    const auto addRow = [layout](QWidget* wide, std::initializer_list<QWidget*> buttons) {
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addWidget(wide, 1);
        for (QWidget* button : buttons) {
            row->addWidget(button);
        }
        layout->addLayout(row);
    };
    addRow(condition_, {questions});
    addRow(whose_, {makeToolButton(previous_), makeToolButton(next_)});
    layout->addWidget(result_);
    layout->addWidget(table_, 3);
    addRow(makeHeading(tr("Breakpoints")), {makeToolButton(add), makeToolButton(remove)});
    layout->addWidget(advice_);
    layout->addWidget(list_, 1);
    layout->addStretch();
    list_->hide();

    typing_.setSingleShot(true);
    typing_.setInterval(300);
    progress_.setInterval(200);
    connect(&typing_, &QTimer::timeout, this, &FindPanel::search);
    connect(&progress_, &QTimer::timeout, this, &FindPanel::showSearch);
    connect(condition_, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(condition_, &QLineEdit::returnPressed, next_, &QAction::trigger);
    connect(whose_, &QComboBox::currentIndexChanged, this, &FindPanel::search);
    connect(&session.selection(), &Selection::agentChanged, this, &FindPanel::search);
    connect(&watches, &Watches::searchChanged, this, &FindPanel::showSearch);
    connect(&watches, &Watches::breakpointsChanged, this, &FindPanel::showBreakpoints);
    connect(&session.playback(), &Playback::recordingChanged, this, &FindPanel::showBreakpoints);
    connect(&session.playback(), &Playback::sceneChanged, this, &FindPanel::showBreakpoints);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        watches_.enableBreakpoint(list_->row(item), item->checkState() == Qt::Checked);
    });
    connect(list_, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        condition_->setText(toQtExactly(watches_.breakpoints()[list_->row(item)].watch.condition));
    });
    showSearch();
}

void FindPanel::setUpTable() {
    constexpr int leastHeight = 40;
    table_->setAccessibleName(tr("Matches"));
    table_->setMinimumHeight(leastHeight);
    list_->setMinimumHeight(leastHeight);
    for (const auto chosen : {&QTableView::clicked, &QTableView::activated}) {
        connect(table_, chosen, this, [this](const QModelIndex& index) {
            const Match match = matches_.matchAt(index.row());
            session_.playback().pause();
            session_.selection().setAgent(match.agent);
            session_.playback().seek(match.ticks.from);
        });
    }
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (const int row = table_->indexAt(point).row(); row >= 0) {
            auto* menu = new AvertMenu(session_, table_);
            menu->addMatch(matches_.matchAt(row), watches_.searchedCondition());
            menu->showAt(table_->viewport()->mapToGlobal(point));
        }
    });
    connect(&session_.playback(), &Playback::frameSettled, this, [this] {
        if (const int row = matches_.rowOf(session_.playback().cursor(), session_.selection().agent()); row >= 0) {
            table_->setCurrentIndex(matches_.index(row, 0));
        }
    });
}

void FindPanel::addCommands() {
    const auto go = [this](bool forward) {
        search();
        watches_.goToMatch(forward);
    };
    find_ = makeAction(this, {"find", tr("&Find in the run…"), nullptr, QKeySequence::Find}, [this] {
        Q_EMIT wanted();
        condition_->setFocus();
        condition_->selectAll();
    });
    previous_ = makeAction(this, {"previousMatch", tr("Previous match"), "previous", Qt::SHIFT | Qt::Key_F3},
                           [go] { go(false); });
    next_ = makeAction(this, {"nextMatch", tr("Next match"), "next", Qt::Key_F3}, [go] { go(true); });
    breakAtNode_ =
        makeAction(this, {"breakAtNode", tr("Pause when the selected node starts"), "breakpoint", Qt::Key_F9},
                   [this] { breakAtSelectedNode(); });
}

Watch FindPanel::typed() const {
    return {condition_->text().trimmed().toStdString(),
            whose_->currentIndex() == 0 ? AgentId() : session_.selection().agent()};
}

void FindPanel::search() {
    typing_.stop();
    watches_.search(typed());
}

void FindPanel::addBreakpoint() {
    search();
    if (typed().condition.empty() || !watches_.canWaitFor(typed().condition)) {
        condition_->setFocus();
    } else {
        watches_.addBreakpoint(typed());
    }
}

std::string FindPanel::selectedNode() const {
    const NodeId node = session_.selection().node();
    const auto shown = session_.playback().treeOf(session_.selection().agent());
    if (!node.valid() || !shown) {
        return {};
    }
    // A condition cannot name a node by its number.
    const std::string spelling = spellingOf(*shown, node);
    return spelling.starts_with('#') ? shown->pathName(node) : spelling;
}

void FindPanel::breakAtSelectedNode() {
    Q_EMIT wanted();
    if (const std::string node = selectedNode(); !node.empty()) {
        watches_.addBreakpoint({conditionText(Question::Started, node), session_.selection().agent()});
    } else {
        result_->setText(tr("Select a node of the tree first."));
    }
}

void FindPanel::fillQuestions(QMenu& menu) {
    menu.clear();
    events_->clear();
    keys_->clear();
    const auto add = [this](QMenu& to, QString title, const std::string& text) {
        return to.addAction(title.replace(u'&', u"&&"_s), this, [this, text] { insert(text); });
    };
    const std::string node = selectedNode();
    const QString name = node.empty() ? tr("The selected node") : toQt(node);
    for (const auto& [question, title] : {std::pair{Question::Started, tr("%1 starts")},
                                          {Question::Running, tr("%1 is running")},
                                          {Question::Succeeded, tr("%1 succeeds")},
                                          {Question::Failed, tr("%1 fails")},
                                          {Question::Halted, tr("%1 is halted")}}) {
        add(menu, title.arg(name), conditionText(question, node))->setEnabled(!node.empty());
    }
    menu.addSeparator();
    const auto& scene = session_.playback().scene();
    if (!scene) {
        return;
    }
    menu.addMenu(events_);
    for (const EventKind& kind : scene->eventKinds) {
        add(*events_, toQt(kind.title), conditionText(Question::Event, kind.key));
    }
    const Member agent = session_.playback().memberOf(session_.selection().agent());
    if (!agent.isAgent()) {
        return;
    }
    menu.addMenu(keys_);
    for (const std::string& key : scene->squad(agent.squad).keys()) {
        if (!key.contains('/')) {
            add(*keys_, toQt(key), key);
        }
    }
}

void FindPanel::insert(const std::string& text) {
    const QString before = condition_->text().left(condition_->cursorPosition()).trimmed();
    const bool afterTerm = !before.isEmpty() && !condition_->hasSelectedText() &&
                           (before.back().isLetterOrNumber() || before.back() == u')');
    condition_->insert((afterTerm ? u" && "_s : QString()) + toQtExactly(text));
    condition_->setFocus();
}

QString FindPanel::describe(const Matches& matches) const {
    const Recording& recording = *session_.playback().recording();
    if (const auto read = recording.checkReads(); !read) {
        return tr("The run cannot be searched: %1").arg(toQt(read.error()));
    }
    QString text = tr("%Ln match(es)", nullptr, static_cast<int>(matches.all.size()));
    if (matches.stoppedAt) {
        text = tr("Matches: %L1, up to tick %2, where the search gave up.")
                   .arg(matches.all.size())
                   .arg(matches.stoppedAt->value);
    }
    if (matches.restOnDecisions) {
        text = withCaveat(text, caveatOnDecisions(recording));
    }
    return withGaps(text, recording, {Tick(), matches.stoppedAt.value_or(lastPossibleTick)});
}

void FindPanel::showSearch() {
    const auto& matches = watches_.matches();
    const bool waiting = !matches && watches_.searching();
    matches_.show(matches, session_.playback().clock());
    table_->setVisible(matches_.rowCount() > 0);
    advice_->setVisible(list_->count() == 0 && table_->isHidden());
    progress_.stop();
    if (waiting) {
        progress_.start();
        result_->setText(tr("Searching… %1%").arg(qRound(watches_.progress() * 100)));
    } else if (!matches) {
        result_->setText(watches_.fault().isEmpty() ? tr("Matches are listed here, and marked on the timeline.")
                                                    : watches_.fault());
    } else {
        result_->setText(describe(*matches));
    }
}

void FindPanel::showBreakpoints() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const Watches::Breakpoint& breakpoint : watches_.breakpoints()) {
        const auto& [condition, agent] = breakpoint.watch;
        const QString whose = agent.valid() ? session_.playback().nameOf(agent) : tr("Any agent");
        const QString fault = watches_.faultOf(condition);
        auto* item = new QListWidgetItem(tr("%1: %2").arg(whose, toQt(condition)), list_);
        item->setCheckState(breakpoint.enabled ? Qt::Checked : Qt::Unchecked);
        if (!fault.isEmpty() && watches_.canWaitFor(condition)) {
            item->setText(item->text() + u'\n' + tr("The game has not logged this yet: %1").arg(fault));
        } else if (!fault.isEmpty()) {
            item->setText(item->text() + u'\n' + fault);
            item->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
        }
    }
    list_->setCurrentRow(list_->count() - 1);
    list_->setVisible(list_->count() > 0);
    advice_->setVisible(list_->count() == 0 && table_->isHidden());
}

} // namespace botscope
