#include "core/recording/vocabulary_json.h"

#include "core/recording/scene_json.h"

namespace botscope {
namespace {

ValueType decodeType(const Json& json) {
    return static_cast<ValueType>(json.get<std::uint8_t>());
}

Json listIn(const Json& object, const char* key) {
    return object.value(key, Json::array());
}

Json encodePort(const Port& port) {
    Json json{{"name", port.name},
              {"type", static_cast<int>(port.type)},
              {"description", encodeMessage(port.description)},
              {"default", port.fallback ? Json(*port.fallback) : Json()},
              {"choices", port.choices},
              {"output", port.access == Access::Write}};
    if (port.isFormula) {
        json["formula"] = true;
    }
    return json;
}

Port decodePort(const Json& json) {
    const Json& fallback = json.at("default");
    return {.name = json.at("name"),
            .type = decodeType(json.at("type")),
            .description = decodeMessage(json.at("description")),
            .fallback = fallback.is_null() ? std::nullopt : std::optional(fallback.get<std::string>()),
            .choices = json.at("choices"),
            .access = json.at("output").get<bool>() ? Access::Write : Access::Read,
            .isFormula = json.value("formula", false)};
}

Json encodeLeaf(const LeafType& leaf) {
    Json json{{"name", leaf.name},
              {"action", leaf.kind == LeafType::Kind::Action},
              {"description", encodeMessage(leaf.description)},
              {"ports", encodeAll(leaf.ports, encodePort)},
              {"notes", encodeAll(leaf.notes, [](const Note& note) { return encodeMessage(note.text); })},
              {"note_reads", encodeAll(leaf.notes, [](const Note& note) { return Json(note.reads); })}};
    if (!leaf.plugin.empty()) {
        json["plugin"] = leaf.plugin;
    }
    if (leaf.isExtension) {
        json["extension"] = true;
    }
    return json;
}

LeafType decodeLeaf(const Json& json) {
    LeafType leaf{.name = json.at("name"),
                  .kind = json.at("action").get<bool>() ? LeafType::Kind::Action : LeafType::Kind::Condition,
                  .description = decodeMessage(json.at("description")),
                  .ports = decodeAll(json.at("ports"), decodePort),
                  .notes = decodeAll(json.at("notes"), [](const Json& text) { return Note(decodeMessage(text)); }),
                  .plugin = json.value("plugin", ""),
                  .isExtension = json.value("extension", false)};
    const Json reads = listIn(json, "note_reads");
    for (std::size_t i = 0; i < std::min(reads.size(), leaf.notes.size()); ++i) {
        reads.at(i).get_to(leaf.notes[i].reads);
    }
    return leaf;
}

Json encodeSense(const Sense& sense) {
    return Json::array({sense.name, encodeMessage(sense.description), static_cast<int>(sense.type), sense.whole});
}

/// Older recordings have only its name and its description.
Sense decodeSense(const Json& json) {
    Sense sense{json.at(0), decodeMessage(json.at(1))};
    if (json.size() > 2) {
        sense.type = decodeType(json.at(2));
        sense.whole = json.at(3);
    }
    return sense;
}

Json encodeFact(const Fact& fact) {
    return Json::array({fact.name, encodeMessage(fact.description), static_cast<int>(fact.type), fact.kinds});
}

Fact decodeFact(const Json& json) {
    return {json.at(0), decodeMessage(json.at(1)), decodeType(json.at(2)), json.at(3)};
}

} // namespace

Json encodeVocabulary(const Vocabulary& vocabulary) {
    return {{"senses", encodeAll(vocabulary.senses, encodeSense)},
            {"constants", encodeAll(vocabulary.constants, encodeNumber<NamedConstant>)},
            {"leaves", encodeAll(vocabulary.leaves, encodeLeaf)},
            {"words", vocabulary.words},
            {"optional_senses", encodeAll(vocabulary.optionalSenses, encodeSense)},
            {"facts", encodeAll(vocabulary.facts, encodeFact)},
            {"phrases", encodeAll(vocabulary.phrases, encodeMessage)},
            {"parameters", encodeAll(vocabulary.parameters, encodeNumber<NamedConstant>)},
            {"extensions", vocabulary.extensions}};
}

Vocabulary decodeVocabulary(const Json& json) {
    return {.senses = decodeAll(json.at("senses"), decodeSense),
            .constants = decodeAll(json.at("constants"), decodeNumber<NamedConstant>),
            .leaves = decodeAll(json.at("leaves"), decodeLeaf),
            .words = json.at("words"),
            .optionalSenses = decodeAll(listIn(json, "optional_senses"), decodeSense),
            .facts = decodeAll(listIn(json, "facts"), decodeFact),
            .phrases = decodeAll(listIn(json, "phrases"), decodeMessage),
            .parameters = decodeAll(listIn(json, "parameters"), decodeNumber<NamedConstant>),
            .extensions = json.value("extensions", false)};
}

} // namespace botscope
