#include "core/behavior/trace.h"

namespace botscope {

Message nameOf(Status status) {
    switch (status) {
    case Status::Running:
        return Message::tr("running");
    case Status::Success:
        return Message::tr("succeeded");
    case Status::Failure:
        return Message::tr("failed");
    case Status::Skipped:
        return Message::tr("skipped");
    case Status::Halted:
        return Message::tr("halted");
    case Status::Idle:
        break;
    }
    return Message::tr("not ticked");
}

void Trace::dropUnusedTexts(std::span<const Value> values) {
    if (texts.empty()) {
        return;
    }
    Texts used;
    for (const Value& value : values) {
        if (value.type == ValueType::Text) {
            used.copy(texts, keyOfText(value));
        }
    }
    texts = std::move(used);
}

} // namespace botscope
