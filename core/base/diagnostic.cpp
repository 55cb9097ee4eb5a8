#include "core/base/diagnostic.h"

#include <algorithm>

namespace botscope {

Place Place::inAttribute(std::string_view name) const {
    Place place = *this;
    place.attribute = name;
    return place;
}

Message Place::message() const {
    if (line == 0) {
        return label;
    }
    Message numbers =
        column == 0 ? Message::tr("line %1").arg(line) : Message::tr("line %1, column %2").arg(line).arg(column);
    return label.empty() ? numbers : Message::list({numbers, label});
}

Message Diagnostic::message() const {
    const Message where = place.message();
    Message placed = where.empty() ? cause : Message::tr("%1: %2").arg(where).arg(cause);
    return file.empty() ? placed : Message::tr("%1: %2").arg(file).arg(placed);
}

Diagnostic error(Message cause, Place place) {
    return {Severity::Error, std::move(cause), std::move(place)};
}

Diagnostic warning(Message cause, Place place) {
    return {Severity::Warning, std::move(cause), std::move(place)};
}

Errors fail(Message cause, Place place) {
    return Errors(Diagnostics{error(std::move(cause), std::move(place))});
}

Errors cancelled() {
    return fail(Message::tr("the work was cancelled"));
}

Place atLine(int line, int column) {
    Place place;
    place.line = line;
    place.column = column;
    return place;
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
