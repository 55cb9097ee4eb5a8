// A thief steals loot while guards come and go. The game has no window: Botscope shows it, and says why each of them
// acts as it does. The same seed gives the same game. Its AI has one bug, for you to find.
//
//     c++ -std=c++17 -I include examples/stealth/stealth.cpp -o botscope-stealth
#define BOTSCOPE_IMPLEMENTATION
#include <botscope/record.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <random>
#include <string>
#include <thread>
#include <vector>

namespace {

// Lengths are in pixels, with y downward; angles in degrees; times in seconds.
constexpr int ticksPerSecond = 60;
constexpr double degreesPerRadian = 57.29577951308232;
constexpr double reach = 16;
constexpr double thiefSpeed = 130;
constexpr double waryDistance = 170;
constexpr double patrolSpeed = 90;
constexpr double chaseSpeed = 170;
constexpr double sightRange = 150;
constexpr double sightWidth = 80;
constexpr double secondsToBeSure = 0.4;
constexpr double secondsOfSearch = 1.5;
constexpr double secondsBetweenGuards = 6;
constexpr int lootAtOnce = 3;
constexpr int costOfBeingCaught = 5;
constexpr double mendedGuardWeight = 1;

struct Point {
    double x = 0;
    double y = 0;
};

struct Place {
    const char* name;
    Point at;
};

constexpr Point floorSize{960, 640};
constexpr std::array windows{Point{30, 30}, Point{930, 30}, Point{30, 610}, Point{930, 610}};
constexpr std::array doors{Point{0, 320}, Point{960, 320}, Point{480, 0}};
/// Nobody sees a thief who is under one of these, but a guard who is after him pulls him out.
constexpr std::array covers{Place{"Table", {160, 140}}, Place{"Curtain", {480, 170}}, Place{"Barrel", {800, 140}},
                            Place{"Crate", {160, 500}}, Place{"Statue", {480, 470}},  Place{"Chest", {800, 500}}};

constexpr const char* header = R"({
    "units_per_metre": 32,
    "walls": [[[0, 280], [0, 0]], [[0, 0], [440, 0]], [[520, 0], [960, 0]], [[960, 0], [960, 280]],
              [[960, 360], [960, 640]], [[960, 640], [0, 640]], [[0, 640], [0, 360]]],
    "kinds": {"thief": {"shape": "circle", "radius": 10}, "guard": {"shape": "triangle", "radius": 12},
              "loot": {"shape": "diamond", "color": "yellow", "radius": 8},
              "cover": {"shape": "square", "color": "grey", "radius": 18}},
    "teams": {"thieves": {"color": "violet"}, "watch": {"color": "blue"}}})";

constexpr const char* thiefTree = R"({"type": "selector", "name": "Thief", "children": [
    {"type": "sequence", "name": "Evade", "children": [
        {"type": "condition", "name": "GuardNear"}, {"type": "action", "name": "TakeCover"},
        {"type": "action", "name": "Hide"}]},
    {"type": "sequence", "name": "Steal", "children": [
        {"type": "condition", "name": "AtLoot"}, {"type": "action", "name": "Grab"}]},
    {"type": "action", "name": "GoToLoot"}]})";

