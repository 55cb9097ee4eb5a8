#include "core/logs/log_warnings.h"

#include "core/base/encoding.h"

namespace botscope {

void LogWarnings::add(Message cause, std::string_view subject) {
    const std::string key = cause.pattern() + std::string(subject);
    if (const auto known = places_.find(key); known != places_.end()) {
        ++kinds_[known->second].count;
    } else if (kinds_.size() < mostKinds) {
        places_.emplace(key, kinds_.size());
        kinds_.push_back({std::move(cause), line, 1});
    } else {
        ++unlisted_;
    }
}

void LogWarnings::addSkipped(std::string_view key, std::string_view json, const Message& detail) {
    constexpr std::size_t longestQuote = 60;
    std::size_t size = std::min(json.size(), longestQuote);
    while (size < json.size() && continuesCharacter(json[size])) {
        ++size;
    }
    Message cause = Message::tr("\"%1\" cannot have %2, so that is skipped").arg(key).arg(json.substr(0, size));
    add(detail.empty() ? cause : Message::tr("%1: %2").arg(cause).arg(detail), key);
}

Diagnostics LogWarnings::all() const {
    Diagnostics warnings;
    for (const Kind& kind : kinds_) {
        Message cause =
            kind.count == 1 ? kind.cause : Message::tr("%1 (and %2 more like it)").arg(kind.cause).arg(kind.count - 1);
        warnings.push_back(warning(std::move(cause), Message::tr("line %1").arg(kind.firstLine)));
    }
    if (unlisted_ > 0) {
        warnings.push_back(warning(Message::tr("further warnings of other kinds: %1").arg(unlisted_)));
    }
    return warnings;
}

Message summaryOf(const Diagnostics& warnings) {
    if (warnings.size() == 1) {
        return warnings.front().message();
    }
    return Message::tr("%1. Further warnings, which Edit's Problems panel lists: %2")
        .arg(warnings.front().message())
        .arg(warnings.size() - 1);
}

} // namespace botscope
