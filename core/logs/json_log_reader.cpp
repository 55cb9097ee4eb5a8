#include "core/logs/json_log_reader.h"

#include "core/logs/log_world.h"

#include <utility>

namespace botscope {

namespace {

/// Each makes a new scene, with its trees compiled again.
constexpr int mostGrowths = 200;

/// Up to the next line break, which is left out. Nothing if there is none.
std::optional<std::string_view> takeLine(std::string_view& bytes) {
    const std::size_t end = bytes.find('\n');
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    return std::exchange(bytes, bytes.substr(end + 1)).substr(0, end);
}

std::string_view cleaned(std::string_view line) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return trimmed(line.substr(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
}

class JsonLogReader : public LogReader {
public:
    JsonLogReader(std::string_view start, Path file, FrameSink sink) : file_(std::move(file)), sink_(std::move(sink)) {
        const auto look = [&](std::string_view text) {
            if (const auto line = parser_.parse(text)) {
                discover(**line, seen_);
            }
        };
        while (const auto text = takeLine(start)) {
            look(*text);
        }
        look(start);
    }

    Result<std::size_t> read(std::string_view bytes, bool atEnd) override {
        const std::size_t size = bytes.size();
        while (const auto text = takeLine(bytes)) {
            if (const auto taken = take(cleaned(*text)); !taken) {
                return fail(taken);
            }
            ++line_;
        }
        if (atEnd && !cleaned(bytes).empty() && !isWhole(cleaned(bytes))) {
            return size - bytes.size();
        }
        const auto taken = atEnd ? take(cleaned(std::exchange(bytes, {}))) : Result<void>();
        return taken ? Result<std::size_t>(size - bytes.size()) : fail(taken);
    }

    Result<void> flush() override { return std::exchange(open_, false) ? send() : Result<void>(); }

    Message place() const override { return Message::tr("line %1").arg(line_); }

private:
    bool isWhole(std::string_view text) { return text.ends_with('}') && parse(text); }

    Result<const LogLine*> parse(std::string_view text) { return parser_.parse(text, world_ && world_->hasTables()); }

    /// A fault in a tree or a map has a place of its own within the line.
    Errors here(const Diagnostics& errors) const { return fail(errors.front().message(), place()); }

    Result<void> send() {
        const auto frame = world_->frame(*next_);
        next_ = *next_ + 1;
        return frame ? sink_(*frame) : here(frame.error());
    }

    Result<void> take(std::string_view text) {
        if (text.empty()) {
            return {};
        }
        const auto parsed = parse(text);
        if (!world_ || (parsed && (*parsed)->isHeader)) {
            return begin(text);
        }
        if (!parsed) {
            return here(parsed.error());
        }
        const LogLine& line = **parsed;
        if (*line.tick < latest_) {
            return fail(Message::tr("time runs backward, from tick %1 to %2").arg(latest_.value).arg(line.tick->value),
                        place());
        }
        if (auto reached = advanceTo(*line.tick); !reached) {
            return reached;
        }
        if (!line.strangeKey.empty() && !std::exchange(toldOfKey_, true)) {
            warnings.push_back(
                warning(Message::tr("\"%1\" is no key of a log, and is left out; a game's own go into \"values\"")
                            .arg(line.strangeKey),
                        place()));
        }
        const auto grown = world_->knows(line) ? Result<void>() : grow(line);
        const auto applied = grown ? world_->apply(line) : grown;
        return applied ? applied : here(applied.error());
    }

    Result<void> begin(std::string_view text) {
        auto header = LogHeader::read(text, seen_, file_, warnings);
        if (!header) {
            return here(header.error());
        }
        auto flushed = flush();
        world_.emplace(std::move(*header));
        fresh_ = true;
        return flushed;
    }

    /// A line that comes after its tick has been flushed counts for the next.
    Result<void> advanceTo(Tick tick) {
        Result<void> sent = next_ && tick > *next_ ? flush() : Result<void>();
        const bool bridges = next_ && !std::exchange(fresh_, false) && tick - *next_ <= longestSilence;
        while (sent && bridges && *next_ < tick) {
            sent = send();
        }
        next_ = std::max(next_.value_or(tick), tick);
        latest_ = tick;
        open_ = true;
        fresh_ = false;
        return sent;
    }

    Result<void> grow(const LogLine& line) {
        if (growths_ < mostGrowths) {
            ++growths_;
            Discoveries news;
            discover(line, news);
            const auto scene = extended(world_->scene(), news);
            if (!scene) {
                return fail(scene);
            }
            world_->grow(*scene);
        }
        if (!toldOfExcess_ && !world_->knows(line)) {
            toldOfExcess_ = true;
            warnings.push_back(warning(
                Message::tr("there are too many different keys or labels; further ones are left out"), place()));
        }
        return {};
    }

    Path file_;
    FrameSink sink_;
    LogLineParser parser_;
    Discoveries seen_;
    std::optional<LogWorld> world_;
    std::uint64_t line_ = 1;
    /// Of the next frame, and of the last line.
    std::optional<Tick> next_;
    Tick latest_;
    /// Whether there are lines for the next frame.
    bool open_ = false;
    /// Whether there has been no line since the header.
    bool fresh_ = false;
    bool toldOfKey_ = false;
    bool toldOfExcess_ = false;
    int growths_ = 0;
};

} // namespace

std::unique_ptr<LogReader> openJsonLog(std::string_view start, const Path& file, FrameSink sink) {
    return std::make_unique<JsonLogReader>(start, file, std::move(sink));
}

} // namespace botscope
