// Reads BehaviorTree.CPP's .btlog, which has only changes of status.
#pragma once

#include "core/logs/log_reader.h"

namespace botscope {

/// `start` is the first part of the file: all of its header, and enough records to tell how often it ticks. `used`
/// is set to the size of the header.
Result<std::unique_ptr<LogReader>> openBtLog(std::string_view start, std::size_t& used, const std::string& name,
                                             const Declarations& declarations, FrameSink sink);

} // namespace botscope
