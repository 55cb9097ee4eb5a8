#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace botscope::cli {

namespace {

std::atomic<bool> signalled = false; // NOLINT(*-non-const-global-variables): a handler can reach nothing else.

void onSignal(int number) {
    signalled = true;
    std::signal(number, SIG_DFL);
}

} // namespace

Interruption::Interruption()
    : watcher_([this](const std::stop_token& stop) {
          using namespace std::chrono_literals;
          while (!stop.stop_requested() && !signalled) {
              std::this_thread::sleep_for(10ms);
          }
          source_.request_stop();
      }) {
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
}

Interruption::~Interruption() {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

bool Interruption::asked() {
    return signalled;
}

} // namespace botscope::cli
