#include "widgets/inspector/why_view.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QEvent>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

QString escaped(const Message& message) {
    return toQt(message).toHtmlEscaped();
}

QString link(const QString& scheme, int number, const QString& html) {
    return u"<a href='%1:%2' style='text-decoration: none; white-space: %4'>%3</a>"_s.arg(
        scheme, QString::number(number), html, scheme == u"tick" ? u"nowrap"_s : u"normal"_s);
}

QString paragraph(const QString& html, const QColor& colour, int above) {
    return u"<p style='margin: %1px 0 1px 0; color: %2'>%3</p>"_s.arg(QString::number(above), colour.name(), html);
}

QString reasonText(const Reason& reason) {
    if (!reason.remembered) {
        return escaped(reason.text);
    }
    const int tick = reason.remembered->value;
    return u"%1 %2"_s.arg(escaped(reason.text),
                          link(u"tick"_s, tick, WhyView::tr("(at tick %1)").arg(tick).toHtmlEscaped()));
}

QString section(const QString& heading, std::span<const Reason> reasons, const Tree& tree, const Colours& colours,
                bool narrow) {
    if (reasons.empty()) {
        return {};
    }
    QString rows;
    // Laying out a table of thousands of rows would stall the window.
    constexpr std::size_t mostRows = 200;
    for (const Reason& reason : reasons.last(std::min(reasons.size(), mostRows))) {
        const QString name = link(u"node"_s, reason.cause.value, toQt(tree.label(reason.node).name).toHtmlEscaped());
        const QString row =
            narrow
                ? u"<tr><td style='padding: 2px 0'>%1<br>%2</td></tr>"_s
                : u"<tr><td width='36%' style='padding: 1px 8px 1px 0'>%1</td><td style='padding: 1px 0'>%2</td></tr>"_s;
        rows += row.arg(name, reasonText(reason));
    }
    const QString title = reasons.size() > mostRows
                              ? WhyView::tr("%1 (the last %2 of %3)").arg(heading).arg(mostRows).arg(reasons.size())
                              : heading;
    return paragraph(title.toHtmlEscaped(), colours.faint, 7) + u"<table width='100%' cellspacing='0'>"_s + rows +
           u"</table>"_s;
}

/// An empty one is still being looked for.
QString lastRunText(const std::optional<LastRun>& lastRun) {
    if (!lastRun) {
        return WhyView::tr("Looking for when it last ran…").toHtmlEscaped();
    }
    return lastRun->tick ? link(u"tick"_s, lastRun->tick->value, escaped(lastRun->text())) : escaped(lastRun->text());
}

} // namespace

WhyReport WhyReport::of(std::shared_ptr<const Tree> tree, const Thought& thought, const History& history, NodeId node) {
    WhyReport report{std::move(tree)};
    if (node.valid() && node.index() < report.tree->nodes.size()) {
        report.whyNot = explainWhyNot(*report.tree, thought, history, node);
    }
    report.explanation = explain(*report.tree, thought, history);
    return report;
}

WhyView::WhyView(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Why"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const int number = link.path().toInt();
        if (link.scheme() == u"node") {
            Q_EMIT nodeChosen(NodeId(number));
        } else {
            Q_EMIT tickChosen(Tick(number));
        }
    });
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
        return paragraph(notice_.toHtmlEscaped().replace(u'\n', u"<br>"_s), colours.faint, 0);
    }
    const auto& [tree, explanation, whyNot, caveats] = *report_;
    const int since = explanation.decision.since.value;
    const QString toStart = link(u"tick"_s, since, tr("go there").toHtmlEscaped());
    QString html = paragraph(u"<b>%1</b> &nbsp;%2"_s.arg(escaped(explanation.headline), toStart), colours.text, 0);
    if (!explanation.note.empty()) {
        html += paragraph(escaped(explanation.note), colours.orange, 2);
    }
    for (const Message& caveat : caveats) {
        html += paragraph(escaped(caveat), colours.faint, 2);
    }
    if (whyNot) {
        const QString question = tr("Why not %1?").arg(toQt(tree->label(whyNot->node).name));
        html += paragraph(u"<b>%1</b> &nbsp;%2"_s.arg(question.toHtmlEscaped(), reasonText(*whyNot)), colours.text, 7);
    }
    if (report_->wantsLastRun()) {
        QString more = lastRunText(lastRun_);
        if (whyNot->cause != whyNot->node) {
            const QString cause = tr("Go to %1").arg(toQt(tree->label(whyNot->cause).name));
            more += u" &nbsp;·&nbsp; "_s + link(u"node"_s, whyNot->cause.value, cause.toHtmlEscaped());
        }
        html += paragraph(more, colours.faint, 1);
    }
    const bool narrow = width() < 40 * fontMetrics().averageCharWidth();
    return html + section(tr("Because"), explanation.because, *tree, colours, narrow) +
           section(tr("Changed at tick %1").arg(since), explanation.changed, *tree, colours, narrow) +
           section(tr("Passed over"), explanation.passedOver, *tree, colours, narrow);
}

} // namespace botscope
