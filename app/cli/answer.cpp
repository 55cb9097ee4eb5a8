#include "app/cli/answer.h"

#include "core/formats/json.h"
#include "core/recording/gaps.h"

namespace botscope::cli {

Result<void> answer(Json document, std::string text, const std::vector<Evidence>& evidence, Console& console) {
    document["missing"] = Json::array();
    for (const auto& [recording, ticks] : evidence) {
        RETURN_IF_FAILED(recording.checkReads());
        const std::string file = toUtf8(recording.file());
        const std::vector<TickRange> gaps = recording.gapsIn(ticks);
        for (const TickRange gap : gaps) {
            document["missing"].push_back({{"file", file}, {"from", gap.from.value}, {"to", gap.to.value}});
        }
        if (!gaps.empty()) {
            text += Message::tr("%1: %2").arg(file).arg(caveatOf(gaps)).text() + "\n";
        }
    }
    console.result(document, text);
    return {};
}

} // namespace botscope::cli
