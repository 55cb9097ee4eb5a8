// While one exists, Ctrl+C and a request to terminate let the command end in good order. A second one ends it at once.
#pragma once

#include <stop_token>
#include <thread>

namespace botscope::cli {

class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    static bool asked();
    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    /// A signal's handler may not use a stop source, so this passes the request on.
    std::jthread watcher_;
};

} // namespace botscope::cli
