#include "app/cli/commands.h"
#include "app/cli/explanation_report.h"
#include "app/cli/interruption.h"
#include "app/cli/recorded_runs.h"
#include "core/groot/attachment.h"

#include <fmt/format.h>

namespace botscope::cli {
namespace {

Result<void> force(const AttachArguments& arguments, const Tree& tree, groot::Attachment& attachment) {
    groot::NodeHooks hooks;
    for (const auto& [name, succeeds] : arguments.forced) {
        const auto nodes = findNamedNodes(tree, name);
        RETURN_IF_FAILED(nodes);
        if (nodes->size() != 1) {
            return fail(Message::tr("%1 nodes are named \"%2\"; give the end of its path, such as Parent/Node")
                            .arg(nodes->size())
                            .arg(name));
        }
        hooks[nodes->front()] = succeeds ? groot::NodeHook::Succeed : groot::NodeHook::Fail;
    }
    attachment.wish([&](groot::AttachWishes& wishes) { wishes.hooks = hooks; });
    return {};
}

/// Decides when to stop recording.
class Deadline {
public:
    explicit Deadline(const AttachArguments& arguments) : arguments_(arguments) {}

    bool hasPassed(const groot::AttachReport& report) {
        constexpr double longestAbsence = 5;
        // However short the recording is to be, the program gets a moment to answer.
        constexpr double shortestCall = 1;
        const auto now = std::chrono::steady_clock::now();
        const auto since = [&](auto then) { return std::chrono::duration<double>(now - then).count(); };
        if (report.state == groot::AttachReport::State::Attached) {
            attached_ = std::min(attached_, now);
            heard_ = now;
        }
        if (attached_ <= now && arguments_.seconds) {
            return since(attached_) >= *arguments_.seconds;
        }
        const double patience = std::clamp(arguments_.seconds.value_or(longestAbsence), shortestCall, longestAbsence);
        return !arguments_.waits && since(heard_) >= patience;
    }

private:
    const AttachArguments& arguments_;
    /// When it was first attached.
    std::chrono::steady_clock::time_point attached_ = std::chrono::steady_clock::time_point::max();
    std::chrono::steady_clock::time_point heard_ = std::chrono::steady_clock::now();
};

} // namespace

Result<void> execute(const AttachArguments& arguments, Console& console) {
    constexpr std::chrono::milliseconds betweenLooks{10};
    const auto address = groot::Address::parse(arguments.address);
    RETURN_IF_FAILED(address);
    const Interruption interruption;
    groot::Attachment attachment({*address, numberedRecordings(arguments.record), arguments.declarations});
    Deadline deadline(arguments);
    RecordedRuns runs(console);
    groot::AttachReport report;
    Result<void> forced;
    while (!report.finished) {
        std::this_thread::sleep_for(betweenLooks);
        const std::shared_ptr<const Tree> known = report.tree;
        report = attachment.takeReport();
        runs.take(report.progress.begun, report.state == groot::AttachReport::State::Attached);
        if (report.tree != known && forced) {
            forced = force(arguments, *report.tree, attachment);
        }
        if (Interruption::asked() || deadline.hasPassed(report) || !forced) {
            attachment.leave();
        }
    }
    append(console.warnings, inFile(report.progress.warnings, address->text()));
    if (!runs.empty()) {
        const std::int64_t transitions = report.progress.transitions;
        runs.report({{"transitions", transitions}}, fmt::format("Transitions: {}\n", transitions));
    }
    if (!report.progress.errors.empty()) {
        return Errors(report.progress.errors);
    }
    if (runs.empty()) {
        return fail(Message::tr("the program at %1 has left").arg(address->text()));
    }
    return forced;
}

} // namespace botscope::cli
