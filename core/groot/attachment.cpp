#include "core/groot/attachment.h"

namespace botscope::groot {

namespace {

using State = AttachReport::State;

std::chrono::steady_clock::time_point now() {
    return std::chrono::steady_clock::now();
}

/// A snapshot of the statuses holds before these changes too, for the nodes that they leave alone.
std::vector<std::uint16_t> runningThroughout(std::vector<std::uint16_t> running,
                                             std::initializer_list<const Batch*> batches) {
    std::set<std::int64_t> changed;
    for (const Batch* batch : batches) {
        std::ranges::transform(batch->changes, std::inserter(changed, changed.end()), &StatusChange::uid);
    }
    std::erase_if(running, [&](std::uint16_t uid) { return changed.contains(uid); });
    return running;
}

} // namespace

Attachment::Attachment(AttachOptions options)
    : options_(std::move(options)),
      recorder_(options_.makeRecording),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

AttachReport Attachment::takeReport() {
    const std::scoped_lock lock(mutex_);
    AttachReport report = report_;
    report_.progress.begun.clear();
    append(report.progress.warnings, warnings_);
    return report;
}

void Attachment::wish(const std::function<void(AttachWishes&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(report_.wishes);
}

void Attachment::publish(State state, Message trouble) {
    RecordingProgress progress = recorder_.takeProgress();
    const std::scoped_lock lock(mutex_);
    report_.state = state;
    report_.trouble = std::move(trouble);
    report_.wishes.paused = report_.wishes.paused || progress.hasTripped;
    progress.begun.insert(progress.begun.begin(), report_.progress.begun.begin(), report_.progress.begun.end());
    report_.progress = std::move(progress);
    report_.installed = program_ ? program_->hooks.installed() : NodeHooks();
    report_.stoppedAt = program_ && state != State::Lost ? program_->hooks.stoppedAt() : NodeId();
}

void Attachment::warnOnce(Message cause) {
    const std::scoped_lock lock(mutex_);
    addWarningOnce(warnings_, std::move(cause));
}

void Attachment::run(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds betweenCalls{20};
    using enum Trouble::Kind;
    Trouble trouble{NobodyListens};
    while (trouble.kind != Fatal && trouble.kind != Stopped) {
        auto link = Link::open(options_.address);
        if (!link) {
            trouble = {Fatal, link.error().front().cause};
            break;
        }
        std::optional<Conversation> conversation;
        conversation.emplace(std::move(*link), options_.address, options_.patience, stop, [&](const Trouble& looming) {
            if (!conversation->publisher().empty()) {
                publish(State::Slow);
                warnOnce(Message::tr(
                    "the program has been slow to answer, so its blackboard has not been sampled throughout"));
            } else if (trouble.text.empty() || looming.kind != NobodyListens) {
                publish(program_ ? State::Lost : State::Calling, looming.text);
            }
        });
        const Trouble before = std::exchange(trouble, converse(*conversation, stop).error());
        const bool hasAnswered = !conversation->publisher().empty();
        if (trouble.kind == Fatal || stop.stop_requested()) {
            // A stop without a text has come between two requests, and so has cut off no reply.
            part(*conversation, trouble.kind == Stopped && trouble.text.empty());
            trouble.kind = trouble.kind == Fatal ? Fatal : Stopped;
        } else if (trouble.kind != Restarted) {
            // That the program has left says more than that nothing listens.
            trouble = trouble.kind == NobodyListens && program_ && !before.text.empty() ? before : trouble;
            publish(program_ ? State::Lost : State::Calling, trouble.text);
            if (trouble.kind == Silent && hasAnswered) {
                warnOnce(trouble.text);
            }
            std::this_thread::sleep_for(hasAnswered ? betweenCalls : 10 * betweenCalls);
        }
    }
    recorder_.finish();
    publish(State::Lost, trouble.text);
    const std::scoped_lock lock(mutex_);
    if (report_.progress.errors.empty() && !trouble.text.empty() && (trouble.kind == Fatal || !program_)) {
        report_.progress.errors = {error(trouble.text)};
    }
    report_.finished = true;
}

Answer<void> Attachment::converse(Conversation& conversation, const std::stop_token& stop) {
    // At this pace, the library's store overflows only beyond 200,000 transitions a second.
    constexpr std::chrono::milliseconds betweenRounds{5};
    RETURN_IF_TROUBLED(greet(conversation));
    while (!stop.stop_requested()) {
        RETURN_IF_TROUBLED(obey(conversation));
        const auto count = fetch(conversation);
        RETURN_IF_TROUBLED(count);
        publish(State::Attached);
        if (const std::scoped_lock lock(mutex_); !report_.progress.errors.empty()) {
            return std::unexpected(Trouble{Trouble::Kind::Fatal});
        }
        if (*count < keptChanges / 4) {
            std::this_thread::sleep_for(betweenRounds);
        }
    }
    return std::unexpected(Trouble{Trouble::Kind::Stopped});
}

Answer<void> Attachment::greet(Conversation& conversation) {
    const auto xml = conversation.require(Request::Tree);
    RETURN_IF_TROUBLED(xml);
    if (!program_ || program_->publisher != conversation.publisher()) {
        return beginProgram(conversation, *xml);
    }
    // A reply may have been lost with the old connection, and so may the news of a stop.
    program_->hasLostChanges = true;
    program_->hookedAt = now();
    RETURN_IF_TROUBLED(program_->hooks.removeLeftovers(conversation));
    return {};
}

Answer<void> Attachment::beginProgram(Conversation& conversation, const std::string& xml) {
    auto tree = readBtLogTree(xml, options_.address.text(), options_.declarations);
    if (!tree) {
        return std::unexpected(Trouble::malformed(tree.error()));
    }
    Program program{conversation.publisher(), xml, Hooks(tree->uids)};
    for (const BtLogTree::Blackboard& board : tree->blackboards) {
        program.blackboardNames += (program.blackboardNames.empty() ? "" : ";") + board.name;
    }
    RETURN_IF_TROUBLED(conversation.require(Request::Recording, "start"));
    program.knownAt = now();
    program.hookedAt = now();
    const auto leftovers = program.hooks.removeLeftovers(conversation);
    RETURN_IF_TROUBLED(leftovers);
    if (*leftovers > 0) {
        warnOnce(Message::tr("the program had hooks of another debugger, which were removed: %1").arg(*leftovers));
    }
    const bool hasSameTree = program_ && program_->xml == xml;
    program_ = std::move(program);
    {
        const std::scoped_lock lock(mutex_);
        report_.tree = tree->tree;
        report_.wishes = {.hooks = std::move(report_.wishes.hooks)};
        std::erase_if(report_.wishes.hooks,
                      [&](const auto& entry) { return !hasSameTree || entry.second != NodeHook::Break; });
    }
    recorder_.beginRun(std::move(*tree));
    return {};
}

Answer<void> Attachment::obey(Conversation& conversation) {
    std::unique_lock lock(mutex_);
    AttachWishes wishes = report_.wishes;
    report_.wishes.resume.reset();
    lock.unlock();

    Hooks& hooks = program_->hooks;
    if (wishes.paused) {
        wishes.hooks[Tree::root] = NodeHook::Break;
    }
    const NodeId stoppedAt = hooks.stoppedAt();
    // A result is given before its breakpoint can go, and a pause is in place before the program runs into it.
    const bool resumesFirst = wishes.resume && isFinished(*wishes.resume);
    if (resumesFirst) {
        RETURN_IF_TROUBLED(hooks.resume(conversation, *wishes.resume));
    }
    RETURN_IF_TROUBLED(hooks.update(conversation, wishes.hooks));
    constexpr std::chrono::seconds longestSubscribing{2};
    if (hooks.installed() == wishes.hooks) {
        program_->hookedAt = now();
    } else if (now() - program_->hookedAt > longestSubscribing) {
        warnOnce(Message::tr("the program cannot be stopped, since its second port, %1, cannot be reached")
                     .arg(options_.address.port + 1));
    }
    if (wishes.resume && !resumesFirst && stoppedAt.valid() && hooks.stoppedAt() == stoppedAt) {
        RETURN_IF_TROUBLED(hooks.resume(conversation, *wishes.resume));
    }
    return {};
}

Answer<Batch> Attachment::askForChanges(Conversation& conversation) {
    const Time asked = now();
    const auto payload = conversation.require(Request::Changes);
    RETURN_IF_TROUBLED(payload);
    auto changes = parseChanges(*payload);
    if (!changes) {
        return std::unexpected(Trouble::malformed(changes.error()));
    }
    Batch batch{.changes = std::move(*changes),
                .forced = program_->hooks.takeForced(),
                .isHeld = program_->hooks.stoppedAt().valid()};
    batch.followsLoss = batch.changes.size() == keptChanges;
    // The two clocks may drift apart, so each change ties them together anew.
    batch.completeUntil =
        program_->knownTime + std::chrono::duration_cast<std::chrono::microseconds>(asked - program_->knownAt).count();
    if (!batch.changes.empty()) {
        program_->knownTime = batch.changes.back().microseconds;
        program_->knownAt = now();
        batch.completeUntil = program_->knownTime;
    }
    return batch;
}

Answer<void> Attachment::addSample(Conversation& conversation, Batch& batch) {
    constexpr std::chrono::milliseconds betweenSamples{15};
    // The program spends no more than a tenth of its time on them.
    constexpr int restsForEachSample = 10;
    const Time asked = now();
    const bool hasJustStopped = batch.isHeld && !batch.changes.empty();
    if (asked < program_->nextSample && !hasJustStopped) {
        return {};
    }
    auto reply = conversation.ask(Request::Blackboards, program_->blackboardNames);
    RETURN_IF_TROUBLED(reply);
    program_->nextSample = asked + std::max<Time::duration>(betweenSamples, restsForEachSample * (now() - asked));
    if (reply->refusal) {
        warnOnce(Message::tr("its blackboard cannot be read: %1").arg(*reply->refusal));
    } else {
        batch.blackboards = std::move(reply->payload);
    }
    return {};
}

Answer<std::size_t> Attachment::fetch(Conversation& conversation) {
    auto first = askForChanges(conversation);
    RETURN_IF_TROUBLED(first);
    first->followsLoss = std::exchange(program_->hasLostChanges, false) || first->followsLoss;
    std::vector<Batch> batches{std::move(*first)};
    if (batches.front().followsLoss || !std::exchange(program_->areStatusesKnown, true)) {
        const auto statuses = conversation.require(Request::Statuses);
        RETURN_IF_TROUBLED(statuses);
        const auto running = parseRunning(*statuses);
        if (!running) {
            return std::unexpected(Trouble::malformed(running.error()));
        }
        auto second = askForChanges(conversation);
        RETURN_IF_TROUBLED(second);
        batches.front().running = runningThroughout(*running, {&batches.front(), &*second});
        second->running = second->followsLoss ? batches.front().running : std::nullopt;
        batches.push_back(std::move(*second));
    }
    // The changes are recorded even if the program leaves before it has given its blackboard.
    const Answer<void> sampled = addSample(conversation, batches.front());
    const std::size_t count = batches.back().changes.size();
    for (Batch& batch : batches) {
        program_->hasLostChanges = program_->hasLostChanges || !recorder_.add(std::move(batch));
    }
    RETURN_IF_TROUBLED(sampled);
    return count;
}

void Attachment::part(Conversation& conversation, bool isAnswering) {
    if (!program_) {
        return;
    }
    conversation.beginToLeave();
    const bool hadHooks = !program_->hooks.installed().empty();
    program_->hooks.removeAll(conversation);
    if (isAnswering) {
        std::ignore = fetch(conversation);
    }
    if (!hadHooks && conversation.publisher().empty()) {
        return;
    }
    const auto confirmed = conversation.ask(Request::Recording, "stop");
    if (!confirmed && hadHooks && confirmed.error().kind == Trouble::Kind::Silent) {
        warnOnce(Message::tr("the program has not confirmed that its hooks are removed; it switches them off itself "
                             "after 5 s without a debugger"));
    }
}

} // namespace botscope::groot
