#include "app/cli/answer.h"
#include "app/cli/commands.h"
#include "core/analysis/findings.h"
#include "core/json/json.h"

#include <fmt/format.h>

namespace botscope::cli {

Result<void> execute(const FindingsArguments& arguments, Console& console) {
    const auto recording = Recording::open(pathFromUtf8(arguments.recording), console.warnings);
    RETURN_IF_FAILED(recording);
    const std::vector<Finding> findings = findingsOf(**recording);
    if (findings.size() == mostFindings) {
        console.warnings.push_back(warning(Message::tr("only the first %1 findings are listed").arg(mostFindings)));
    }

    Json list = Json::array();
    std::string text = findings.empty() ? "Nothing stands out.\n" : "    From       To  Agent  Kind\n";
    for (const Finding& one : findings) {
        list.push_back({{"kind", findingNames[one.kind]},
                        {"agent", one.agent.valid() ? Json(one.agent.value) : Json()},
                        {"name", one.agent.valid() ? Json(one.name.text()) : Json()},
                        {"from", one.ticks.from.value},
                        {"to", one.ticks.to.value},
                        {"node", one.node.valid() ? Json(one.tree->pathName(one.node)) : Json()},
                        {"text", one.text.text()}});
        text += fmt::format("{:8} {:8} {:>6}  {:12}  {}\n", one.ticks.from.value, one.ticks.to.value,
                            one.agent.valid() ? std::to_string(one.agent.value) : "", findingNames[one.kind],
                            one.text.text());
    }
    return answer({{"findings", list}}, text, {{.recording = **recording, .decisions = true}}, console);
}

} // namespace botscope::cli
