#include "core/run/reference.h"

#include "core/base/text.h"
#include "core/behavior/extensions.h"
#include "core/run/catalog.h"

namespace botscope {
namespace {

std::string code(std::string_view text) {
    return "`" + std::string(text) + "`";
}

std::string row(std::initializer_list<std::string> cells) {
    std::string line = "|";
    for (const std::string& cell : cells) {
        line += ' ';
        for (const char letter : cell) {
            line += letter == '|' ? "\\|" : std::string(1, letter);
        }
        line += " |";
    }
    return line + "\n";
}

std::string table(const std::string& heading, std::initializer_list<std::string> columns) {
    std::string rule = "|";
    for (std::size_t i = 0; i < columns.size(); ++i) {
        rule += "---|";
    }
    return "\n### " + heading + "\n\n" + row(columns) + rule + "\n";
}

std::string describePorts(std::span<const Port> ports) {
    std::string text;
    for (const Port& port : ports) {
        text += (text.empty() ? "" : "<br>") + code(port.name);
        if (port.access == Access::Write) {
            text += " (output)";
        } else if (port.fallback) {
            text += port.fallback->empty() ? " (optional)" : " = " + code(*port.fallback);
        }
        text += ": " + port.description.text();
        for (const std::string& choice : port.choices) {
            text += (&choice == &port.choices.front() ? " One of " : ", ") + code(choice);
        }
        text += port.choices.empty() ? "" : ".";
    }
    return text;
}

std::string builtInSection() {
    using enum NodeRole;
    std::string text = "\n## Built-in nodes\n";
    for (const auto& [heading, first, last] : {std::tuple{"Controls", Control, Control},
                                               {"Decorators", Decorator, Decorator},
                                               {"Subtrees and leaves", SubTree, Condition}}) {
        text += table(heading, {"Node", "Does", "Ports"});
        for (const BuiltIn& node : builtIns()) {
            if (node.role >= first && node.role <= last) {
                text += row({code(node.name) + (node.legacy ? " (format 3)" : ""), node.description.text(),
                             describePorts(allPortsOf(node))});
            }
        }
    }
    text += table("Functions of scripts", {"Function", "Gives"});
    for (const Signature& signature : signatures()) {
        text += row({code(signature.call), signature.description.text()});
    }
    return text;
}

std::string gameSection(const GameType& game) {
    const std::string title = game.title.text();
    const Vocabulary vocabulary = *vocabularyOf(game, game.defaultRules());
    std::string text = "\n## " + title + "\n" + table("Leaves of " + title, {"Leaf", "Kind", "Does", "Ports"});
    for (const LeafType& leaf : vocabulary.leaves) {
        text += row({code(leaf.name), leaf.kind == LeafType::Kind::Action ? "Action" : "Condition",
                     leaf.description.text(), describePorts(leaf.ports)});
    }
    text += table("Senses of " + title, {"Sense", "Holds"});
    for (const Sense& sense : vocabulary.senses) {
        text += row({code(sense.name), sense.description.text()});
    }
    text += table("Optional senses of " + title, {"Sense", "Holds"});
    for (const Sense& sense : vocabulary.optionalSenses) {
        text += row({code(sense.name), sense.description.text()});
    }
    text += table("What Choose knows of a candidate in " + title, {"Fact", "Among", "Holds"});
    for (const Fact& fact : vocabulary.facts) {
        std::vector<std::string> kinds;
        std::ranges::transform(fact.kinds, std::back_inserter(kinds), code);
        text += row({code("it." + fact.name), Message::list(kinds).text(), fact.description.text()});
    }
    text += table("Rules of " + title, {"Rule", "Default", "Range", "Meaning"});
    for (const RuleSpec& rule : game.rules) {
        const std::string fallback =
            formatNumber(rounded(rule.fallback, thousandths)) + " " + symbolOf(rule.unit).text();
        text += row({code(rule.name), std::string(trimmed(fallback)),
                     formatNumber(rule.least) + " to " + formatNumber(rule.most), rule.description.text()});
    }
    return text;
}

} // namespace

std::string formatReference() {
    std::string text =
        "# Reference\n\n"
        "`botscope reference -o docs/reference.md` writes this page from the descriptions in the code.\n\n"
        "A port without a default must be given. A tree reads a rule by the name that stands here; `--set` "
        "takes it with\nthe game's name before it, as in `survival.hunger_rate`.\n" +
        builtInSection();
    for (const GameType* game : games()) {
        text += gameSection(*game);
    }
    return text;
}

} // namespace botscope
