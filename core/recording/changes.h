// Stores a roster, and the texts of a frame, as their change from those of an earlier frame.
#pragma once

#include "core/base/bytes.h"
#include "core/frame/frame.h"

namespace botscope {

using TextsPtr = std::shared_ptr<const Texts>;

// Null stands for an empty roster, or for no texts. Without a change there are no bytes.
Bytes encodeChange(const RosterPtr& now, const RosterPtr& before);
Bytes encodeChange(const TextsPtr& now, const TextsPtr& before);

// Each gives nothing if the bytes are malformed, and `before` itself if there are none.
std::optional<RosterPtr> decodeChange(std::string_view bytes, const RosterPtr& before);
std::optional<TextsPtr> decodeChange(std::string_view bytes, const TextsPtr& before);

} // namespace botscope
