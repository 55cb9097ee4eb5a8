// What an experiment compares, and the runs that it takes.
#pragma once

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/run/setup.h"

namespace botscope {

constexpr std::uint64_t mostTrials = 1'000'000;
constexpr std::size_t mostVariants = 32;

/// One of the things that are compared. Its first squad is the one under test.
struct Variant {
    std::string name;
    /// With every tree read in, so that a file that changes meanwhile changes nothing.
    RunOptions options;
    /// In place of the options, for the user's own game: its command line, with {seed} and {log} yet to be filled in.
    std::string command;
};

/// What an experiment on the user's own game has beside its commands.
struct OwnGame {
    /// The total whose last value is a run's score.
    std::string score;
    /// Where the recordings of the runs go. They are not kept if it is empty.
    Path runFolder;
    double mostSeconds = 0;
    /// Only a command line sets it. The commands in a file of results are shown, and never run.
    bool mayRun = false;
};

/// Which run of an experiment.
struct TrialKey {
    std::uint64_t seed = 0;
    std::uint32_t variant = 0;
    /// Whether the team under test plays as the second.
    bool swapped = false;

    auto operator<=>(const TrialKey&) const = default;
};

/// A share of the seeds. Each takes every `count`th.
struct Shard {
    /// From 1.
    std::uint32_t index = 1;
    std::uint32_t count = 1;

    /// "2/8".
    static Result<Shard> parse(std::string_view text);
    std::string text() const;
    bool operator==(const Shard&) const = default;
};

/// What a user asks for.
struct ExperimentRequest {
    /// Null has each seed generate its own.
    std::shared_ptr<const Map> map;
    std::string mapFile;
    std::optional<double> size;
    RunOptions options;
    std::uint64_t firstSeed = 1;
    std::uint64_t lastSeed = 1;
    std::optional<Tick> lastTick;
    /// Tree B, to be run in place of the first squad's.
    std::optional<SquadChoice> versus;
    std::string sweptRule;
    std::vector<double> sweptValues;
    bool swapSides = false;
    /// The second squad gets the first one's tree, size and parameters, so that only the map can favour either.
    bool selfPlay = false;
    /// It stops as soon as it is sure which of the two trees is the better.
    bool untilSure = false;

    /// "1..200", or one seed.
    Result<void> setSeeds(std::string_view text);
    /// "1,2,4", or "0..10:2" for every second from 0 to 10.
    Result<void> setSweptValues(std::string_view text);
};

struct ExperimentPlan {
    std::shared_ptr<const Map> map;
    std::optional<double> size;
    std::uint64_t firstSeed = 1;
    std::uint64_t lastSeed = 1;
    Tick lastTick = lastPossibleTick;
    bool swapSides = false;
    std::vector<Variant> variants;
    /// Empty unless the variants are values of it.
    std::string sweptRule;
    /// Nothing for one of our games.
    std::optional<OwnGame> ownGame;
    /// Whether its one comparison is a sequential test, which may need only the first of the seeds.
    bool untilSure = false;
    /// False in a batch of the first release, whose generated maps had no solid bodies.
    bool generatesSolidBodies = true;

    /// Reads the trees, and checks all that does not depend on the seed.
    static Result<ExperimentPlan> of(const ExperimentRequest& request, Diagnostics& warnings);

    /// Sets `untilSure`. It fails unless the plan compares exactly two things, and has enough seeds.
    Result<void> makeSequential();

    /// Not for the user's own game.
    const GameType& game() const { return *variants.front().options.game; }
    bool hasOpponent() const { return !ownGame && game().squads.size() > 1; }
    /// Whether it has one variant, whose two teams are the same.
    bool isSelfPlay() const;
    /// Whether only the map can favour a side: the teams are the same, or each plays from both.
    bool treatsSidesAlike() const { return swapSides || isSelfPlay(); }
    /// The map's own domination points, up to mostMeasuredPoints. None if the seeds place them.
    std::vector<const MapObject*> fixedPoints() const;
    /// Of a sweep, which names each variant after its value.
    static double sweptValueOf(const Variant& variant);
    /// In order.
    std::vector<TrialKey> trials(Shard shard = {}) const;
    /// The same as `generate` and `run` make of that seed.
    Result<Scenario> scenarioOf(const TrialKey& trial) const;
    /// Equal for plans that have the same runs, wherever their files lie.
    Hash fingerprint() const;
};

/// Its shipped name, or its file's without folder and extension.
std::string nameOfTree(const SquadChoice& choice);

} // namespace botscope
