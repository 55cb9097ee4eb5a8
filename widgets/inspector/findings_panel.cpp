#include "widgets/inspector/findings_panel.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/gap_text.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

/// A text that starts with a node's path, cut to the last two names, or as many as tell it from the other texts.
QString shortened(const QString& text, const QStringList& all) {
    for (int names = 2; names <= text.count(u'/'); ++names) {
        const QString ending = text.section(u'/', -names, -1, QString::SectionIncludeLeadingSep);
        if (std::ranges::none_of(all, [&](const QString& other) { return other.endsWith(ending) && other != text; })) {
            return ending.mid(1);
        }
    }
    return text;
}

} // namespace

FindingsPanel::FindingsPanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      note_(makeNote("findingsNote")),
      filter_(makeSearchField("findingFilter", tr("Filter"))),
      own_(new QCheckBox(tr("This agent's"))),
      list_(new QListWidget) {
    list_->setObjectName("findings");
    list_->setAccessibleName(tr("Findings"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setAlternatingRowColors(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setResizeMode(QListView::Adjust);
    note_->setContentsMargins(6, 4, 6, 0);
    own_->setObjectName("ownFindings");
    own_->setToolTip(tr("Only the selected agent's"));
    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(4, 4, 4, 0);
    filters->addWidget(filter_, 1);
    filters->addWidget(own_);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addLayout(filters);
    layout->setContentsMargins({});
    layout->addWidget(note_);
    layout->addWidget(list_, 1);

    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) {
        // Only a key: some desktops activate a row with the click that has folded it already.
        if (!list_->underMouse() || rows_[index.row()].finding) {
            choose(index.row());
        }
    });
    connect(filter_, &QLineEdit::textChanged, this, &FindingsPanel::showFindings);
    connect(own_, &QCheckBox::toggled, this, &FindingsPanel::showFindings);
    connect(&session.selection(), &Selection::agentChanged, this, &FindingsPanel::showFindings);
    connect(&session.playback(), &Playback::recordingChanged, this, &FindingsPanel::restart);
    connect(&timer_, &QTimer::timeout, this, &FindingsPanel::examine);
    timer_.start(500);
    restart();
}

void FindingsPanel::showEvent(QShowEvent* /*event*/) {
    examine();
}

void FindingsPanel::restart() {
    examining_.cancel();
    detector_ = std::make_shared<const Detector>();
    end_ = Tick();
    findings_.clear();
    showFindings();
}

void FindingsPanel::examine() {
    const auto& recording = session_.playback().recording();
    // A dock behind another tab is moved out of the window, but not hidden.
    if (visibleRegion().isEmpty() || !recording || examining_.busy() || end_ > recording->lastTick()) {
        return;
    }
    const TickRange range{end_, recording->lastTick()};
    const auto work = [recording, range, before = detector_](const std::stop_token& stop) {
        auto detector = std::make_shared<Detector>(*before);
        forEachFrame(*recording, {range, stop}, [&](const Frame& frame) { detector->see(frame); });
        return std::pair(detector, detector->findings());
    };
    examining_.startStoppable(work, [this, range](auto outcome) {
        std::tie(detector_, findings_) = std::move(outcome);
        end_ = range.to + 1;
        showFindings();
    });
}

void FindingsPanel::addRowsOf(FindingKind kind) {
    constexpr qsizetype mostListed = 200;
    const QString wanted = filter_->text().trimmed();
    const QString title = toQt(nameOf(kind));
    const AgentId agent = session_.selection().agent();
    const FramePtr& frame = session_.playback().frame();
    const Tree* tree = frame ? frame->treeOf(agent) : nullptr;
    const bool isLog = frame && frame->scene->origin == Origin::JsonLog;
    const auto isOwn = [&](const Finding& one) {
        // A node that never runs concerns all who have that tree.
        return one.agent == agent ||
               (kind == FindingKind::NeverRuns && tree != nullptr &&
                (tree == one.tree.get() || (isLog && tree->source->text == one.tree->source->text)));
    };
    std::vector<std::size_t> passed;
    for (std::size_t i = 0; i < findings_.size(); ++i) {
        const Finding& one = findings_[i];
        if (one.kind == kind && (!own_->isChecked() || isOwn(one)) &&
            (title.contains(wanted, Qt::CaseInsensitive) ||
             toQt(one.textWithTeam()).contains(wanted, Qt::CaseInsensitive))) {
            passed.push_back(i);
        }
    }
    if (passed.empty()) {
        return;
    }
    const bool isFolded = folded_.contains(kind);
    const QString count = !isFolded && std::ssize(passed) > mostListed
                              ? tr("the first %L1 of %L2").arg(mostListed).arg(passed.size())
                              : QLocale().toString(static_cast<qulonglong>(passed.size()));
    rows_.push_back(
        {kind, std::nullopt, (isFolded ? u"▸ "_s : u"▾ "_s) + tr("%1 (%2)").arg(capitalised(title), count)});

    passed.resize(isFolded ? 0 : std::min<std::size_t>(passed.size(), mostListed));
    QStringList texts;
    for (const std::size_t i : passed) {
        texts << toQt(findings_[i].textWithTeam());
    }
    for (qsizetype row = 0; row < texts.size(); ++row) {
        const QString time = clockTime(session_.playback().clock().secondsAt(findings_[passed[row]].ticks.from));
        rows_.push_back({kind, passed[row],
                         kind == FindingKind::NeverRuns ? shortened(texts[row], texts) : time + u"  "_s + texts[row],
                         texts[row]});
    }
}

void FindingsPanel::showFindings() {
    rows_.clear();
    for (const FindingKind kind : findingKindsByWeight) {
        addRowsOf(kind);
    }
    // The items are reused, so that the list keeps its place while the run grows.
    const auto count = static_cast<int>(rows_.size());
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(rows_[row].text);
        item->setToolTip(plainTooltip(rows_[row].tooltip));
        item->setFont(rows_[row].finding ? font() : bold);
    }
    showNote();
}

