#include "widgets/inspector/findings_panel.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/gap_text.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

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
    : QWidget(parent), session_(session), note_(makeNote("findingsNote")), list_(new QListWidget) {
    list_->setObjectName("findings");
    list_->setAccessibleName(tr("Findings"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setAlternatingRowColors(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setResizeMode(QListView::Adjust);
    note_->setContentsMargins(6, 4, 6, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(note_);
    layout->addWidget(list_, 1);

    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(list_, chosen, this, [this](const QModelIndex& index) { goTo(index.row()); });
    }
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

void FindingsPanel::showFindings() {
    constexpr std::size_t mostListed = 500;
    const auto rows = static_cast<int>(std::min(findings_.size(), mostListed));
    const Playback& playback = session_.playback();
    while (list_->count() > rows) {
        delete list_->takeItem(rows);
    }
    QStringList texts;
    for (const Finding& one : std::span(findings_).first(rows)) {
        texts << toQt(one.text);
    }
    for (int row = 0; row < rows; ++row) {
        const Finding& one = findings_[row];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const bool minor = one.kind == FindingKind::NeverRuns;
        const QString& text = texts[row];
        item->setToolTip(plainTooltip(text));
        item->setText(
            minor ? shortened(text, texts)
                  : tr("%1 at %2\n%3")
                        .arg(toQt(nameOf(one.kind)), clockTime(playback.rate().secondsAt(one.ticks.from)), text));
        item->setForeground(palette().brush(minor ? QPalette::PlaceholderText : QPalette::Text));
    }
    if (end_ <= Tick(1)) {
        note_->setText(playback.lastTick() > Tick() ? tr("Looking…")
                                                    : tr("Play the run. Agents that are stuck or dither, paths that "
                                                         "fail and slow frames are listed here."));
        return;
    }
    QString note = (rows == 0 ? tr("Nothing stands out up to tick %1.") : tr("Up to tick %1:")).arg(end_.value - 1);
    if (findings_.size() > mostListed) {
        note = tr("The first %L1 of %L2 findings:").arg(mostListed).arg(findings_.size());
    }
    note = withCaveat(note, caveatOnDecisions(*playback.recording()));
    note_->setText(withGaps(note, *playback.recording()));
}

void FindingsPanel::goTo(int row) {
    const Finding finding = findings_[row];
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
}

} // namespace botscope
