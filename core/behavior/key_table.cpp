#include "core/behavior/key_table.h"

#include "core/base/text.h"

namespace botscope {
namespace {

constexpr std::size_t mostKeys = 4096;
constexpr std::size_t longestKey = 8192;

} // namespace

KeyTable::KeyTable(const Vocabulary& vocabulary, std::span<const std::string> layout, Names variables)
    : vocabulary_(&vocabulary), variables_(std::move(variables)) {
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

std::expected<Binding, Message> KeyTable::locate(const Scope& scope, std::string_view name, Access access) {
    const bool ofRoot = name.starts_with('@');
    if (const auto alias = scope.aliases.find(name); alias != scope.aliases.end()) {
        return locate(*scope.parent, alias->second, access);
    }
    if (const auto given = scope.constants.find(name); given != scope.constants.end()) {
        const std::string key = scope.prefix + given->first;
        if (access == Access::Read && !variables_.contains(key)) {
            return Binding{.constant = given->second};
        }
        auto binding = bindingOf(key);
        if (binding) {
            variables_.insert(key);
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

    Diagnostics problems;
    for (std::size_t i = 0; i < keys_.size() && problems.size() < mostReported; ++i) {
        if (uses_[i].sense || uses_[i].written || !uses_[i].firstRead) {
            continue;
        }
        const std::string name = keys_[i].substr(keys_[i].rfind('/') + 1);
        Message cause = Message::tr("\"%1\" is no sense or rule, and no node writes it").arg(keys_[i]);
        if (uses_[i].changed) {
            cause = Message::tr("\"%1\" is changed but never created, which takes :=").arg(keys_[i]);
        }
        problems.push_back({Severity::Warning, withSuggestion(std::move(cause), name, known),
                            uses_[i].firstRead->place(), std::string(uses_[i].firstRead->file)});
    }
    return problems;
}

} // namespace botscope
