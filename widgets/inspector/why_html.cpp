#include "widgets/inspector/why_html.h"

#include "widgets/common/qt_text.h"
#include "widgets/inspector/why_view.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

/// Brackets each name with characters of private use, which survive escaping and then become a link.
class LinkingLanguage : public WindowLanguage {
public:
    std::string link(const std::string& name, std::uint64_t target) const override {
        return "\uE000" + std::to_string(target) + "\uE001" + name + "\uE002";
    }
};

QString paragraph(const QString& html, const QColor& colour, int above) {
    return u"<p style='margin: %1px 0 1px 0; color: %2'>%3</p>"_s.arg(QString::number(above), colour.name(), html);
}

QString fullWidthTable(const QString& rows) {
    return u"<table width='100%' cellspacing='0'>"_s + rows + u"</table>"_s;
}

class WhyWriter {
public:
    WhyWriter(const WhyReport& report, const WhyLook& look)
        : report_(report), tree_(*report.tree), explanation_(report.explanation), look_(look), colours_(look.colours) {}

    QString write(const std::optional<LastRun>& lastRun) const {
        QString html = action();
        if (report_.whyNot) {
            html += box(whyNot(*report_.whyNot, lastRun));
        }
        if (report_.about) {
            html += box(question(WhyView::tr("Does it see %1?").arg(toQt(report_.about->name)), why_link::dropAbout) +
                        paragraph(linked(report_.about->text()), colours_.text, 1));
        }
        html += section(WhyView::tr("Faults"), explanation_.faults);
        for (std::size_t i = 0; i < explanation_.choices.size(); ++i) {
            html += choice(explanation_.choices[i], i);
        }
        return html + section(WhyView::tr("Because"), explanation_.because) +
               section(WhyView::tr("Changed at tick %1").arg(explanation_.decision.since.value), explanation_.changed) +
               section(WhyView::tr("Passed over"), explanation_.passedOver) +
               section(WhyView::tr("Guessed"), explanation_.guesses);
    }

private:
    QString link(QStringView scheme, const QString& path, const QString& html, const QString& style = {}) const {
        if (!look_.hasLinks) {
            return u"<span style='%1'>%2</span>"_s.arg(style, html);
        }
        return u"<a href='%1:%2' style='text-decoration: none; %4'>%3</a>"_s.arg(scheme, path, html, style);
    }

    QString nodeLink(NodeId node, const QString& text) const {
        return node.valid() ? link(why_link::node, QString::number(node.value), text.toHtmlEscaped())
                            : text.toHtmlEscaped();
    }

    QString tickLink(Tick tick, const QString& text) const {
        return link(why_link::tick, QString::number(tick.value), text.toHtmlEscaped(), u"white-space: nowrap"_s);
    }

    QString goThere(Tick tick) const { return look_.hasLinks ? tickLink(tick, WhyView::tr("go there")) : QString(); }

    QString linked(const Message& message) const {
        if (!look_.hasWorld) {
            return toQt(message).toHtmlEscaped();
        }
        static const QRegularExpression name(u"\uE000(\\d+)\uE001([^\uE002]*)\uE002"_s);
        return toQt(message.text(LinkingLanguage()))
            .toHtmlEscaped()
            .replace(name, link(why_link::thing, u"\\1"_s, u"\\2"_s));
    }

    QString reasonText(const Reason& reason) const {
        if (!reason.remembered) {
            return linked(reason.text);
        }
        return linked(reason.text) + u' ' +
               tickLink(*reason.remembered, WhyView::tr("(at tick %1)").arg(reason.remembered->value));
    }

    Tick start() const {
        const auto ofGoal = explanation_.goal ? explanation_.choices[*explanation_.goal].since : std::nullopt;
        return std::max(explanation_.decision.since, ofGoal.value_or(Tick()));
    }

