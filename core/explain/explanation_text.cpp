// Lays an explanation out as plain text.
#include "core/base/encoding.h"
#include "core/base/printable.h"
#include "core/explain/explanation.h"

namespace botscope {
namespace {

using TextRows = std::vector<std::pair<std::string, std::string>>;

std::string tableOf(const std::string& heading, const TextRows& rows) {
    const auto widthOf = [](const std::string& name) {
        return std::ranges::count_if(name, std::not_fn(continuesCharacter));
    };
    std::ptrdiff_t widest = 0;
    for (const auto& [name, rest] : rows) {
        widest = std::max(widest, widthOf(name));
    }
    std::string text = heading + "\n";
    for (const auto& [name, rest] : rows) {
        text.append("  ").append(name).append(widest - widthOf(name) + 2, ' ').append(rest).append("\n");
    }
    return text;
}

std::string tableOf(const Message& heading, std::span<const Reason> reasons, const Tree& tree,
                    const Language& language) {
    TextRows rows;
    for (const Reason& reason : reasons) {
        rows.emplace_back(tree.label(reason.node).name, reason.dated().text(language));
    }
    return rows.empty() ? "" : tableOf(heading.text(language), rows);
}

} // namespace

std::string toText(const Ranking& ranking, Tick now, const Language& language) {
    const auto shown = ranking.shortlist();
    TextRows rows;
    for (const RankedOption* option : shown) {
        const std::vector<Message> parts = option->describeParts();
        rows.emplace_back(printableName(option->name.text(language)),
                          (parts.empty() ? option->verdict()
                                         : Message::tr("%1 (%2)").arg(option->verdict()).arg(Message::list(parts)))
                              .text(language));
    }
    const Message rest = ranking.describeRest(shown.size());
    return tableOf(ranking.heading(now).text(language), rows) + (rest.empty() ? "" : "  " + rest.text(language) + "\n");
}

std::string toText(const Explanation& explanation, const Tree& tree, const Language& language) {
    std::string text = explanation.headline.text(language) + "\n";
    for (const Message& remark : {explanation.describeLastThought(), explanation.note, explanation.movement}) {
        if (!remark.empty()) {
            text += "  " + remark.text(language) + "\n";
        }
    }
    for (const Reason& reason : explanation.because) {
        text += "  " +
                Message::tr("because  %1: %2").arg(tree.label(reason.node).name).arg(reason.dated()).text(language) +
                "\n";
    }
    for (const StateStay& stay : explanation.states) {
        text += stay.text.text(language) + "\n";
    }
    for (const Ranking& ranking : explanation.choices) {
        text += toText(ranking, explanation.tick, language);
    }
    return text + tableOf(Message::tr("Faults"), explanation.faults, tree, language) +
           tableOf(Message::tr("Passed over"), explanation.passedOver, tree, language) +
           tableOf(Message::tr("Changed at tick %1").arg(explanation.decision.since.value), explanation.changed, tree,
                   language) +
           tableOf(Message::tr("Guessed"), explanation.guesses, tree, language);
}

} // namespace botscope
