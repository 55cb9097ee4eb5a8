#include "core/logs/json_log_reader.h"

#include "core/base/text.h"

#include <utility>

namespace botscope {

namespace {

/// Up to the next CR or LF, which is left out. Nothing if there is none.
std::optional<std::string_view> takeUpToBreak(std::string_view& bytes) {
    // In stretches, so that a log with only one kind of break is not searched to its end for the other.
    constexpr std::size_t stretch = 1024;
    for (std::size_t from = 0; from < bytes.size(); from += stretch) {
        const std::string_view part = bytes.substr(from, stretch);
        const std::size_t feed = part.find('\n');
        const std::size_t end = std::min(feed, part.substr(0, feed).find('\r'));
        if (end != std::string_view::npos) {
            return std::exchange(bytes, bytes.substr(from + end + 1)).substr(0, from + end);
        }
    }
    return std::nullopt;
}

std::string_view cleaned(std::string_view line) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return trimmed(line.substr(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
}

} // namespace

JsonLogReader::JsonLogReader(std::string_view start, const Path& file, LogFeed feed, FrameSink sink)
    : origin_{file, feed != LogFeed::Live}, feed_(feed), sink_(std::move(sink)), start_(start) {}

Result<std::size_t> JsonLogReader::read(std::string_view bytes, bool atEnd) {
    const std::string_view all = bytes;
    while (const auto text = takeUpToBreak(bytes)) {
        const bool endsInReturn = all[all.size() - bytes.size() - 1] == '\r';
        if (std::exchange(afterReturn_, endsInReturn) && text->empty() && !endsInReturn) {
            continue;
        }
        RETURN_IF_FAILED(take(cleaned(*text)));
        ++warnings_.line;
    }
    const std::string_view last = cleaned(bytes);
    LogWarnings toldWhenTaken;
    if (!atEnd || (last.starts_with('{') && parse(last, toldWhenTaken) == nullptr)) {
        return all.size() - bytes.size();
    }
    RETURN_IF_FAILED(take(last));
    afterReturn_ = afterReturn_ && bytes.empty();
    return all.size();
}

const LogLine* JsonLogReader::parse(std::string_view text, LogWarnings& warnings) {
    static constexpr LogDialect beforeHeader;
    return parser_.parse(text, scene_ ? scene_->header().dialect : beforeHeader, warnings);
}

Result<void> JsonLogReader::take(std::string_view text) {
    constexpr std::uint64_t latestHeader = 1000;
    if (text.empty()) {
        return {};
    }
    const LogLine* line = parse(text, warnings_);
    // A game may print before it logs. A connection that does not start with a header is something else, such as a
    // browser.
    const bool mustBeHeader = !scene_ && (line != nullptr || feed_ == LogFeed::Live || warnings_.line >= latestHeader ||
                                          text.contains(jsonLogFormat));
    if (mustBeHeader || (line != nullptr && line->isHeader)) {
        return takeHeader(text);
    }
    if (line == nullptr) {
        warnings_.add(Message::tr("it is not one JSON object, and is skipped"));
        return {};
    }
    return takeLine(*line);
}

Result<void> JsonLogReader::takeHeader(std::string_view text) {
    auto header = LogHeader::read(text, origin_, warnings_);
    if (!header) {
        return here(header.error());
    }
    RETURN_IF_FAILED(flush());
    const std::unique_ptr<LogScene> earlierScene =
        std::exchange(scene_, std::make_unique<LogScene>(std::move(*header), warnings_));
    const std::optional<LogWorld> earlierWorld = std::move(world_);
    world_.emplace(*scene_, ids_);
    if (earlierScene && !earlierScene->header().exact && !scene_->header().exact) {
        world_->takeOver(*earlierWorld);
    } else {
        ids_.forgetThings();
    }
    fresh_ = true;
    lookAhead(std::exchange(start_, {}));
    return {};
}

/// Gives the lines after the first header to a world of their own, which lets the scene grow.
void JsonLogReader::lookAhead(std::string_view lines) {
    if (scene_->header().exact) {
        return;
    }
    const LogWarnings told = warnings_;
    LogIds ids;
    LogWorld scout(*scene_, ids);
    LogTimeline timeline;
    Tick tick;
    int headers = 0;
    while (const auto text = takeUpToBreak(lines)) {
        const LogLine* line = parse(cleaned(*text), warnings_);
        headers += line != nullptr && line->isHeader ? 1 : 0;
        if (headers > 1) {
            break;
        }
        if (line == nullptr || line->isLost || (!line->tick && !line->seconds)) {
            continue;
        }
        if (const auto moment = timeline.place(*line, line->gap, scene_->draft().rate, warnings_)) {
            if (const Tick last = std::exchange(tick, moment->tick); last != tick) {
                scout.skipFrame(last);
            }
            scout.apply(*line, tick);
        }
    }
    if (const auto rate = timeline.measuredRate(); rate && !scene_->header().hasRate) {
        scene_->setRate(*rate);
    }
    if (scout.namesAgents()) {
        world_->noteNamedAgents();
    }
    ids_.reserveFrom(ids);
    scene_->forgetWrongNames();
    scene_->forgetLaterTrees();
    warnings_ = told;
}

Result<void> JsonLogReader::beginAnotherRun() {
    RETURN_IF_FAILED(flush());
    ids_ = {};
    world_.emplace(*scene_, ids_);
    timeline_ = {};
    next_.reset();
    return {};
}

Result<void> JsonLogReader::takeLine(const LogLine& line) {
    gap_ = std::min(gap_ + line.gap, lastPossibleTick.value);
    droppedTicks_ += line.gap;
    marksEnds_ = marksEnds_ || line.endsTick;
    if (line.isLost || (!line.tick && !line.seconds)) {
        if (line.endsTick) {
            return flush();
        }
        if (line.gap == 0 && !line.isLost) {
            warnings_.add(Message::tr("it has neither \"time\" nor \"tick\", and is skipped"));
        }
        return {};
    }
    const TickRate rate = scene_->draft().rate;
    auto moment = timeline_.place(line, gap_, rate, warnings_);
    const bool startsAgain = fresh_ || (feed_ == LogFeed::Live && timeline_.startsAgain(line, rate));
    if (!moment && startsAgain && feed_ != LogFeed::Whole) {
        RETURN_IF_FAILED(beginAnotherRun());
        moment = timeline_.place(line, 0, rate, warnings_);
    }
    if (!moment && feed_ == LogFeed::Live) {
        warnings_.add(Message::tr("%1, so the line is skipped").arg(moment.error().front().cause));
        return {};
    }
    if (!moment) {
        return here(moment.error());
    }
    waitsAt_ = line.endsTick && line.waits ? std::optional(moment->tick) : std::nullopt;
    if (line.endsTick && !open_ && next_ && moment->tick < *next_) {
        return {}; // The tick has been sent already, when the game was quiet for a moment.
    }
    RETURN_IF_FAILED(advanceTo(*moment, std::exchange(gap_, 0)));
    world_->apply(line, *next_);
    return line.endsTick ? flush() : Result<void>();
}

/// A line that comes after its tick has been flushed counts for the next.
Result<void> JsonLogReader::advanceTo(const LogTimeline::Moment& moment, int gap) {
    if (next_ && moment.tick > *next_) {
        RETURN_IF_FAILED(flush());
    }
    const Tick endOfSilence = moment.tick - gap;
    const bool bridges = next_ && !std::exchange(fresh_, false) && endOfSilence - *next_ <= longestSilence;
    while (bridges && *next_ < endOfSilence) {
        RETURN_IF_FAILED(send(moment));
    }
    next_ = std::max(next_.value_or(moment.tick), moment.tick);
    if (!open_ || moment.tick > open_->tick || (moment.seconds && !open_->seconds)) {
        open_ = moment;
    }
    fresh_ = false;
    return {};
}

Result<void> JsonLogReader::flush() {
    const auto moment = std::exchange(open_, {});
    return moment ? send(*moment) : Result<void>();
}

Result<void> JsonLogReader::send(const LogTimeline::Moment& ahead) {
    const Tick tick = *next_;
    next_ = tick + 1;
    const double seconds = timeline_.timeFrame(tick, ahead, scene_->draft().rate, scene_->header().exact);
    const auto frame = world_->frame(tick, seconds);
    if (!frame) {
        return here(frame.error());
    }
    return sink_(*frame);
}

} // namespace botscope
