#include "app/cli/answer.h"

#include "core/json/json.h"
#include "core/recording/gaps.h"

namespace botscope::cli {

Result<void> answer(Json document, std::string text, const std::vector<Evidence>& evidence, Console& console) {
    document["missing"] = Json::array();
    document["caveats"] = Json::array();
    for (const auto& [recording, ticks, decisions] : evidence) {
        RETURN_IF_FAILED(recording.checkReads());
        const std::string file = toUtf8(recording.file());
        const std::vector<TickRange> gaps = recording.gapsIn(ticks);
        for (const TickRange gap : gaps) {
            document["missing"].push_back({{"file", file}, {"from", gap.from.value}, {"to", gap.to.value}});
        }
        std::vector<Message> caveats{caveatOf(gaps)};
        if (const Tick last = recording.lastTick(); recording.cutShort() && ticks.to > last) {
            document["missing"].push_back({{"file", file}, {"from", last.value + 1}, {"to", nullptr}});
            caveats.push_back(
                Message::tr("The recording is cut short, so this covers nothing after tick %1.").arg(last.value));
        }
        if (decisions) {
            caveats.push_back(caveatOnDecisions(recording));
        }
        for (const Message& caveat : caveats) {
            if (!caveat.empty()) {
                const std::string line = Message::tr("%1: %2").arg(file).arg(caveat).text();
                document["caveats"].push_back(line);
                text += line + "\n";
            }
        }
    }
    console.result(document, text);
    return {};
}

} // namespace botscope::cli