double distance(Point from, Point to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

double bearing(Point from, Point to) {
    return std::atan2(to.y - from.y, to.x - from.x) * degreesPerRadian;
}

struct Body {
    Point at;
    double heading = 0;

    /// One tick's walk. Gives whether it has arrived.
    bool walkTo(Point goal, double speed) {
        const double left = distance(at, goal);
        if (left < reach / 2) {
            return true;
        }
        const double share = speed / ticksPerSecond / left;
        heading = bearing(at, goal);
        at = {at.x + (goal.x - at.x) * share, at.y + (goal.y - at.y) * share};
        return false;
    }
};

struct Thief : Body {
    const Place* cover = nullptr;
    bool hidden = false;
};

enum class State : std::uint8_t { Patrol, Suspicious, Chase, Search };
constexpr std::array stateNames{"Patrol", "Suspicious", "Chase", "Search"};

struct Guard : Body {
    int id = 0;
    /// Its round, from the back. The last stop is a door, through which it leaves.
    std::vector<Point> round;
    State state = State::Patrol;
    const char* because = "its round began";
    double secondsInState = 0;
    Point lastSeen;

    void become(State next, const char* reason) {
        state = next;
        because = reason;
        secondsInState = 0;
    }
};

struct Loot {
    int id = 0;
    Point at;
};

class Game {
public:
    Game(botscope_log* scope, unsigned seed, bool fixed) : scope_(scope), random_(seed) {
        if (fixed) {
            guardWeight_ = mendedGuardWeight;
        }
        thief_.at = windows.back();
        for (const Place& cover : covers) {
            botscope_thing(scope_, nextThing_++, "cover", cover.at.x, cover.at.y);
            botscope_label(scope_, "name", cover.name);
        }
    }

    void tick(long long number) {
        botscope_offer(scope_, "guard_weight", &guardWeight_);
        while (loot_.size() < lootAtOnce) {
            loot_.push_back({nextThing_++, randomPoint()});
            botscope_thing(scope_, loot_.back().id, "loot", loot_.back().at.x, loot_.back().at.y);
        }
        if (number % std::lround(secondsBetweenGuards * ticksPerSecond) == 1) {
            spawnGuard();
        }
        tickThief();
        for (Guard& guard : guards_) {
            tickGuard(guard);
        }
        const auto hasLeft = [](const Guard& guard) { return guard.round.empty(); };
        guards_.erase(std::remove_if(guards_.begin(), guards_.end(), hasLeft), guards_.end());
        botscope_total(scope_, "loot", stolen_);
        botscope_total(scope_, "caught", caught_);
        botscope_total(scope_, "score", score());
        botscope_frame(scope_, static_cast<double>(number) / ticksPerSecond);
    }

    void printResult() const { std::printf("loot %d, caught %d, score %d\n", stolen_, caught_, score()); }

private:
    static constexpr int thiefId = 0;

    int score() const { return stolen_ - costOfBeingCaught * caught_; }

    /// The standard's distributions differ between libraries, so this does without them.
    Point randomPoint() {
        constexpr double margin = 60;
        const auto within = [&](double size) {
            return margin + (size - 2 * margin) * static_cast<double>(random_()) / std::mt19937::max();
        };
        return {within(floorSize.x), within(floorSize.y)};
    }

    void spawnGuard() {
        Guard guard;
        guard.id = nextGuard_++;
        guard.at = doors[random_() % doors.size()];
        guard.round = {doors[random_() % doors.size()], randomPoint()};
        guards_.push_back(guard);
        botscope_select(scope_, guard.id);
        botscope_label(scope_, "name", ("Guard " + std::to_string(guard.id)).c_str());
        botscope_label(scope_, "kind", "guard");
        botscope_label(scope_, "team", "watch");
    }

    double distanceToGuards(Point from) const {
        double nearest = floorSize.x;
        for (const Guard& guard : guards_) {
            nearest = std::min(nearest, distance(from, guard.at));
        }
        return nearest;
    }

    /// The thief's tree, written as plain code. Each leaf tells Botscope its result.
    void tickThief() {
        const auto loot = std::min_element(loot_.begin(), loot_.end(), [&](const Loot& one, const Loot& other) {
            return distance(thief_.at, one.at) < distance(thief_.at, other.at);
        });
        const double guardDistance = distanceToGuards(thief_.at);
        const double lootDistance = distance(thief_.at, loot->at);
        botscope_agent(scope_, thiefId, thief_.at.x, thief_.at.y, thief_.heading);
        botscope_label(scope_, "name", "Thief");
        botscope_label(scope_, "kind", "thief");
        botscope_label(scope_, "team", "thieves");
        botscope_tree(scope_, "Thief", thiefTree);
        botscope_value(scope_, "guard_distance", guardDistance);
        botscope_value(scope_, "loot_distance", lootDistance);

        // Once he has taken fright, he wants more room before he goes back to work.
        const double wary = thief_.cover != nullptr ? waryDistance * 1.25 : waryDistance;
        if (botscope_test(scope_, "GuardNear", "guard_distance", guardDistance, "<", wary)) {
            takeCover();
            return;
        }
        botscope_json(scope_, "choices", "[]"); // His choice of cover is over.
        thief_.cover = nullptr;
        thief_.hidden = false;
        if (botscope_test(scope_, "AtLoot", "loot_distance", lootDistance, "<", reach)) {
            botscope_node(scope_, "Grab", BOTSCOPE_SUCCESS, nullptr);
            botscope_event(scope_, "stole");
            botscope_thing(scope_, loot->id, "loot", loot->at.x, loot->at.y);
            botscope_gone(scope_);
            loot_.erase(loot);
            ++stolen_;
            return;
        }
        thief_.walkTo(loot->at, thiefSpeed);
        botscope_node(scope_, "GoToLoot", BOTSCOPE_RUNNING, nullptr);
    }

    void takeCover() {
        if (thief_.cover == nullptr) {
            thief_.cover = bestCover();
        }
        thief_.hidden = thief_.walkTo(thief_.cover->at, thiefSpeed);
        botscope_node(scope_, "TakeCover", thief_.hidden ? BOTSCOPE_SUCCESS : BOTSCOPE_RUNNING, nullptr);
        if (thief_.hidden) {
            botscope_node(scope_, "Hide", BOTSCOPE_RUNNING, "he waits for the guard to leave");
        }
    }

    /// Good cover is a short run away, and far from the guards.
    const Place* bestCover() {
        constexpr double far = 400;
        constexpr double tooFar = 520;
        const Place* best = nullptr;
        double bestScore = 0;
        botscope_choice(scope_, "Cover");
        for (const Place& cover : covers) {
            const double run = distance(thief_.at, cover.at);
            if (run > tooFar) {
                botscope_option(scope_, cover.name, cover.at.x, cover.at.y, NAN, "too far to run");
                continue;
            }
            const double shortRun = 1 - run / tooFar;
            const double farFromGuards = guardWeight_ * std::min(distanceToGuards(cover.at) / far, 1.0);
            const double score = shortRun + farFromGuards;
            botscope_option(scope_, cover.name, cover.at.x, cover.at.y, score, nullptr);
            botscope_part(scope_, "short run", shortRun);
            botscope_part(scope_, "far from guards", farFromGuards);
            if (best == nullptr || score > bestScore) {
                best = &cover;
                bestScore = score;
            }
        }
        return best;
    }

    bool seesThief(const Guard& guard) const {
        const double offCentre = std::remainder(bearing(guard.at, thief_.at) - guard.heading, 360);
        return !thief_.hidden && distance(guard.at, thief_.at) < sightRange && std::abs(offCentre) < sightWidth / 2;
    }

    void tickGuard(Guard& guard) {
        const bool sees = seesThief(guard);
        if (sees) {
            guard.lastSeen = thief_.at;
        }
        guard.secondsInState += 1.0 / ticksPerSecond;
        runStateMachine(guard, sees);
        if (guard.state == State::Chase && distance(guard.at, thief_.at) < reach) {
            catchThief(guard);
        }

        const std::array cone{guard.at.x, guard.at.y, sightRange, guard.heading, sightWidth};
        botscope_agent(scope_, guard.id, guard.at.x, guard.at.y, guard.heading);
        botscope_state(scope_, stateNames[static_cast<std::size_t>(guard.state)], guard.because);
        botscope_value(scope_, "thief_distance", distance(guard.at, thief_.at));
        botscope_draw(scope_, "sight", BOTSCOPE_CONE, cone.data(), cone.size(), sees ? "red" : "yellow");
        if (guard.round.empty()) {
            botscope_gone(scope_);
        }
    }

    void runStateMachine(Guard& guard, bool sees) {
        switch (guard.state) {
        case State::Patrol:
            if (sees) {
                guard.become(State::Suspicious, "it glimpsed the thief");
            } else if (guard.walkTo(guard.round.back(), patrolSpeed)) {
                guard.round.pop_back();
            }
            break;
        case State::Suspicious:
            guard.heading = bearing(guard.at, guard.lastSeen);
            if (guard.secondsInState > secondsToBeSure) {
                guard.become(sees ? State::Chase : State::Search, sees ? "the thief stayed in sight" : "he was gone");
            }
            break;
        case State::Chase:
            if (guard.walkTo(guard.lastSeen, chaseSpeed)) {
                guard.become(State::Search, "it lost sight of the thief");
            }
            break;
        case State::Search:
            guard.heading = std::remainder(guard.heading + 360 / secondsOfSearch / ticksPerSecond, 360);
            if (sees) {
                guard.become(State::Chase, "it found the thief again");
            } else if (guard.secondsInState > secondsOfSearch) {
                guard.become(State::Patrol, "it found nobody");
            }
            break;
        }
    }

    /// The guard marches off to report it, and the thief climbs in again where it is quietest.
    void catchThief(Guard& guard) {
        ++caught_;
        botscope_select(scope_, thiefId);
        botscope_event(scope_, "caught");
        thief_ = Thief();
        thief_.at = *std::max_element(windows.begin(), windows.end(), [&](Point one, Point other) {
            return distanceToGuards(one) < distanceToGuards(other);
        });
        guard.round.resize(1);
        guard.become(State::Patrol, "it caught the thief");
    }

    botscope_log* scope_;
    std::mt19937 random_;
    double guardWeight_ = -1; // The tutorial rests on this value.
    Thief thief_;
    std::vector<Guard> guards_;
    std::vector<Loot> loot_;
    int nextGuard_ = thiefId + 1;
    int nextThing_ = 0;
    int stolen_ = 0;
    int caught_ = 0;
};

struct Flags {
    unsigned seed = 6; // With this one, the thief is first caught after eleven seconds.
    const char* log = nullptr;
    const char* address = nullptr;
    /// 0 is until it is interrupted, or a minute with a log.
    double seconds = 0;
    bool fixed = false;
};

std::optional<Flags> readFlags(int count, char** words) {
    constexpr double mostOfANumber = 1e9;
    Flags flags;
    for (int i = 1; i < count; ++i) {
        const std::string flag = words[i];
        if (flag == "--fixed") {
            flags.fixed = true;
            continue;
        }
        ++i;
        if (i == count) {
            return std::nullopt;
        }
        char* end = nullptr;
        const double number = std::strtod(words[i], &end);
        const bool isNumber = end != words[i] && *end == '\0' && number >= 0 && number <= mostOfANumber;
        if (flag == "--log") {
            flags.log = words[i];
        } else if (flag == "--address") {
            flags.address = words[i];
        } else if (flag == "--seed" && isNumber) {
            flags.seed = static_cast<unsigned>(number);
        } else if (flag == "--seconds" && isNumber) {
            flags.seconds = number;
        } else {
            return std::nullopt;
        }
    }
    return flags;
}

} // namespace

