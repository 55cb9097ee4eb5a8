// What BehaviorTree.CPP and Nav2 did with small trees, from the shared data.
#pragma once

#include "core/json/json.h"
#include "tests/core/behavior/dry_tree.h"

#include <fstream>

namespace botscope::test {

struct LibraryCase {
    std::string name;
    std::string xml;
    Mocks mocks;
    int ticks = 0;
    /// As `DryTree::ticks` tells it, or "throws".
    std::string expected;
};

inline std::string describeTicks(const Json& ticks) {
    std::string text;
    for (const Json& tick : ticks) {
        text += text.empty() ? "" : ", ";
        for (const Json& leaf : tick["leaves"]) {
            text += leaf.get<std::string>() + " ";
        }
        text += tick["status"] == "SKIPPED" ? 'K' : tick["status"].get<std::string>().front();
    }
    return text;
}

/// Empty where the file is absent.
inline std::vector<LibraryCase> libraryCases(const std::string& name) {
    std::vector<LibraryCase> cases;
    std::ifstream file(sharedData(name));
    for (std::string line; std::getline(file, line);) {
        const Json one = must(parseJson(line));
        Diagnostics warnings;
        cases.push_back({one["name"], one["tree"], must(parseMocks(toJsonText(one["mocks"]), warnings)), one["ticks"],
                         one["expected"].is_array() ? describeTicks(one["expected"]) : "throws"});
    }
    return cases;
}

} // namespace botscope::test
