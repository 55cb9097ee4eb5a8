// A vocabulary as a recording stores it: all that describes it, without the code of its leaves.
#pragma once

#include "core/behavior/vocabulary.h"
#include "core/json/json.h"

namespace botscope {

/// For a rule's setting, and for a constant.
Json encodeNumber(const auto& named) {
    return Json::array({named.name, named.value});
}

template <class Named>
Named decodeNumber(const Json& json) {
    return {json.at(0).get<std::string>(), json.at(1).get<double>()};
}

Json encodeVocabulary(const Vocabulary& vocabulary);
/// It throws Json::exception if the JSON is malformed.
Vocabulary decodeVocabulary(const Json& json);

} // namespace botscope
