// A dry run of a tree and mocks that the test writes out.
#pragma once

#include "core/explain/dry_run.h"
#include "core/explain/mocks_json.h"
#include "tests/core/behavior/mocked_tree.h"

namespace botscope::test {

inline std::shared_ptr<const TreeSource> sourceOf(const std::string& xml) {
    Diagnostics warnings;
    return must(parseTreeXml(xml, "test.xml", warnings));
}

struct DryTree {
    /// Any unknown tag is a leaf: `<x/>`.
    explicit DryTree(const std::string& root, Mocks mocks = {}, const std::string& more = {})
        : DryTree(sourceOf(treeXml(root, more)), std::move(mocks)) {}
    DryTree(std::shared_ptr<const TreeSource> source, Mocks mocks)
        : run(must(DryRun::start(std::move(source), std::move(mocks)))) {}

    /// For each tick the leaves touched and the root's status, K if it was skipped: "x R, !x y F".
    std::string ticks(int count) {
        std::string text;
        for (int i = 0; i < count; ++i) {
            run.tick();
            text += i == 0 ? "" : ", ";
            for (const std::string& leaf : run.touchedLeaves()) {
                text += leaf + " ";
            }
            text += "IRSFK"[static_cast<int>(run.status())];
        }
        return text;
    }

    const Tree& tree() const { return *run.tree(); }
    std::string operator[](const char* key) const {
        return tree().lexicon.describe(run.thought().values.at(tree().findKey(key).index())).text();
    }
    std::string why() const { return toText(explain(tree(), run.thought(), run.history()), tree()); }
    Reason whyNotReason(const char* name) const {
        return explainWhyNot(tree(), run.thought(), run.history(), tree().findNodes(name).at(0));
    }
    std::string whyNot(const char* name) const { return whyNotReason(name).dated().text(); }

    DryRun run;
};

/// From JSON in which ' stands for ".
inline Mocks mocks(std::string leaves, const std::string& blackboard = {}) {
    std::string json = "{'leaves': {" + std::move(leaves) + "}, 'blackboard': {" + blackboard + "}}";
    std::ranges::replace(json, '\'', '"');
    Diagnostics warnings;
    return must(parseMocks(json, warnings));
}

inline std::string script(const std::string& code) {
    return "<Script code=\"" + code + "\"/>";
}

} // namespace botscope::test