void FindingsPanel::showNote() {
    const Playback& playback = session_.playback();
    if (end_ <= Tick(1)) {
        note_->setText(playback.lastTick() > Tick() ? tr("Looking…")
                                                    : tr("Play the run. Agents that are stuck or dither, paths that "
                                                         "fail and slow frames are listed here."));
        return;
    }
    QString note =
        (findings_.empty() ? tr("Nothing stands out up to tick %1.") : tr("Up to tick %1:")).arg(end_.value - 1);
    if (rows_.empty() && !findings_.empty()) {
        note = tr("The filter hides all %L1.").arg(findings_.size());
    }
    note = withCaveat(note, caveatOnDecisions(*playback.recording()));
    note_->setText(withGaps(note, *playback.recording()));
}

void FindingsPanel::choose(int row) {
    const Row& chosen = rows_[row];
    if (chosen.finding) {
        goTo(Finding(findings_[*chosen.finding]));
        return;
    }
    if (folded_.erase(chosen.kind) == 0) {
        folded_.insert(chosen.kind);
    }
    showFindings();
}

void FindingsPanel::goTo(const Finding& finding) {
    Playback& playback = session_.playback();
    playback.pause();
    // What never runs is best asked about where the user stands.
    if (finding.kind != FindingKind::NeverRuns || playback.cursor() == Tick() ||
        !finding.ticks.contains(playback.cursor())) {
        playback.seek(std::max(finding.ticks.from, Tick(1)));
    }
    if (finding.agent.valid()) {
        session_.selection().setAgent(finding.agent);
        session_.selection().setNode(finding.node);
    }
    session_.spotlight().show(thingsIn(finding.text));
    if (finding.kind == FindingKind::FrameSpike) {
        Q_EMIT frameTimeWanted();
    }
}

} // namespace botscope
