// Reads BehaviorTree.CPP's .btlog, which has only changes of status, and infers the ticks of the tree from them.
#pragma once

#include "core/logs/log_reader.h"

namespace botscope {

constexpr std::string_view btlogMark = "BTCPP4-FileLogger2";

/// `start` is the first part of the file: all of its header, and enough records to tell how often it ticks. `used`
/// is set to the size of the header.
Result<std::unique_ptr<LogReader>> openBtLog(std::string_view start, std::size_t& used, const std::string& name,
                                             FrameSink sink);

} // namespace botscope
