#include "app/cli/console.h"

#include "core/base/printable.h"
#include "core/json/json.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace botscope::cli {
namespace {

void tell(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::cerr << "botscope: " << wordFor(diagnostic.severity) << ": " << printable(diagnostic.message().text())
                  << '\n';
    }
}

} // namespace

std::string_view wordFor(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

void Console::result(const Json& document, const std::string& text) {
    print(json ? toJsonText(document) + "\n" : text);
}

void Console::print(const std::string& text) {
    flushWarnings();
    // In JSON, what is spelled out reads back as it was.
    (outputIsTaken ? std::cerr : std::cout) << printable(text) << std::flush;
}

void Console::flushWarnings() {
    tell(std::exchange(warnings, {}));
}

void Console::errors(const Diagnostics& errors) {
    flushWarnings();
    tell(errors);
}

void Console::progress(const std::string& text) {
    if (isatty(fileno(stderr)) != 0) {
        std::cerr << "\r\x1B[K" << text << std::flush;
    }
}

} // namespace botscope::cli
