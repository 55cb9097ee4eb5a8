#include "core/experiment/own_game.h"

#include "core/base/archive.h"
#include "core/base/encoding.h"
#include "core/experiment/child_process.h"
#include "core/logs/log_import.h"

#include <boost/algorithm/string/replace.hpp>

#include <random>

namespace botscope {

namespace {

constexpr std::string_view seedMark = "{seed}";
constexpr std::string_view logMark = "{log}";

/// It is removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder() {
        std::random_device random;
        do {
            path_ = std::filesystem::temp_directory_path() / ("botscope-run-" + std::to_string(random()));
        } while (!std::filesystem::create_directory(path_));
        std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    Path operator/(const char* name) const { return path_ / name; }

private:
    Path path_;
};

/// The last line that the game has written to its standard error; empty if there is none.
std::string lastWordsIn(const Path& errors) {
    constexpr std::size_t longest = 300;
    auto file = File::open(errors, File::Mode::Read);
    if (!file || !file->seek(file->size() - std::min<std::uint64_t>(file->size(), longest))) {
        return {};
    }
    const std::string end = decodeText(file->read(longest).value_or(""));
    const std::string_view lines = trimmed(end);
    return std::string(lines.substr(lines.rfind('\n') + 1));
}

/// Without the name of the scratch file, which is gone by the time that anybody reads it.
Message ofLog(Diagnostic problem) {
    problem.file.clear();
    return Message::tr("its log: %1").arg(problem.message());
}

Result<void> measure(const Recording& recording, const std::string& total, Trial& trial) {
    const auto last = recording.requireFrame(recording.lastTick().value);
    RETURN_IF_FAILED(last);
    const std::vector<Gauge>& totals = (*last)->scene->totals;
    auto score = std::ranges::find(totals, total, &Gauge::key);
    if (score == totals.end()) {
        score = std::ranges::find_if(totals, [&](const Gauge& one) { return equalsIgnoringCase(one.key, total); });
    }
    if (score == totals.end()) {
        std::vector<std::string> names;
        std::ranges::transform(totals, std::back_inserter(names), &Gauge::key);
        return fail(withSuggestion(Message::tr("its log has no total \"%1\"").arg(total), total, names));
    }
    trial.scores[0] = (*last)->totals[score - totals.begin()];
    if (!std::isfinite(trial.scores[0])) {
        return fail(Message::tr("its score is not a number"));
    }
    trial.ticks = (*last)->tick;
    trial.ownSeconds = (*last)->seconds;
    trial.hash = hashOfEnd(recording);
    countFindings(findingsOf(recording), &AgentId::valid, trial);
    return recording.checkReads();
}

} // namespace

Result<ExperimentPlan> planOwnGame(std::span<const std::string> commands, OwnGame game,
                                   const ExperimentRequest& request, Diagnostics& warnings) {
    ExperimentPlan plan{.firstSeed = request.firstSeed, .lastSeed = request.lastSeed, .ownGame = std::move(game)};
    if (plan.lastSeed - plan.firstSeed >= mostTrials / commands.size()) {
        return fail(Message::tr("an experiment has %1 runs at most").arg(mostTrials));
    }
    for (const std::string& command : commands) {
        const auto words = splitCommand(command);
        RETURN_IF_FAILED(words);
        if (!command.contains(seedMark)) {
            warnings.push_back(
                warning(Message::tr("the command %1 has no {seed}, so its runs may all be the same").arg(command)));
        }
        for (const char* sign : {"|", ">", ">>", "<", "&&", ";"}) {
            if (std::ranges::count(*words, sign) > 0) {
                warnings.push_back(
                    warning(Message::tr("no shell reads the command, so the game gets %1 as an argument").arg(sign)));
            }
        }
        const char* ofTwo = plan.variants.empty() ? "A" : "B";
        plan.variants.push_back(
            {.name = commands.size() > 1 ? ofTwo : toUtf8(pathFromUtf8(words->front()).stem()), .command = command});
    }
    if (request.untilSure) {
        RETURN_IF_FAILED(plan.makeSequential());
    }
    return plan;
}

Path runFolderOf(const Path& results) {
    return Path(results).replace_extension(".runs");
}

Hash hashOfEnd(const Recording& recording) {
    ArchiveWriter archive;
    if (const FramePtr last = recording.frame(recording.lastTick())) {
        archive(last->tick);
        for (const double total : last->totals) {
            archive(total);
        }
        for (const Entity& entity : last->entities) {
            archive(entity.position.x, entity.position.y);
        }
    }
    return hashOf(archive.take());
}

std::optional<Trial> runOwnGame(const ExperimentPlan& plan, const TrialKey& key, const std::stop_token& stop) {
    const OwnGame& game = *plan.ownGame;
    if (!game.mayRun) {
        return Trial{.key = key, .failure = Message::tr("a command from a file of results is never run")};
    }
    const std::string& command = plan.variants[key.variant].command;
    const ScratchFolder scratch;
    const Path log = scratch / "run.jsonl";
    ChildProcess process{splitCommand(command).value(), command.contains(logMark) ? Path(nullDevice) : log,
                         scratch / "errors", game.mostSeconds};
    for (std::string& word : process.words) {
        boost::replace_all(word, seedMark, std::to_string(key.seed));
        boost::replace_all(word, logMark, toUtf8(log));
    }
    const Result<void> played = process.run(stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }

    // Even a game that has failed may have logged what led to that.
    Trial trial{key};
    const std::string name = (key.variant == 0 ? "seed-" : "versus-seed-") + std::to_string(key.seed) + ".botrec";
    const Path kept = game.runFolder.empty() ? scratch / "run.botrec" : game.runFolder / name;
    LogImport import(log, [&] { return Recording::create(kept); });
    const Result<void> imported = import.run();
    if (import.recording() && !game.runFolder.empty()) {
        trial.recording = kept;
    }
    if (!played) {
        const std::string lastWords = lastWordsIn(process.errors);
        const Message& cause = played.error().front().cause;
        trial.failure = lastWords.empty() ? cause : Message::tr("%1: %2").arg(cause).arg(lastWords);
    } else if (!imported) {
        trial.failure =
            peek(log, 1).empty()
                ? Message::tr("the game has written no log; it must write to {log}, or else to its standard output")
                : ofLog(imported.error().front());
    } else if (const auto measured = measure(*import.recording(), game.score, trial); !measured) {
        trial.failure = measured.error().front().message();
    } else if (const Diagnostics warnings = import.warnings(); !warnings.empty()) {
        trial.caveat = ofLog(warnings.front());
    }
    return trial;
}

} // namespace botscope
