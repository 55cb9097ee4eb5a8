// Reads the fields of one part of a Tiled file, whose numbers may be written as text.
#pragma once

#include "core/base/files.h"
#include "core/json/json.h"
#include "core/map_io/tiled/document.h"

namespace botscope::tiled {

/// A map, a tileset or a template. Its first character tells whether it is XML or JSON.
Result<Json> parseFile(const Path& path);
/// The same, of its text.
Result<Json> parseFile(std::string_view text, const Path& path);

/// After a fault the getters give defaults and only the first fault is kept, so a caller reads on and checks once.
class Element {
public:
    /// The whole file. Its fault goes to `errors`.
    Element(const Json& json, const Path& file, Diagnostics& errors);

    /// A part of this one.
    Element inner(const Json& json) const;
    /// The same, with the place that its faults name beside the line.
    Element named(Message place) const;

    /// Null if absent.
    const Json* find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key) != nullptr; }
    /// Empty if absent.
    std::string text(std::string_view key) const;
    bool flag(std::string_view key) const;
    double number(std::string_view key, double fallback = 0) const;
    Vec2 pair(std::string_view xKey, std::string_view yKey) const { return {number(xKey), number(yKey)}; }
    /// Without a fallback, it is required.
    std::int64_t whole(std::string_view key, std::int64_t least, std::int64_t most,
                       std::optional<std::int64_t> fallback = {}) const;
    const Json::array_t& list(std::string_view key) const;
    Ring points(std::string_view key) const;
    Properties properties() const;
    /// A path that this file gives, which is relative to it.
    Path path(std::string_view key) const;

    Diagnostic remark(Severity severity, Message cause) const;
    void reject(Message cause) const;
    /// Takes on the errors of another file.
    void adopt(const Diagnostics& errors) const;
    bool failed() const { return !errors_->empty(); }

private:
    const Json* json_;
    const Path* file_;
    Diagnostics* errors_;
    Message place_;
};

/// A text without its quotes, and anything else as JSON.
std::string textOf(const Json& value);
/// A number, or a text that holds one.
std::optional<double> numberOf(const Json& value);

/// Reads the list of Tiled 1.2 and later, and the object of names and values before it.
Properties propertiesOf(const Json& json);

} // namespace botscope::tiled
