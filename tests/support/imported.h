// A log that has been read into a recording.
#pragma once

#include "core/analysis/account.h"
#include "core/logs/log_import.h"
#include "tests/support/support.h"

namespace botscope::test {

struct Imported {
    Imported(const std::string& name, std::string_view bytes)
        : log(scratch.write(name, bytes), [] { return std::make_shared<Recording>(); }), result(log.run()) {}

    const Recording& recording() const { return *log.recording(); }
    FramePtr at(int tick) const { return must(recording().requireFrame(tick)); }
    /// Its error and its warnings. Empty if it has neither.
    std::string complaints() const { return (result ? "" : plain(result)) + plain(log.warnings()); }

    Scratch scratch;
    LogImport log;
    Result<void> result;
};

inline std::string whyAt(const Recording& recording, int tick, int agent = 0, const char* notNode = nullptr) {
    const Account account = accountFor(recording, recording.frame(Tick(tick)), AgentId(agent)).value();
    const Tree& tree = *account.tree;
    if (notNode == nullptr) {
        return toText(account.explanation, tree);
    }
    const History history = recording.historyOf(*recording.frame(Tick(tick)), AgentId(agent));
    return explainWhyNot(tree, account.thought, history, tree.findNodes(notNode).at(0)).dated().text();
}

} // namespace botscope::test
