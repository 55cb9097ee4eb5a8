#include "core/behavior/key_table.h"

#include "core/base/text.h"
#include "core/behavior/port_text.h"

#include <utility>

namespace botscope {
namespace {

constexpr std::size_t longestKey = 8192;

} // namespace

KeyTable::KeyTable(const Vocabulary& vocabulary, std::span<const std::string> layout, Written written)
    : vocabulary_(&vocabulary), written_(std::move(written)) {
    for (const std::string& key : layout.first(std::min(layout.size(), mostKeys))) {
        slotOf(key);
    }
    for (const Sense& sense : vocabulary.senses) {
        if (const Slot slot = slotOf(sense.name); slot.valid()) {
            uses_[slot.index()].sense = true;
        }
    }
}

Slot KeyTable::slotOf(const std::string& key) {
    if (const auto known = slots_.find(key); known != slots_.end()) {
        return known->second;
    }
    if (keys_.size() == mostKeys) {
        return {};
    }
    keys_.push_back(key);
    uses_.emplace_back();
    return slots_[key] = Slot(keys_.size() - 1);
}

std::expected<Binding, Message> KeyTable::bindingOf(const std::string& key) {
    if (key.size() > longestKey) {
        return std::unexpected(
            Message::tr("with the names of its subtrees, a key may have %1 characters at most").arg(longestKey));
    }
    const Slot slot = slotOf(key);
    if (!slot.valid()) {
        return std::unexpected(Message::tr("a tree may have %1 keys at most").arg(mostKeys));
    }
    return Binding{slot};
}

void KeyTable::declare(Parameter parameter) {
    const bool isSense = std::ranges::count(vocabulary_->senses, parameter.name, &Sense::name) > 0;
    if (!isSense && !written_.ownNames.contains(parameter.name) &&
        parameterValues_.emplace(parameter.name, parameter.value).second) {
        parameters_.push_back(std::move(parameter));
    }
}

bool KeyTable::isExtension(std::string_view name) const {
    const bool isTime =
        vocabulary_->extensions && name == timeKey && std::ranges::count(vocabulary_->senses, name, &Sense::name) == 0;
    return isTime || parameterValues_.contains(name) ||
           std::ranges::count(vocabulary_->optionalSenses, name, &Sense::name) > 0;
}

void KeyTable::claim(std::string_view name) {
    if (isExtension(name)) {
        written_.ownNames.emplace(name);
    }
}

std::optional<std::expected<Binding, Message>> KeyTable::readExtension(std::string_view name) {
    if (!isExtension(name) || written_.ownNames.contains(std::string(name)) ||
        std::ranges::count(vocabulary_->ownNames, name) > 0) {
        return std::nullopt;
    }
    if (const auto parameter = parameterValues_.find(name); parameter != parameterValues_.end()) {
        return Binding{.constant = parameter->second};
    }
    auto binding = bindingOf(std::string(name));
    if (!binding || std::exchange(uses_[binding->slot.index()].filled, true)) {
        return binding;
    }
    const std::vector<Sense>& senses = vocabulary_->optionalSenses;
    if (const auto sense = std::ranges::find(senses, name, &Sense::name); sense != senses.end()) {
        filled_.senses.push_back({binding->slot, static_cast<std::size_t>(sense - senses.begin())});
    } else {
        filled_.time = binding->slot;
    }
    return binding;
}

std::expected<Binding, Message> KeyTable::addFilled(const std::string& name, std::vector<Slot>& list) {
    const int number = ++namesakes_[name];
    auto binding = bindingOf(number == 1 ? name : name + " #" + std::to_string(number));
    if (binding) {
        uses_[binding->slot.index()].filled = true;
        list.push_back(binding->slot);
    }
    return binding;
}

std::expected<Binding, Message> KeyTable::addAnswer(const std::string& name) {
    return addFilled(name, filled_.answers);
}

std::expected<Binding, Message> KeyTable::addScore(const std::string& name) {
    return addFilled(name, filled_.scores);
}

std::expected<Binding, Message> KeyTable::locate(const Scope& scope, std::string_view name, Access access) {
    const bool ofRoot = name.starts_with('@');
    if (const auto alias = scope.aliases.find(name); alias != scope.aliases.end()) {
        return locate(*scope.parent, alias->second, access);
    }
    if (const auto given = scope.constants.find(name); given != scope.constants.end()) {
        const std::string key = scope.prefix + given->first;
        if (access == Access::Read && !written_.variables.contains(key)) {
            return Binding{.constant = given->second};
        }
        auto binding = bindingOf(key);
        if (binding) {
            written_.variables.insert(key);
            presets_[binding->slot] = given->second;
            noteWritten(binding->slot);
        }
        return binding;
    }
    if (scope.parent != nullptr && (ofRoot || (scope.autoremap && !name.starts_with('_')))) {
        return locate(*scope.parent, name, access);
    }
    name.remove_prefix(ofRoot ? 1 : 0);

    const auto known = slots_.find(name);
    if (known != slots_.end() && uses_[known->second.index()].sense) {
        return Binding{known->second};
    }
    if (access == Access::Write) {
        claim(name);
    }
    if (auto binding = readExtension(name)) {
        return std::move(*binding);
    }
    const auto constant = std::ranges::find(vocabulary_->constants, name, &NamedConstant::name);
    if (constant != vocabulary_->constants.end()) {
        return Binding{.constant = Value::number(constant->value)};
    }
    return bindingOf((name.starts_with(teamPrefix) ? "" : scope.prefix) + std::string(name));
}

std::expected<Binding, Message> KeyTable::resolve(const Scope& scope, std::string_view name, Access access) {
    auto binding = locate(scope, name, access);
    if (binding && access == Access::Write && (!binding->slot.valid() || uses_[binding->slot.index()].sense)) {
        return std::unexpected(Message::tr("\"%1\" is a sense or a constant, which a tree cannot change").arg(name));
    }
    return binding;
}

void KeyTable::noteRead(Slot slot, SourcePlace place) {
    if (Use& use = uses_[slot.index()]; !use.firstRead) {
        use.firstRead = place;
    }
}

Diagnostics KeyTable::neverWritten() const {
    constexpr std::size_t mostReported = 50;
    std::vector<std::string> known;
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        if (uses_[i].sense || uses_[i].written) {
            known.push_back(keys_[i]);
        }
    }
    for (const NamedConstant& constant : vocabulary_->constants) {
        known.push_back(constant.name);
    }
    std::ranges::transform(vocabulary_->optionalSenses, std::back_inserter(known), &Sense::name);
    std::ranges::transform(parameters_, std::back_inserter(known), &Parameter::name);

    Diagnostics problems;
    for (std::size_t i = 0; i < keys_.size() && problems.size() < mostReported; ++i) {
        if (uses_[i].sense || uses_[i].filled || uses_[i].written || !uses_[i].firstRead) {
            continue;
        }
        const std::string name = keys_[i].substr(keys_[i].rfind('/') + 1);
        Message cause = Message::tr("\"%1\" is no sense or rule, and no node writes it").arg(keys_[i]);
        if (uses_[i].changed) {
            cause = Message::tr("\"%1\" is changed but never created, which takes :=").arg(keys_[i]);
        } else if (looksLikeEnum(name)) {
            cause = Message::tr("no node writes \"%1\", and it is not declared as an enum").arg(name);
        }
        problems.push_back({Severity::Warning, withSuggestion(std::move(cause), name, known),
                            uses_[i].firstRead->place(), std::string(uses_[i].firstRead->file)});
    }
    return problems;
}

} // namespace botscope
