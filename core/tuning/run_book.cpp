#include "core/tuning/run_book.h"

#include "core/base/output_files.h"
#include "core/experiment/batch.h"
#include "core/json/json.h"
#include "core/sim/simulation.h"

#include <set>

namespace botscope {
namespace {

constexpr std::string_view runBookFormat = "botscope-tuning";
constexpr std::size_t largestRunBook = 512 * mebibyte;

/// Unlike a batch, it builds no frames, and so has no findings.
Result<double> measure(const TuningPlan& plan, const RunBook::Entry& entry, const std::stop_token& stop) {
    const ExperimentPlan experiment = plan.experimentWith(entry.first);
    double sum = 0;
    for (std::size_t side = 0; side < plan.runsOfSeed(); ++side) {
        Trial trial{{entry.second, 0, side == 1}};
        auto scenario = experiment.scenarioOf(trial.key);
        if (!scenario) {
            return fail(Message::tr("the run with seed %1 failed: %2")
                            .arg(entry.second)
                            .arg(scenario.error().front().message()));
        }
        Simulation simulation(std::move(*scenario));
        simulation.runUnwatched();
        while (simulation.tick() < experiment.lastTick && !simulation.finished()) {
            if (stop.stop_requested()) {
                return cancelled();
            }
            simulation.step();
        }
        trial.scores = scoresOf(simulation.scene(), simulation.totals());
        sum += trial.ownScore() - trial.opposingScore();
    }
    return sum / static_cast<double>(plan.runsOfSeed());
}

} // namespace

Path runBookFileOf(const Path& tree) {
    Path file = tree;
    return file += ".tuning.json";
}

RunBook::RunBook(const TuningPlan& plan, Path file, int jobs)
    : plan_(plan), file_(std::move(file)), pool_(static_cast<std::size_t>(jobs - 1)) {}

Result<bool> RunBook::read(std::string_view text) {
    const auto json = parseJson(text);
    RETURN_IF_FAILED(json);
    try {
        if (!json->is_object() || json->value("format", "") != runBookFormat) {
            return fail(Message::tr("it does not hold the runs of a search for parameters"));
        }
        if (const int version = json->at("version"); version > runBookVersion) {
            return fail(Message::tr("it has version %1 of the format, and this program reads up to %2")
                            .arg(version)
                            .arg(runBookVersion));
        }
        if (json->at("plan") != plan_.fingerprint().hex()) {
            return false;
        }
        std::map<Entry, double> merits;
        for (const Json& run : json->at("runs").get_ref<const Json::array_t&>()) {
            const Entry entry{run.at("values").get<Setting>(), run.at("seed").get<std::uint64_t>()};
            if (entry.first.size() != plan_.ranges.size()) {
                return fail(Message::tr("\"%1\" does not fit the rest of the file").arg("values"));
            }
            merits[entry] = run.at("merit").get<double>();
        }
        merits_ = std::move(merits);
        return true;
    } catch (const Json::exception& problem) {
        return fail(Message::tr("it is damaged: %1").arg(causeIn(problem)));
    }
}

Result<void> RunBook::resume(Diagnostics& warnings) {
    if (std::error_code ignored; file_.empty() || !std::filesystem::exists(file_, ignored)) {
        return {};
    }
    const auto text = readText(file_, largestRunBook);
    RETURN_IF_FAILED(text);
    const auto isOwn = inFile(read(*text), toUtf8(file_));
    RETURN_IF_FAILED(isOwn);
    if (!*isOwn) {
        return failIn(file_, Message::tr("it holds an unfinished search of another tree, map, rules or parameters; "
                                         "finish that, remove the file, or write to another"));
    }
    if (!merits_.empty() && measure(plan_, merits_.begin()->first, {}) != merits_.begin()->second) {
        append(
            warnings,
            inFile({warning(Message::tr("this build or its plugins simulate differently, so all runs are made again"))},
                   toUtf8(file_)));
        merits_.clear();
    }
    return {};
}

Result<void> RunBook::save() {
    using namespace std::chrono_literals;
    if (file_.empty()) {
        return {};
    }
    const auto start = std::chrono::steady_clock::now();
    std::string text =
        toJsonText({{"format", runBookFormat}, {"version", runBookVersion}, {"plan", plan_.fingerprint().hex()}});
    text.back() = ',';
    text += "\"runs\":[";
    for (const auto& [entry, merit] : merits_) {
        text += text.ends_with('[') ? "\n" : ",\n";
        text += toJsonText({{"values", entry.first}, {"seed", entry.second}, {"merit", merit}});
    }
    auto saved = writeAtomically(file_, text + "\n]}\n");
    // However large it grows, saving takes a fiftieth of the time at most.
    const auto now = std::chrono::steady_clock::now();
    nextSave_ = now + std::max<std::chrono::steady_clock::duration>(500ms, 50 * (now - start));
    return saved;
}

Result<void> RunBook::fill(std::span<const Entry> entries, const std::stop_token& stop,
                           const std::function<void()>& afterEach) {
    std::set<Entry> lacking(entries.begin(), entries.end());
    std::erase_if(lacking, [&](const Entry& entry) { return merits_.contains(entry); });
    const std::vector<Entry> wanted(lacking.begin(), lacking.end());
    std::vector<Diagnostics> errors(wanted.size());
    std::mutex mutex;
    const auto makeOne = [&](std::size_t i) {
        const auto merit = stop.stop_requested() ? cancelled() : measure(plan_, wanted[i], stop);
        if (!merit) {
            errors[i] = merit.error();
            return;
        }
        const std::scoped_lock lock(mutex);
        merits_[wanted[i]] = *merit;
        if (std::chrono::steady_clock::now() >= nextSave_) {
            std::ignore = save(); // The tuning has made sure that the file can be written, and loses nothing if not.
        }
        afterEach();
    };
    pool_.forEach(wanted.size(), makeOne, 1);
    const auto failure = std::ranges::find_if(errors, [](const Diagnostics& own) { return !own.empty(); });
    if (failure == errors.end()) {
        return {};
    }
    RETURN_IF_FAILED(save());
    return Errors(*failure);
}

} // namespace botscope
