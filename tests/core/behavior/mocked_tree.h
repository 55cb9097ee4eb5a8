// A tree whose leaves and senses the test sets.
#pragma once

#include "core/behavior/compiler.h"
#include "core/behavior/runtime.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/support/support.h"

namespace botscope::test {

/// The leaf <Work id="x"/> returns what `results` holds for x: 'S', 'F' or, by default, 'R'.
class MockedTree : public LeafHost {
public:
    static Result<std::shared_ptr<const Tree>> compile(const std::string& xml) {
        const LeafType work{
            "Work", LeafType::Kind::Action, {}, {{"id", ValueType::Text}}, {Message::tr("%1 gave up")}, 0, tickWork};
        const Vocabulary vocabulary{{{"a"}, {"b"}, {"mode"}}, {{"limit", 6}}, {work}};
        Diagnostics warnings;
        const auto source = parseTreeXml(xml, "test.xml", warnings);
        return source ? compileRunnableTree(*source, std::make_shared<Vocabulary>(vocabulary)) : fail(source);
    }

    explicit MockedTree(const std::string& root, const std::string& more = {})
        : tree(must(compile(treeXml(root, more)))),
          values(tree->keys.size()),
          statuses_(tree->nodes.size()),
          cells_(tree->cellCount) {}

    Value& operator[](const char* key) { return values.at(tree->findKey(key).index()); }
    void set(const char* key, double number) { (*this)[key] = Value::number(number); }

    /// The leaves touched, with "!" before a halt, then the root's status: "x !y R".
    std::string tick() {
        Trace trace;
        const Tick now(static_cast<int>(thoughts.size()) + 1);
        const Status status = tickTree(*tree, {statuses_, cells_, values}, *this, now, &trace);
        decision_.update(*tree, trace.steps, now);
        thoughts.push_back({now, trace.steps, trace.writes, values, decision_});
        std::string touched;
        for (const Step& step : trace.steps) {
            if ((*tree)[step.node].type == NodeType::Leaf) {
                touched +=
                    (step.status == Status::Halted ? "!" : "") + tree->label(step.node).attributes.front().value + " ";
            }
        }
        return touched + "IRSFK"[static_cast<int>(status)];
    }

    std::string why() const { return toText(explain(*tree, thoughts.back(), history()), *tree); }
    std::string whyNot(const char* name) const {
        return explainWhyNot(*tree, thoughts.back(), history(), tree->findNodes(name).at(0)).dated().text();
    }

    std::shared_ptr<const Tree> tree;
    std::vector<Value> values;
    std::map<std::string, char> results;
    std::vector<Thought> thoughts;

private:
    static Status tickWork(LeafCall& call) {
        auto& self = call.host<MockedTree>();
        const char result = self.results[std::string(self.tree->lexicon.lettersOf(call.input(0)))];
        if (result == 'F') {
            return call.report(Status::Failure, 0);
        }
        return result == 'S' ? Status::Success : Status::Running;
    }

    History history() const {
        return
            [this](Tick tick) { return tick.value >= 1 ? std::optional(thoughts.at(tick.value - 1)) : std::nullopt; };
    }

    std::vector<Status> statuses_;
    std::vector<double> cells_;
    Decision decision_;
};

inline std::string work(const std::string& id) {
    return "<Work id='" + id + "' name='" + id + "'/>";
}
inline std::string when(const std::string& code, const std::string& name = "When") {
    return "<ScriptCondition name='" + name + "' code=\"" + code + "\"/>";
}
inline std::string node(const std::string& type, const std::string& children, const std::string& attributes = {}) {
    return "<" + type + " " + attributes + ">" + children + "</" + type + ">";
}

} // namespace botscope::test
