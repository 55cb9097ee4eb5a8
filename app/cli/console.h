// Where a subcommand's words go: results to standard output, diagnostics and progress to standard error.
#pragma once

#include "core/base/diagnostic.h"

#include <nlohmann/json_fwd.hpp>

namespace botscope::cli {

class Console {
public:
    /// Whether results are wanted as one JSON document.
    bool json = false;
    /// Whether a file is written to standard output. Results then go to standard error, so as not to end up in it.
    bool outputIsTaken = false;
    /// Readers add to these. They are printed before a result or an error.
    Diagnostics warnings;

    /// Prints whichever of the two forms was asked for.
    void result(const nlohmann::ordered_json& document, const std::string& text);
    /// A result that has the form which was asked for.
    void print(const std::string& text);
    void flushWarnings();
    void errors(const Diagnostics& errors);
    /// Replaces the last progress line, on a terminal only. An empty text clears it.
    static void progress(const std::string& text);
};

/// "error" or "warning".
std::string_view wordFor(Severity severity);

} // namespace botscope::cli
