#include "widgets/experiment/figures.h"

#include "core/frame/common_tables.h"
#include "widgets/common/qt_text.h"

#include <QLocale>

namespace botscope {
namespace {

struct FigureText {
    Q_DECLARE_TR_FUNCTIONS(FigureText)
};

QString countText(std::size_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

/// The other variant's merit less the first's.
QString differenceText(const Comparison& comparison) {
    const Estimate& lead = comparison.difference;
    const QString text = toQt(describe({lead.count, -lead.mean, -lead.high, -lead.low}));
    return !lead.significant() && lead.count > 0 ? FigureText::tr("%1, not significant").arg(text) : text;
}

} // namespace

TextTable figuresOf(const Summary& summary) {
    if (summary.isSelfPlay) {
        return figuresOf(*summary.sides);
    }
    const bool hasOpponent = summary.sides.has_value();
    TextTable table{{FigureText::tr("Variant"), FigureText::tr("Runs"), FigureText::tr("Score")}};
    if (hasOpponent) {
        table.headings << FigureText::tr("Lead over the opponent") << FigureText::tr("Wins, %");
    } else {
        table.headings << FigureText::tr("Lifetime, s");
    }
    if (summary.variants.size() > 1) {
        table.headings << (hasOpponent ? FigureText::tr("Lead, less the first's")
                                       : FigureText::tr("Score, less the first's"));
    }
    for (std::size_t i = 0; i < summary.variants.size(); ++i) {
        const VariantSummary& one = summary.variants[i];
        QStringList row{toQt(one.name),
                        one.failed > 0 ? FigureText::tr("%L1, of which failed: %L2").arg(one.runs).arg(one.failed)
                                       : countText(one.runs),
                        toQt(describe(one.score))};
        if (hasOpponent) {
            row << toQt(describe(one.lead)) << toQt(describeShare(one.winRate));
        } else {
            row << toQt(describe(one.lifetime));
        }
        if (summary.variants.size() > 1) {
            row << (i == 0 ? QString() : differenceText(summary.comparisons[i - 1]));
        }
        table.rows << row;
    }
    return table;
}

TextTable figuresOf(const Sides& sides) {
    TextTable table{{FigureText::tr("Side"), FigureText::tr("Wins, %"), FigureText::tr("Won"), FigureText::tr("Drawn"),
                     FigureText::tr("Score")}};
    for (const Team team : {Team::Red, Team::Blue}) {
        const auto side = static_cast<std::size_t>(team);
        table.rows << QStringList{toQt(teamOfMarkers(team).title), toQt(describeShare(sides.winRates[side])),
                                  countText(sides.wins[side]), countText(sides.draws),
                                  toQt(describe(sides.scores[side]))};
    }
    return table;
}

TextTable holdingsOf(const Sides& sides) {
    TextTable table{{FigureText::tr("Point"), FigureText::tr("Red holds it"), FigureText::tr("Blue holds it"),
                     FigureText::tr("Nobody holds it")}};
    for (const Sides::Point& point : sides.points) {
        QStringList row{capitalised(toQt(point.name))};
        for (std::size_t owner = 0; owner < point.shares.size(); ++owner) {
            row << FigureText::tr("%L1 s a match (%L2%)")
                       .arg(qRound(point.seconds[owner]))
                       .arg(qRound(100 * point.shares[owner]));
        }
        table.rows << row;
    }
    return table;
}

} // namespace botscope
