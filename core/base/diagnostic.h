// Errors and warnings as values: which file, where in it, and the cause.
#pragma once

#include "core/base/id.h"
#include "core/base/message.h"

#include <array>
#include <expected>
#include <optional>
#include <string>
#include <vector>

namespace botscope {

using ObjectId = Id<struct ObjectTag>;

enum class Severity : std::uint8_t { Warning, Error };

/// Where in a file something lies. An empty place means the whole file.
struct Place {
    /// What has no line, or adds to it: "house 12" or "byte 80".
    Message label;
    /// Both count from 1, and are 0 if they are not known.
    int line = 0;
    int column = 0;
    /// The XML attribute that is at fault, which may be one that is missing. It is empty if the whole element is meant.
    std::string attribute;

    Place() = default;
    Place(Message words) : label(std::move(words)) {}

    Place inAttribute(std::string_view name) const;
    /// "line 3, column 7" or "house 12". The attribute is left to the cause.
    Message message() const;
    bool operator==(const Place&) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Message cause;
    Place place;
    std::string file;
    /// The map object that a problems list leads to.
    ObjectId object;
    /// A gap in the map that it leads to instead: x and y of one side, and of the other.
    std::optional<std::array<double, 4>> gap;

    /// File, place and cause in one line.
    Message message() const;
};

using Diagnostics = std::vector<Diagnostic>;

/// A value, or the errors that prevented it. Warnings travel beside it, in a list that the caller passes in.
template <class T>
using Result = std::expected<T, Diagnostics>;
using Errors = std::unexpected<Diagnostics>;

Diagnostic error(Message cause, Place place = {});
Diagnostic warning(Message cause, Place place = {});
Errors fail(Message cause, Place place = {});
/// Passes on the errors of a result of another type.
template <class T>
Errors fail(const Result<T>& failed) {
    return Errors(failed.error());
}

/// Leaves a function that gives a Result, with the errors of `result` if that has failed.
#define RETURN_IF_FAILED(result)                                                                                       \
    do {                                                                                                               \
        if (const auto& triedResult = (result); !triedResult) {                                                        \
            return botscope::fail(triedResult);                                                                        \
        }                                                                                                              \
    } while (false)

/// What work gives that was asked to stop, because nobody wants its result any more.
Errors cancelled();

Place atLine(int line, int column = 0);
Message atByte(std::uint64_t offset);

bool hasErrors(const Diagnostics& diagnostics);
void append(Diagnostics& to, const Diagnostics& more);
/// Names the file in each diagnostic that has none yet.
Diagnostics inFile(Diagnostics diagnostics, const std::string& file);

/// The result, with the file named in those of its errors that have none yet.
template <class T>
Result<T> inFile(Result<T> result, const std::string& file) {
    if (!result) {
        result.error() = inFile(std::move(result.error()), file);
    }
    return result;
}

/// Runs a reader that takes a list for its warnings, and names the file in all that it reports.
auto namingFile(const std::string& file, Diagnostics& warnings, const auto& read) {
    Diagnostics own;
    auto result = read(own);
    append(warnings, inFile(std::move(own), file));
    return inFile(std::move(result), file);
}

} // namespace botscope
