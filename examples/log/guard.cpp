// A whole game in one file, which links nothing and prints a log that Botscope can debug:
//
//     c++ guard.cpp -o guard && ./guard > guard.jsonl && botscope guard.jsonl

#include <cmath>
#include <cstdio>

namespace {

constexpr const char* tree = "<root BTCPP_format='4'><BehaviorTree ID='Guard'><ReactiveFallback name='Guard'>"
                             "<ReactiveSequence name='Recharge'>"
                             "<ScriptCondition name='Flat' code='battery &lt; 20 || charging'/><Charge/>"
                             "</ReactiveSequence><Patrol/></ReactiveFallback></BehaviorTree></root>";

struct Guard {
    double battery = 100;
    double angle = 0;
    bool charging = false;

    void tick(int now, int number) {
        // The values are those that the tree is about to read.
        std::printf(R"({"tick": %d, "agent": %d, "position": [%.2f, %.2f], "heading": %.0f, )", now, number,
                    10 * std::cos(angle), 10 * std::sin(angle), angle * 57.296 + 90);
        std::printf(R"("values": {"battery": %.2f, "charging": %s}, )", battery, charging ? "true" : "false");
        if (battery < 20 || charging) {
            std::printf(R"("nodes": {"Flat": "success", "Charge": "running"}, "events": [%s]})",
                        charging ? "" : R"("docked")");
            battery += 1;
            charging = battery < 100;
        } else {
            std::printf(R"("nodes": {"Flat": "failure", "Recharge": "failure", "Patrol": "running"}})");
            battery -= 0.25;
            angle += 0.01;
        }
        std::puts("");
    }
};

} // namespace

int main() {
    std::printf(R"({"format": "botscope-log", "version": 1, "ticks_per_second": 30, "agents": 2, "tree": "%s"})", tree);
    std::puts("");
    Guard first;
    Guard second{60, 3};
    for (int now = 1; now <= 900; ++now) {
        first.tick(now, 0);
        second.tick(now, 1);
    }
}
