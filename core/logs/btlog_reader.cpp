#include "core/logs/btlog_reader.h"

#include "core/file_type/file_type.h"
#include "core/logs/library_run.h"
#include "core/tree_xml/tree_xml.h"

namespace botscope {

namespace {

class BtLogReader : public LogReader {
public:
    BtLogReader(LibraryRun run, std::uint64_t offset) : run_(std::move(run)), offset_(offset) {}

    Result<std::size_t> read(std::string_view bytes, bool /*atEnd*/) override {
        const std::vector<StatusChange> changes = StatusChange::readAll(bytes);
        for (const StatusChange& change : changes) {
            if (Message fault = run_.faultOf(change); !fault.empty()) {
                return fail(std::move(fault), place());
            }
            RETURN_IF_FAILED(run_.take(change));
            offset_ += StatusChange::bytes;
        }
        return changes.size() * StatusChange::bytes;
    }

    Result<void> flush() override { return run_.flush(); }
    Message place() const override { return atByte(offset_); }
    std::vector<NodeTimes> nodeTimes() const override { return run_.nodeTimes(); }
    Diagnostics warnings() const override { return run_.warnings(); }

private:
    LibraryRun run_;
    std::uint64_t offset_;
};

} // namespace

Result<std::unique_ptr<LogReader>> openBtLog(std::string_view start, std::size_t& used, const std::string& name,
                                             const Declarations& declarations, FrameSink sink) {
    ByteReader in(start);
    if (in.raw(btlogMark.size()) != btlogMark) {
        return fail(Message::tr("it does not start with %1, as the logs of BehaviorTree.CPP 4 do").arg(btlogMark),
                    atByte(0));
    }
    if (const auto version = in.fixed<std::uint8_t>(); !in.failed() && version != 1) {
        return fail(Message::tr("it has version %1 of the format, and this program reads up to %2").arg(version).arg(1),
                    atByte(btlogMark.size()));
    }
    const auto size = in.fixed<std::uint32_t>();
    if (size > largestTreeFile) {
        return fail(Message::tr("its tree is said to be larger than %1 MiB").arg(largestTreeFile / mebibyte),
                    atByte(btlogMark.size() + 1));
    }
    const std::string_view xml = in.raw(size);
    in.fixed<std::uint64_t>(); // The date.
    if (in.failed()) {
        return fail(Message::tr("it is cut off before its first record"), atByte(start.size()));
    }
    used = in.offset();
    const auto tree = readBtLogTree(xml, name, declarations);
    RETURN_IF_FAILED(tree);
    auto run = LibraryRun::ofLog(*tree, StatusChange::readAll(start.substr(used, mebibyte)), std::move(sink));
    RETURN_IF_FAILED(run);
    return std::make_unique<BtLogReader>(std::move(*run), used);
}

} // namespace botscope