    QString action() const {
        QString html;
        if (!report_.agent.empty()) {
            html = paragraph(
                toQt(Message::tr("%1 at tick %2").arg(report_.agent).arg(explanation_.tick.value)).toHtmlEscaped(),
                colours_.faint, 0);
        }
        html += paragraph(u"<b>%1</b> &nbsp;%2"_s.arg(
                              linked(explanation_.headline),
                              tree_.nodes.empty() && explanation_.action.empty() ? QString() : goThere(start())),
                          colours_.text, 0);
        if (explanation_.thoughtAt) {
            html +=
                paragraph(linked(explanation_.describeLastThought()) + u" &nbsp;"_s + goThere(*explanation_.thoughtAt),
                          colours_.faint, 2);
        }
        if (!explanation_.note.empty()) {
            html += paragraph(linked(explanation_.note), colours_.orange, 2);
        }
        if (!explanation_.movement.empty()) {
            html += paragraph(linked(explanation_.movement), colours_.orange, 2);
        }
        for (const StateStay& stay : explanation_.states) {
            html += paragraph(linked(stay.text) + u" &nbsp;"_s + goThere(stay.since), colours_.text, 4);
        }
        for (const Message& caveat : report_.caveats) {
            html += paragraph(linked(caveat), colours_.faint, 2);
        }
        return html;
    }

    /// Sets the answer to a question apart from the reasons for the action.
    QString box(const QString& html) const {
        return u"<table width='100%' cellspacing='0' cellpadding='5' style='margin-top: 7px' bgcolor='%1'><tr><td>%2</td></tr></table>"_s
            .arg(mixed(colours_.paper, colours_.accent, 0.12).name(), html);
    }

    QString question(const QString& text, QStringView drop) const {
        const QString close =
            look_.hasWorld ? u" &nbsp;"_s + link(drop, {}, WhyView::tr("close").toHtmlEscaped()) : QString();
        return paragraph(u"<b>%1</b>%2"_s.arg(text.toHtmlEscaped(), close), colours_.text, 0);
    }

    QString whyNot(const Reason& answer, const std::optional<LastRun>& lastRun) const {
        QString html =
            question(WhyView::tr("Why not %1?").arg(toQt(tree_.label(answer.node).name)), why_link::dropWhyNot) +
            paragraph(reasonText(answer), colours_.text, 1);
        if (report_.wantsLastRun()) {
            QString more = WhyView::tr("Looking for when it last ran…").toHtmlEscaped();
            if (lastRun) {
                more = lastRun->tick ? tickLink(*lastRun->tick, toQt(lastRun->text())) : linked(lastRun->text());
            }
            if (answer.cause != answer.node && tree_[answer.cause].type == NodeType::Transition) {
                more += u" &nbsp;·&nbsp; "_s + nodeLink(answer.cause, WhyView::tr("Go to the transition"));
            } else if (answer.cause != answer.node) {
                more += u" &nbsp;·&nbsp; "_s +
                        nodeLink(answer.cause, WhyView::tr("Go to %1").arg(toQt(tree_.label(answer.cause).name)));
            }
            html += paragraph(more, colours_.faint, 1);
        }
        for (std::size_t i = 0; i < report_.whyNotChoices.size(); ++i) {
            html += choice(report_.whyNotChoices[i], explanation_.choices.size() + i);
        }
        return html;
    }

    QString row(const QString& name, const QString& text, const QString& attributes = {}) const {
        const QString cells =
            look_.narrow
                ? u"<td style='padding: 2px 0'>%1<br>%2</td>"_s
                : u"<td width='36%' style='padding: 1px 8px 1px 0'>%1</td><td style='padding: 1px 0'>%2</td>"_s;
        return u"<tr %1>%2</tr>"_s.arg(attributes, cells.arg(name, text));
    }

    QString section(const QString& heading, std::span<const Reason> reasons) const {
        if (reasons.empty()) {
            return {};
        }
        QString rows;
        // Laying out a table of thousands of rows would stall the window.
        constexpr std::size_t mostRows = 200;
        for (const Reason& reason : reasons.last(std::min(reasons.size(), mostRows))) {
            rows += row(nodeLink(reason.cause, toQt(tree_.label(reason.node).name)), reasonText(reason));
        }
        const QString title = reasons.size() > mostRows
                                  ? WhyView::tr("%1 (the last %2 of %3)").arg(heading).arg(mostRows).arg(reasons.size())
                                  : heading;
        return paragraph(title.toHtmlEscaped(), colours_.faint, 7) + fullWidthTable(rows);
    }

