#include "widgets/experiment/experiment_report.h"

#include "core/experiment/batch_command.h"
#include "widgets/common/qt_text.h"
#include "widgets/experiment/figures.h"
#include "widgets/experiment/heat_view.h"
#include "widgets/experiment/result_plot.h"

#include <QLocale>

#include <ranges>

namespace botscope {
namespace {

struct ExperimentText {
    Q_DECLARE_TR_FUNCTIONS(ExperimentText)
};

QString subjectOf(const ExperimentPlan& plan) {
    if (plan.ownGame) {
        return ExperimentText::tr("your own game, scored by %1").arg(toQt(plan.ownGame->score));
    }
    if (!plan.map) {
        return ExperimentText::tr("%1 on generated maps").arg(toQt(plan.game().title));
    }
    return plan.map->name.empty() ? toQt(plan.game().title)
                                  : ExperimentText::tr("%1 on %2").arg(toQt(plan.game().title), toQt(plan.map->name));
}

void addSetup(HtmlPage& page, const Batch& batch) {
    const ExperimentPlan& plan = batch.plan;
    QStringList sentences{ExperimentText::tr("Seeds %1 to %2.").arg(plan.firstSeed).arg(plan.lastSeed)};
    if (plan.hasOpponent()) {
        const QString opponent = toQt(nameOfTree(plan.variants.front().options.squads.back()));
        sentences << (plan.isSelfPlay() ? ExperimentText::tr("Both sides play %1.")
                                        : ExperimentText::tr("The opponent is %1."))
                         .arg(opponent);
    }
    if (plan.swapSides) {
        sentences << ExperimentText::tr("Each match is played from both sides.");
    }
    if (const std::size_t all = plan.trials().size(); batch.trials.size() < all) {
        sentences
            << ExperimentText::tr("Only %L1 of the %L2 runs are in these results.").arg(batch.trials.size()).arg(all);
    }
    sentences << ExperimentText::tr("The figures are means, with their 95% confidence intervals.");
    page.addParagraph(sentences.join(u' '));
}

void addFindingCounts(HtmlPage& page, const Batch& batch, const Summary& summary) {
    constexpr int mostFailures = 20;
    TextTable table{{ExperimentText::tr("Variant"), ExperimentText::tr("Finding"), ExperimentText::tr("In all runs")}};
    for (const VariantSummary& one : summary.variants) {
        for (const FindingKind kind : findingKindsByWeight) {
            if (const qulonglong count = one.findings[static_cast<std::size_t>(kind)]; count > 0) {
                table.rows << QStringList{toQt(one.name), toQt(nameOf(kind)), QLocale().toString(count)};
            }
        }
    }
    page.addHeading(ExperimentText::tr("Findings"));
    if (table.rows.empty()) {
        page.addParagraph(ExperimentText::tr("Nothing stands out."));
    } else {
        page.addTable(table);
    }
    for (const Trial& trial : batch.trials | std::views::filter(&Trial::failed) | std::views::take(mostFailures)) {
        page.addParagraph(ExperimentText::tr("The run with seed %1 failed: %2")
                              .arg(QString::number(trial.key.seed), toQt(trial.failure)));
    }
}

} // namespace

HtmlPage reportOn(const Batch& batch, const Summary& summary) {
    HtmlPage page;
    page.addTitle(ExperimentText::tr("Experiment: %1").arg(subjectOf(batch.plan)));
    if (summary.isSelfPlay) {
        page.addSubheading(toQt(summary.headline()));
    }
    for (const Comparison& one : summary.isSelfPlay ? std::span<const Comparison>() : std::span(summary.comparisons)) {
        page.addSubheading(toQt(one.verdict()));
    }
    addSetup(page, batch);
    page.addTable(figuresOf(summary));
    page.addHeading(ExperimentText::tr("Distributions"));
    page.addPicture(ResultPlot::drawing(batch.plan, summary));
    if (!batch.plan.ownGame && HeatView::usualSplitOf(batch) == HeatView::Split::ByVariant) {
        page.addHeading(ExperimentText::tr("Heat maps"));
        page.addPicture(HeatView::drawing(batch, HeatView::Split::ByVariant));
    }
    if (summary.sides) {
        page.addHeading(ExperimentText::tr("Sides"));
        page.addParagraph(summary.isSelfPlay ? QString() : toQt(summary.sides->verdict()));
        page.addParagraph(toQt(summary.sides->caveat));
    }
    if (summary.sides && batch.sides.runs > 0) {
        page.addTable(holdingsOf(*summary.sides));
        page.addPicture(HeatView::drawing(batch, HeatView::Split::BySide));
    }
    addFindingCounts(page, batch, summary);
    page.addHeading(ExperimentText::tr("To run it again"));
    page.addReproduction(reproductionOf(batch.plan));
    return page;
}

} // namespace botscope
