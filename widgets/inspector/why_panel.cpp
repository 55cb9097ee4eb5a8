#include "widgets/inspector/why_panel.h"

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
                          link(u"tick"_s, tick, WhyPanel::tr("(at tick %1)").arg(tick).toHtmlEscaped()));
}

QString section(const QString& heading, std::span<const Reason> reasons, const Tree& tree, const Colours& colours) {
    if (reasons.empty()) {
        return {};
    }
    QString rows;
    for (const Reason& reason : reasons) {
        const QString name = link(u"node"_s, reason.cause.value, toQt(tree.label(reason.node).name).toHtmlEscaped());
        rows +=
            u"<tr><td width='36%' style='padding: 1px 8px 1px 0'>%1</td><td style='padding: 1px 0'>%2</td></tr>"_s.arg(
                name, reasonText(reason));
    }
    return paragraph(heading.toHtmlEscaped(), colours.faint, 7) + u"<table width='100%' cellspacing='0'>"_s + rows +
           u"</table>"_s;
}

} // namespace

WhyPanel::WhyPanel(Session& session, QWidget* parent) : QTextBrowser(parent), session_(session) {
    setObjectName("why");
    setAccessibleName(tr("Why"));
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, &WhyPanel::follow);
    connect(&session.playback(), &Playback::frameSettled, this, &WhyPanel::refresh);
    connect(&session.selection(), &Selection::agentChanged, this, &WhyPanel::refresh);
    connect(&session.selection(), &Selection::nodeChanged, this, &WhyPanel::refresh);
    refresh();
}

QSize WhyPanel::sizeHint() const {
    return {440, 300};
}

void WhyPanel::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void WhyPanel::refresh() {
    if (QString html = compose(); html != html_) {
        html_ = std::move(html);
        const int scrolled = verticalScrollBar()->value();
        setHtml(html_);
        verticalScrollBar()->setValue(scrolled);
    }
}

QString WhyPanel::compose() const {
    const Colours colours = Colours::of(palette());
    const Playback& playback = session_.playback();
    const AgentId agent = session_.selection().agent();
    const auto thought = playback.frame() ? playback.frame()->thoughtOf(agent) : std::nullopt;
    if (playback.recording() && !thought) {
        return paragraph(tr("This agent's decisions are not available for this frame.").toHtmlEscaped(), colours.faint,
                         0);
    }
    if (!thought || thought->tick == Tick()) {
        return paragraph(
            tr("Press Space to play, or step a frame, and this panel says why the agent does what it does.")
                .toHtmlEscaped(),
            colours.faint, 0);
    }

    const Tree& tree = playback.frame()->scene->treeOf(agent);
    const History history = playback.recording()->historyOf(*playback.frame(), agent);
    const Explanation explanation = explain(tree, *thought, history);
    const QString toStart = link(u"tick"_s, explanation.decision.since.value, tr("go there").toHtmlEscaped());
    QString html = paragraph(u"<b>%1</b> &nbsp;%2"_s.arg(escaped(explanation.headline), toStart), colours.text, 0);
    if (!explanation.note.empty()) {
        html += paragraph(escaped(explanation.note), colours.orange, 2);
    }
    if (const NodeId node = session_.selection().node(); node.valid() && node.index() < tree.nodes.size()) {
        const QString question = tr("Why not %1?").arg(toQt(tree.label(node).name));
        html += paragraph(u"<b>%1</b> &nbsp;%2"_s.arg(question.toHtmlEscaped(),
                                                      reasonText(explainWhyNot(tree, *thought, history, node))),
                          colours.text, 7);
    }
    return html + section(tr("Because"), explanation.because, tree, colours) +
           section(tr("Passed over"), explanation.passedOver, tree, colours);
}

void WhyPanel::follow(const QUrl& link) {
    const int number = link.path().toInt();
    if (link.scheme() == u"node") {
        session_.selection().setNode(NodeId(number));
    } else {
        session_.playback().pause();
        session_.playback().seek(Tick(number));
    }
}

} // namespace botscope