    /// In the colour that the option has on the map. One that is ruled out has none.
    QString bar(std::optional<double> share) const {
        constexpr int shortest = 4;
        constexpr int longest = 99;
        if (!share) {
            return {};
        }
        const int percent = shortest + static_cast<int>((longest - shortest) * *share);
        return u"<table width='100%' cellspacing='0' style='font-size: 3px'><tr><td width='%1%' bgcolor='%2'>&nbsp;</td><td>&nbsp;</td></tr></table>"_s
            .arg(QString::number(percent), colours_.ofScore(*share).name());
    }

    QString optionRow(const RankedOption& option, OptionPlace place, std::optional<double> share) const {
        const QString path = u"%1.%2"_s.arg(place.choice).arg(place.option);
        const auto asPartOfRow = [&](const QString& text, const QColor& colour) {
            return link(why_link::option, path, text.toHtmlEscaped(), u"color: "_s + colour.name());
        };
        QString name = link(why_link::option, path, toQt(option.name).toHtmlEscaped());
        if (option.chosen) {
            name = u"<b>%1</b>"_s.arg(name);
        }
        QString text = asPartOfRow(toQt(option.verdict()), share ? colours_.text : colours_.faint);
        for (const Message& part : option.describeParts()) {
            text += u"<br>"_s + asPartOfRow(toQt(part), colours_.faint);
        }
        if (look_.marked != place) {
            return row(name, text + bar(share));
        }
        return row(u"<a name='%1'></a>"_s.arg(markedRowAnchor) + name, text + bar(share),
                   u"bgcolor='%1'"_s.arg(mixed(colours_.paper, colours_.accent, 0.25).name()));
    }

    /// `place` is the choice's among all of the report.
    QString choice(const Ranking& ranking, std::size_t place) const {
        QString heading = nodeLink(ranking.node, toQt(ranking.title)) + u": "_s + linked(ranking.summary());
        if (ranking.tick != explanation_.tick) {
            heading += u' ' + tickLink(ranking.tick, WhyView::tr("(at tick %1)").arg(ranking.tick.value));
        }
        if (look_.hasWorld && ranking.node.valid() && tree_[ranking.node].type == NodeType::Utility) {
            heading += u" &nbsp;"_s + link(why_link::chartScores, {}, WhyView::tr("chart the scores").toHtmlEscaped());
        }
        std::vector<const RankedOption*> shown = ranking.shortlist();
        if (look_.marked && look_.marked->choice == place && look_.marked->option < ranking.options.size()) {
            const RankedOption* marked = &ranking.options[look_.marked->option];
            if (const auto later = std::ranges::lower_bound(shown, marked); later == shown.end() || *later != marked) {
                shown.insert(later, marked);
            }
        }
        const std::vector<std::optional<double>> shares = ranking.shares();
        QString rows;
        for (const RankedOption* option : shown) {
            const auto index = static_cast<std::size_t>(option - ranking.options.data());
            rows += optionRow(*option, {place, index}, shares[index]);
        }
        const Message rest = ranking.describeRest(shown.size());
        return paragraph(heading, colours_.faint, 7) + fullWidthTable(rows) +
               (rest.empty() ? QString() : paragraph(linked(rest), colours_.faint, 1));
    }

    const WhyReport& report_;
    const Tree& tree_;
    const Explanation& explanation_;
    const WhyLook& look_;
    const Colours& colours_;
};

} // namespace

QString reportHtml(const WhyReport& report, const std::optional<LastRun>& lastRun, const WhyLook& look) {
    return WhyWriter(report, look).write(lastRun);
}

QString noticeHtml(const QString& notice, const Colours& colours) {
    return paragraph(notice.toHtmlEscaped().replace(u'\n', u"<br>"_s), colours.faint, 0);
}

} // namespace botscope
