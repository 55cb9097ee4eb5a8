#include "core/live/listener.h"

#include "core/base/mapped.h"

namespace botscope {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

struct Listener::Connection {
    explicit Connection(const MakeRecording& makeRecording)
        : recorder(makeRecording), reader({}, "live", LogFeed::Live, [this](FramePtr frame) {
              stored = recorder.add(std::move(frame));
              return stored;
          }) {}

    LogRecorder recorder;
    /// Fails if the disk has.
    Result<void> stored;
    JsonLogReader reader;
    GameControl control;
    /// What has come after the last line break.
    std::string waiting;
    /// Why it was ended, if that was for what the game sent.
    Diagnostics faults;
    SteadyClock::time_point opened = SteadyClock::now();
    SteadyClock::time_point heard = opened;
    /// When the limit on the rate lets it read on.
    SteadyClock::time_point due = opened;
    SteadyClock::time_point published;
    std::int64_t droppedAsPublished = 0;
};

Listener::Listener(ListenOptions options, TcpPort port)
    : options_(std::move(options)),
      port_(std::move(port)),
      address_(options_.address + ":" + std::to_string(port_->port())),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

Result<std::unique_ptr<Listener>> Listener::open(ListenOptions options) {
    auto port = TcpPort::open(options.address, options.port);
    RETURN_IF_FAILED(port);
    return std::unique_ptr<Listener>(new Listener(std::move(options), std::move(*port)));
}

ListenerReport Listener::takeReport() {
    const std::scoped_lock lock(mutex_);
    attendedAt_ = SteadyClock::now();
    ListenerReport report = report_;
    report.paused = report.connected && report.allowsControl && wishes_.paused;
    report_.begun.clear();
    report_.ended.clear();
    return report;
}

void Listener::focusOn(AgentId agent) {
    const std::scoped_lock lock(mutex_);
    focus_ = agent;
}

void Listener::wish(const std::function<void(ControlWishes&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(wishes_);
}

void Listener::run(const std::stop_token& stop) {
    Result<bool> served = false;
    while (!stop.stop_requested() && served && !(options_.once && *served)) {
        if (port_->hasNext(50ms)) {
            port_->takeNext();
            served = serve(stop);
        }
    }
    port_.reset();
    const std::scoped_lock lock(mutex_);
    report_.errors = served ? Diagnostics() : served.error();
    report_.finished = true;
}

Result<bool> Listener::serve(const std::stop_token& stop) {
    wish([](ControlWishes& wishes) { wishes = {.breakpoints = std::move(wishes.breakpoints)}; });
    Connection connection(options_.makeRecording);
    while (!stop.stop_requested() && read(connection)) {
        answer(connection);
        publish(connection, true);
    }
    port_->hangUp();
    if (connection.faults.empty() && !stop.stop_requested()) {
        const auto used = connection.reader.read(connection.waiting, true);
        if (!used) {
            connection.faults = used.error();
        } else if (*used < connection.waiting.size()) {
            connection.faults = {
                warning(Message::tr("its last entry is cut off, and is left out"), connection.reader.place())};
        }
    }
    if (connection.stored) {
        std::ignore = connection.reader.flush(); // A failure of the disk is in `stored`.
    }
    const Result<void> finished = connection.recorder.finish();
    publish(connection, false);
    RETURN_IF_FAILED(connection.stored);
    RETURN_IF_FAILED(finished);
    return connection.recorder.recording() != nullptr;
}

bool Listener::read(Connection& connection) {
    constexpr auto patience = 5ms;
    // A game that does not mark the ends of its ticks has said all about the last one after this.
    constexpr auto quiet = 50ms;
    constexpr auto longestWaitForHeader = 5s;
    constexpr auto longestSilenceBesideAnother = 3s;
    const auto giveUp = [&](Message cause) {
        connection.faults = {error(std::move(cause), connection.reader.place())};
        return false;
    };

    std::this_thread::sleep_until(connection.due);
    const std::size_t before = connection.waiting.size();
    const bool isOpen = port_->receive(connection.waiting, patience);
    const auto now = SteadyClock::now();
    const std::string_view arrived = std::string_view(connection.waiting).substr(before);
    if (!arrived.empty()) {
        connection.heard = now;
        const std::chrono::duration<double> owed(static_cast<double>(arrived.size()) /
                                                 (mostLiveMebibytesASecond * mebibyte));
        connection.due =
            std::max(connection.due, now - quiet) + std::chrono::duration_cast<SteadyClock::duration>(owed);
    }
    Result<void> taken;
    if (arrived.find_first_of("\r\n") != std::string_view::npos) {
        const auto used = connection.reader.read(connection.waiting, false);
        connection.waiting.erase(0, used.value_or(0));
        taken = outcomeOf(used);
    } else if (now - connection.heard >= quiet && connection.waiting.empty() && !connection.reader.marksEnds()) {
        taken = connection.reader.flush();
    }
    if (!taken) {
        connection.faults = taken.error();
        return false;
    }
    if (connection.waiting.size() > longestLiveLineMebibytes * mebibyte) {
        return giveUp(Message::tr("a line may have %1 MiB at most").arg(longestLiveLineMebibytes));
    }
    if (!connection.reader.hasHeader() && now - connection.opened > longestWaitForHeader) {
        return giveUp(Message::tr("no header has come in %1 s").arg(longestWaitForHeader.count()));
    }
    const bool isHeld = connection.reader.allowsControl() && connection.reader.waitsAt();
    if (!isHeld && now - connection.heard > longestSilenceBesideAnother && port_->hasNext()) {
        return giveUp(Message::tr("it has been silent for %1 s, and another game waits")
                          .arg(longestSilenceBesideAnother.count()));
    }
    return isOpen;
}

void Listener::answer(Connection& connection) {
    constexpr auto longestNeglect = 2s;
    if (!connection.reader.allowsControl()) {
        return;
    }
    std::unique_lock lock(mutex_);
    ControlWishes wishes = wishes_;
    wishes_.changes.clear();
    const auto now = SteadyClock::now();
    const bool isAttended = now - attendedAt_ < longestNeglect;
    wishes_.paused = wishes_.paused && isAttended;
    lock.unlock();

    const std::optional<Tick> waitsAt = connection.reader.waitsAt();
    const std::shared_ptr<Recording>& recording = connection.recorder.recording();
    if (waitsAt && recording && connection.control.trips(wishes.breakpoints, *recording, *waitsAt)) {
        const auto stopHere = [tick = *waitsAt](ControlWishes& own) {
            own.paused = true;
            own.stepTo = tick;
        };
        stopHere(wishes);
        wish(stopHere);
    }
    if (const std::string lines = connection.control.linesFor(wishes, waitsAt, isAttended, now); !lines.empty()) {
        port_->send(lines);
    }
}

void Listener::publish(Connection& connection, bool connected) {
    constexpr auto betweenReports = 20ms;
    std::vector<std::shared_ptr<Recording>> begun = connection.recorder.takeBegun();
    const auto now = SteadyClock::now();
    if (connected && begun.empty() && now - connection.published < betweenReports) {
        return;
    }
    connection.published = now;
    const JsonLogReader& reader = connection.reader;
    Diagnostics warnings = reader.warnings();
    for (const Diagnostic& fault : connection.faults) {
        const bool isCause = fault.severity == Severity::Error;
        warnings.insert(warnings.begin(),
                        isCause ? warning(Message::tr("the connection was ended: %1").arg(fault.message())) : fault);
    }
    const bool anotherWaits = connected && port_->hasNext();

    const std::scoped_lock lock(mutex_);
    std::ranges::move(begun, std::back_inserter(report_.begun));
    report_.connected = connected && reader.hasHeader();
    report_.allowsControl = reader.allowsControl();
    report_.anotherWaits = anotherWaits;
    report_.offers = connected && reader.allowsControl() ? reader.offersOf(focus_) : std::vector<Offer>();
    report_.droppedTicks += reader.droppedTicks() - std::exchange(connection.droppedAsPublished, reader.droppedTicks());
    report_.warnings = std::move(warnings);
    if (!connected) {
        append(report_.ended, report_.warnings);
    }
}

} // namespace botscope
