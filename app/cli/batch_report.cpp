#include "app/cli/batch_report.h"

#include "app/cli/graphics.h"
#include "core/base/output_files.h"
#include "core/base/printable.h"
#include "core/experiment/batch_file.h"

#include <fmt/format.h>

#include <cassert>

namespace botscope::cli {

namespace {

std::string textOf(const Sides& sides) {
    std::string text = sides.verdict().text() + "\n";
    for (const Sides::Point& point : sides.points) {
        const auto held = [&](std::size_t owner) {
            return fmt::format("{:.0f} s ({:.0f}%)", point.seconds[owner], 100 * point.shares[owner]);
        };
        text += fmt::format("  {}: red {}, blue {}, nobody {}\n", printableName(point.name.text()), held(0), held(1),
                            held(2));
    }
    return text + (sides.caveat.empty() ? "" : sides.caveat.text() + "\n");
}

std::string textOfOwnGame(const Batch& batch, std::size_t variant) {
    std::string text = fmt::format("  Command     {}\n", printableName(batch.plan.variants[variant].command));
    const Trial* lowest = nullptr;
    for (const Trial& trial : batch.trials) {
        if (trial.key.variant == variant && !trial.failed() &&
            (lowest == nullptr || trial.ownScore() < lowest->ownScore())) {
            lowest = &trial;
        }
    }
    if (lowest != nullptr) {
        text += fmt::format("  Lowest      {} with seed {}{}\n", formatNumber(lowest->ownScore()), lowest->key.seed,
                            lowest->recording.empty() ? "" : ", in " + printableName(toUtf8(lowest->recording)));
    }
    return text;
}

std::string textOf(const Batch& batch, const Summary& summary) {
    std::string text;
    for (const VariantSummary& one : summary.variants) {
        text += fmt::format("{}: runs: {}, failed: {}\n", one.name, one.runs, one.failed);
        if (batch.plan.ownGame) {
            text += textOfOwnGame(batch, &one - summary.variants.data());
        }
        text += fmt::format("  Score       {}\n", describe(one.score).text());
        if (batch.plan.hasOpponent()) {
            text += fmt::format("  Opponent    {}\n", describe(one.opposingScore).text());
            text += fmt::format("  Lead        {}\n", describe(one.lead).text());
            text += fmt::format("  Wins, %     {}; won {}, drawn {}\n", describeShare(one.winRate).text(), one.wins,
                                one.draws);
        } else {
            text += fmt::format("  Lifetime, s {}\n", describe(one.lifetime).text());
        }
        std::string found;
        for (std::size_t kind = 0; kind < findingKindCount; ++kind) {
            if (one.findings[kind] > 0) {
                found +=
                    fmt::format("{}{} {}", found.empty() ? "" : ", ", findingNames.words[kind], one.findings[kind]);
            }
        }
        text += fmt::format("  Findings    {}\n", found.empty() ? "none" : found);
    }
    text += "Means, with their 95% confidence intervals.\n";
    if (summary.isSelfPlay) {
        return text + textOf(*summary.sides);
    }
    for (const Comparison& one : summary.comparisons) {
        text += one.verdict().text() + "\n";
    }
    return text;
}

Result<void> writeFiles(const Batch& batch, const Summary& summary, const ResultArguments& arguments,
                        const Graphics* graphics) {
    if (!arguments.output.empty()) {
        RETURN_IF_FAILED(saveBatch(batch, pathFromUtf8(arguments.output)));
    }
    if (!arguments.table.empty()) {
        RETURN_IF_FAILED(writeAtomically(pathFromUtf8(arguments.table), formatBatchTable(batch)));
    }
    if (arguments.plot.empty() && arguments.heat.empty() && arguments.report.empty()) {
        return {};
    }
    assert(graphics != nullptr);
    return graphics->drawBatch(batch, summary, arguments);
}

} // namespace

Result<void> checkPicture(const std::string& name, const Graphics* graphics) {
    const Path image = pathFromUtf8(name);
    const std::string kind = extensionOf(image);
    if (!image.empty() && graphics == nullptr) {
        return failIn(image, Message::tr("this botscope was built without Qt, so it cannot draw"));
    }
    if (!image.empty() && kind != ".png" && kind != ".svg" && kind != ".pdf") {
        return failIn(image, Message::tr("the name of an image must end in .png, .svg or .pdf"));
    }
    return {};
}

Result<void> checkPictures(const ResultArguments& arguments, const Graphics* graphics) {
    for (const std::string& name : {arguments.plot, arguments.heat, arguments.report}) {
        if (!name.empty() && graphics == nullptr) {
            return failIn(pathFromUtf8(name),
                          Message::tr("this botscope was built without Qt, so it cannot draw; keep the results "
                                      "with -o, and draw them with the full program's \"merge\""));
        }
    }
    RETURN_IF_FAILED(checkPicture(arguments.plot, graphics));
    RETURN_IF_FAILED(checkPicture(arguments.heat, graphics));
    return arguments.report.empty() ? Result<void>() : checkReportName(pathFromUtf8(arguments.report));
}

Result<std::vector<Requirement>> requirementsOf(const ResultArguments& arguments) {
    std::vector<Requirement> all;
    for (const std::string& text : arguments.requirements) {
        const auto requirement = Requirement::parse(text);
        RETURN_IF_FAILED(requirement);
        all.push_back(*requirement);
    }
    return all;
}

Result<void> report(const Batch& batch, const ResultArguments& arguments, std::span<const Requirement> requirements,
                    Console& console, const Graphics* graphics) {
    constexpr std::size_t mostTold = 10;
    const Summary summary = Summary::of(batch);
    Diagnostics errors;
    if (const auto written = writeFiles(batch, summary, arguments, graphics); !written) {
        errors = written.error();
    }
    const auto hasCaveat = [](const Trial& trial) { return !trial.caveat.empty(); };
    if (const auto first = std::ranges::find_if(batch.trials, hasCaveat); first != batch.trials.end()) {
        console.warnings.push_back(warning(Message::tr("runs with warnings: %1; the first has seed %2, and %3")
                                               .arg(std::ranges::count_if(batch.trials, hasCaveat))
                                               .arg(first->key.seed)
                                               .arg(first->caveat)));
    }
    console.print(console.json ? formatBatch(batch, false) : textOf(batch, summary));
    for (const Trial& trial : batch.trials) {
        if (trial.failed() && errors.size() < mostTold) {
            errors.push_back(error(Message::tr("the run of %1 with seed %2 failed: %3")
                                       .arg(batch.plan.variants[trial.key.variant].name)
                                       .arg(trial.key.seed)
                                       .arg(trial.failure)));
        }
    }
    for (const Requirement& requirement : requirements) {
        if (const auto met = requirement.check(summary); !met) {
            append(errors, met.error());
        }
    }
    if (!errors.empty()) {
        return Errors(errors);
    }
    return {};
}

} // namespace botscope::cli
