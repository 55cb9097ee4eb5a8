// Reads the JSON Lines log that any game can print.
#pragma once

#include "core/logs/log_reader.h"
#include "core/logs/log_timeline.h"
#include "core/logs/log_world.h"

namespace botscope {

/// How a log reaches us, which decides what it means when its time goes back.
enum class LogFeed : std::uint8_t {
    /// An error.
    Whole,
    /// Another run, if a header comes first; otherwise an error.
    Followed,
    /// Another run, if a header comes first or it goes far back; otherwise the line is skipped.
    Live,
};

class JsonLogReader final : public LogReader {
public:
    /// `start` is the first part of the log, from which it learns the keys, the kinds and the size of the world, so
    /// that the first frames need no scene of their own. It is then given to `read` too, and may be empty.
    JsonLogReader(std::string_view start, const Path& file, LogFeed feed, FrameSink sink);

    Result<std::size_t> read(std::string_view bytes, bool atEnd) override;
    Result<void> flush() override;
    Message place() const override { return Message::tr("line %1").arg(warnings_.line); }
    Diagnostics warnings() const override { return warnings_.all(); }

    // What a live game has said.
    bool hasHeader() const { return scene_ != nullptr; }
    bool allowsControl() const { return scene_ && scene_->header().allowsControl; }
    /// Whether it says when a tick is whole.
    bool marksEnds() const { return marksEnds_; }
    /// The tick, by the game's count, at whose end it has last said that it waits. Nothing once it has gone on.
    std::optional<Tick> waitsAt() const { return waitsAt_; }
    std::vector<Offer> offersOf(AgentId agent) const { return world_ ? world_->offersOf(agent) : std::vector<Offer>(); }
    /// Over all of its runs.
    std::int64_t droppedTicks() const { return droppedTicks_; }

private:
    /// A fault in a tree or a map has a place of its own within the line.
    Errors here(const Diagnostics& errors) const { return fail(errors.front().message(), place()); }
    const LogLine* parse(std::string_view text, LogWarnings& warnings);
    Result<void> take(std::string_view text);
    Result<void> takeHeader(std::string_view text);
    void lookAhead(std::string_view lines);
    Result<void> takeLine(const LogLine& line);
    Result<void> beginAnotherRun();
    Result<void> advanceTo(const LogTimeline::Moment& moment, int gap);
    Result<void> send(const LogTimeline::Moment& ahead);

    LogOrigin origin_;
    LogFeed feed_;
    FrameSink sink_;
    /// Until the first header has come.
    std::string start_;
    LogWarnings warnings_;
    LogLineParser parser_;
    /// Whether the last line ended in a CR, which an LF may belong to.
    bool afterReturn_ = false;

    std::unique_ptr<LogScene> scene_;
    LogIds ids_;
    std::optional<LogWorld> world_;
    /// Whether there has been no line since the header.
    bool fresh_ = false;

    LogTimeline timeline_;
    /// Of the next frame.
    std::optional<Tick> next_;
    /// What its lines have said of its time. Nothing while there are no lines for it.
    std::optional<LogTimeline::Moment> open_;
    /// The ticks that were dropped since the last line with a tick or a time.
    int gap_ = 0;
    std::int64_t droppedTicks_ = 0;
    bool marksEnds_ = false;
    std::optional<Tick> waitsAt_;
};

} // namespace botscope
