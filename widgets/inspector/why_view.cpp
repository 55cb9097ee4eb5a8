#include "widgets/inspector/why_view.h"

#include <QEvent>
#include <QScrollBar>

namespace botscope {
namespace {

/// Nothing for a link of another kind.
std::optional<OptionPlace> optionIn(const QUrl& link) {
    if (link.scheme() != why_link::option) {
        return std::nullopt;
    }
    return OptionPlace{link.path().section(u'.', 0, 0).toULongLong(), link.path().section(u'.', 1).toULongLong()};
}

} // namespace

WhyView::WhyView(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Why"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, &WhyView::follow);
}

void WhyView::useSpotlight(Spotlight& spotlight) {
    spotlight_ = &spotlight;
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl& link) { spotlight_->hover(optionIn(link)); });
    // Queued, since marking the row replaces the text that the pointer's event is still working on.
    connect(&spotlight, &Spotlight::hoverChanged, this, &WhyView::showHovered, Qt::QueuedConnection);
}

void WhyView::showHovered() {
    redraw();
    if (spotlight_->hovered() && !underMouse()) {
        scrolledBeforeHover_ = scrolledBeforeHover_.value_or(verticalScrollBar()->value());
        scrollToAnchor(markedRowAnchor.toString());
    } else if (const auto before = std::exchange(scrolledBeforeHover_, std::nullopt)) {
        verticalScrollBar()->setValue(*before);
    }
}

void WhyView::leaveEvent(QEvent* event) {
    QTextBrowser::leaveEvent(event);
    if (spotlight_ != nullptr) {
        spotlight_->hover({});
    }
}

void WhyView::follow(const QUrl& link) {
    const QString scheme = link.scheme();
    if (const auto option = optionIn(link)) {
        followOption(*option);
    } else if (scheme == why_link::node) {
        Q_EMIT nodeChosen(NodeId(link.path().toInt()));
    } else if (scheme == why_link::dropWhyNot) {
        Q_EMIT nodeChosen({});
    } else if (scheme == why_link::tick) {
        Q_EMIT tickChosen(Tick(link.path().toInt()));
    } else if (scheme == why_link::chartScores) {
        Q_EMIT scoresWanted();
    } else if (spotlight_ != nullptr && scheme == why_link::dropAbout) {
        spotlight_->askAbout({});
    } else if (spotlight_ != nullptr && scheme == why_link::thing) {
        spotlight_->show({{link.path().toULongLong()}});
    }
}

void WhyView::followOption(OptionPlace place) {
    const std::vector<Ranking> choices = report_ ? report_->allChoices() : std::vector<Ranking>();
    if (place.choice >= choices.size() || place.option >= choices[place.choice].options.size()) {
        return;
    }
    const RankedOption& option = choices[place.choice].options[place.option];
    if (option.node.valid()) {
        Q_EMIT nodeChosen(option.node);
    } else if (spotlight_ != nullptr && !option.thing.empty()) {
        spotlight_->show({option.thing});
    } else if (spotlight_ != nullptr && option.at) {
        spotlight_->showPlace(*option.at);
    }
}

QSize WhyView::sizeHint() const {
    return {440, 300};
}

void WhyView::showNotice(const QString& text) {
    notice_ = text;
    report_.reset();
    redraw();
}

void WhyView::showReport(WhyReport report, std::optional<LastRun> lastRun) {
    report_ = std::move(report);
    lastRun_ = lastRun;
    redraw();
}

void WhyView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    redraw();
}

void WhyView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

void WhyView::redraw() {
    if (QString html = compose(); html != html_) {
        html_ = std::move(html);
        const int scrolled = verticalScrollBar()->value();
        setHtml(html_);
        verticalScrollBar()->setValue(scrolled);
    }
}

QString WhyView::compose() const {
    const Colours colours = Colours::of(palette());
    if (!report_) {
        return noticeHtml(notice_, colours);
    }
    const bool narrow = width() < 40 * fontMetrics().averageCharWidth();
    return reportHtml(
        *report_, lastRun_,
        {colours, narrow, spotlight_ != nullptr, spotlight_ != nullptr ? spotlight_->hovered() : std::nullopt});
}

} // namespace botscope
