#include "core/base/diagnostic.h"

#include <algorithm>

namespace botscope {

Message Diagnostic::message() const {
    Message placed = place.empty() ? cause : Message::tr("%1: %2").arg(place).arg(cause);
    return file.empty() ? placed : Message::tr("%1: %2").arg(file).arg(placed);
}

Diagnostic error(Message cause, Message place) {
    return {Severity::Error, std::move(cause), std::move(place)};
}

Diagnostic warning(Message cause, Message place) {
    return {Severity::Warning, std::move(cause), std::move(place)};
}

Errors fail(Message cause, Message place) {
    return Errors(Diagnostics{error(std::move(cause), std::move(place))});
}

Errors cancelled() {
    return fail(Message::tr("the work was cancelled"));
}

Message atLine(int line) {
    return Message::tr("line %1").arg(line);
}

Message atLine(int line, int column) {
    return Message::tr("line %1, column %2").arg(line).arg(column);
}

Message atByte(std::uint64_t offset) {
    return Message::tr("byte %1").arg(offset);
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& one) { return one.severity == Severity::Error; });
}

void append(Diagnostics& to, const Diagnostics& more) {
    to.insert(to.end(), more.begin(), more.end());
}

Diagnostics inFile(Diagnostics diagnostics, const std::string& file) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.file.empty()) {
            diagnostic.file = file;
        }
    }
    return diagnostics;
}

} // namespace botscope
