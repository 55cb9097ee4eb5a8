#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "core/analysis/agent_lookup.h"
#include "core/analysis/search.h"
#include "core/json/json.h"
#include "core/recording/gaps.h"

#include <fmt/core.h>

namespace botscope::cli {

Result<void> execute(const FindArguments& arguments, Console& console) {
    const auto recording = Recording::open(pathFromUtf8(arguments.recording), console.warnings);
    RETURN_IF_FAILED(recording);
    AgentId agent;
    if (!arguments.agent.empty()) {
        const auto meant = inFile(findAgent(**recording, arguments.agent), arguments.recording);
        RETURN_IF_FAILED(meant);
        agent = *meant;
    }
    auto found = findMatches(**recording, {arguments.expression, agent});
    if (!found) {
        found.error().front().place = Message::tr("the expression");
        return fail(found);
    }
    if (found->stoppedAt) {
        console.warnings.push_back(warning(Message::tr("the search stopped at tick %1, with more than %2 matches")
                                               .arg(found->stoppedAt->value)
                                               .arg(mostMatches)));
    }
    const bool coversAll =
        (*recording)->gapsIn().empty() && (!found->restOnDecisions || caveatOnDecisions(**recording).empty());
    const char* nothing = coversAll ? "It holds at no tick.\n" : "It holds nowhere in what was recorded.\n";
    Json matches = Json::array();
    std::string text = found->all.empty() ? nothing : "";
    for (const auto& [who, ticks] : found->all) {
        if (console.json) {
            matches.push_back({{"agent", who.value},
                               {"name", found->names.at(who).text()},
                               {"from", ticks.from.value},
                               {"to", ticks.to.value}});
        } else {
            const std::string when = ticks.count() == 1
                                         ? fmt::format("tick {}", ticks.from.value)
                                         : fmt::format("ticks {} to {}", ticks.from.value, ticks.to.value);
            text += fmt::format("{:<10} {}\n", found->names.at(who).text(), when);
        }
    }
    return answer({{"matches", std::move(matches)}}, std::move(text), {{**recording, {}, found->restOnDecisions}},
                  console);
}

} // namespace botscope::cli