int main(int argc, char** argv) {
    constexpr double secondsOfALog = 60;
    const std::optional<Flags> flags = readFlags(argc, argv);
    if (!flags || (flags->log != nullptr && flags->address != nullptr)) {
        std::fputs("usage: botscope-stealth [--seed N] [--seconds N] [--fixed] [--log FILE | --address HOST:PORT]\n",
                   stderr);
        return 2;
    }
    const bool isLive = flags->log == nullptr;
    botscope_options options{};
    options.file = flags->log;
    options.address = flags->address;
    options.header = header;
    options.control = isLive;
    options.lossless = !isLive;
    botscope_log* scope = botscope_open(&options);
    if (scope == nullptr) {
        return 1;
    }
    if (isLive) {
        std::printf("Playing for Botscope at %s. Ctrl+C ends it.\n", flags->address ? flags->address : BOTSCOPE_LOCAL);
    }

    using Clock = std::chrono::steady_clock;
    constexpr auto tickLength = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    const double seconds = flags->seconds == 0 && !isLive ? secondsOfALog : flags->seconds;
    const long long ticks = std::llround(seconds * ticksPerSecond);
    Game game(scope, flags->seed, flags->fixed);
    auto due = Clock::now() + tickLength;
    for (long long tick = 1; seconds == 0 || tick <= ticks; ++tick) {
        game.tick(tick);
        if (isLive) {
            std::this_thread::sleep_until(due);
            // After a pause it goes on from now, and does not race to catch up.
            due = std::max(due, Clock::now() - tickLength) + tickLength;
        }
    }
    botscope_close(scope);
    game.printResult();
}
