#include "core/plugins/plugin_call.h"

#include "core/base/encoding.h"
#include "core/plugins/plugin_services.h"

#include <algorithm>
#include <cassert>

namespace botscope {

namespace {

enum Fault : std::uint8_t { Threw, NoStatus, ThrewWithMessage, FaultCount };

LeafCall& callOf(void* call) {
    return PluginCall::of(call).leaf;
}

const Tree& treeOf(void* call) {
    return PluginCall::of(call).tree();
}

Value imported(const plugin::Value& value) {
    if (value.type > plugin::Type::Text || value.type == plugin::Type::Any) {
        return {};
    }
    return {static_cast<ValueType>(value.type), value.x, value.type >= plugin::Type::Point ? value.y : 0};
}

void input(void* call, std::uint32_t port, plugin::Value* value) {
    *value = exported(port < callOf(call).type().ports.size() ? callOf(call).input(port) : Value());
}

void output(void* call, std::uint32_t port, const plugin::Value* value) {
    const std::vector<Port>& ports = callOf(call).type().ports;
    if (port < ports.size() && ports[port].access == Access::Write) {
        callOf(call).output(port, imported(*value));
    }
}

/// A parameter or a rule.
std::optional<Value> constantNamed(const Tree& tree, std::string_view name) {
    if (const auto parameter = std::ranges::find(tree.parameters, name, &Parameter::name);
        parameter != tree.parameters.end()) {
        return parameter->value;
    }
    const auto& constants = tree.vocabulary->constants;
    const auto rule = std::ranges::find(constants, name, &NamedConstant::name);
    return rule != constants.end() ? std::optional(Value::number(rule->value)) : std::nullopt;
}

Value valueNamed(const PluginCall& call, const char* key) {
    const Tree& tree = call.tree();
    if (const Slot slot = tree.findKey(key); slot.valid()) {
        return call.leaf.board()[slot];
    }
    if (const auto constant = constantNamed(tree, key)) {
        return *constant;
    }
    if (key == timeKey) {
        return sensed(call.leaf.now().seconds());
    }
    const std::vector<Sense>& senses = tree.vocabulary->optionalSenses;
    const auto sense = std::ranges::find(senses, std::string_view(key), &Sense::name);
    if (sense == senses.end() || sense->recalls) {
        call.warn(sense == senses.end() ? NoteRole::UnknownKey : NoteRole::UnnamedSense, key);
        return {};
    }
    return call.host().game.senseOptional(call.host().id, sense - senses.begin());
}

void read(void* call, const char* key, plugin::Value* value) {
    *value = exported(valueNamed(PluginCall::of(call), key));
}

bool write(void* call, const char* key, const plugin::Value* value) {
    const Tree& tree = treeOf(call);
    const Slot slot = tree.findKey(key);
    if (!slot.valid() || tree.isReadOnly(slot)) {
        PluginCall::of(call).warn(
            slot.valid() || constantNamed(tree, key) ? NoteRole::ReadOnlyKey : NoteRole::UnknownKey, key);
        return false;
    }
    callOf(call).board().set(slot, imported(*value));
    return true;
}

void text(void* call, const char* letters, plugin::Value* value) {
    const Lexicon& lexicon = treeOf(call).lexicon;
    Texts* kept = callOf(call).board().madeTexts();
    *value = exported(kept != nullptr ? lexicon.make(letters, *kept) : lexicon.make(letters));
}

/// The ports of the game's leaf that does what the plugin intends.
std::array<Binding, 3> portsFor(plugin::Intent intent, const plugin::Point* target, double amount) {
    const Binding number{.constant = Value::number(amount)};
    if (target == nullptr) {
        return {number};
    }
    const Binding place{.constant = Value::point(vectorOf(*target))};
    if (intent == plugin::Intent::AimAt) {
        return {number, Binding{}, place};
    }
    if (intent == plugin::Intent::Pursue) {
        return {number, place};
    }
    return {place, number, Binding{.constant = Value::number(1)}};
}

/// Ticks the game's own leaf of that name. None of these keeps cells.
plugin::Status intend(void* own, plugin::Intent intent, const plugin::Point* target, double amount) {
    constexpr std::array<std::string_view, 9> names{"MoveTo", "Seek", "FleeFrom", "Face",  "Sprint",
                                                    "Aim",    "Fire", "Aim",      "Pursue"};
    const auto index = static_cast<std::size_t>(intent);
    const std::vector<LeafType>& leaves = treeOf(own).vocabulary->leaves;
    const auto leaf = std::ranges::find(leaves, index < names.size() ? names[index] : "", &LeafType::name);
    if (leaf == leaves.end() || leaf->code || (target != nullptr && !std::isfinite(target->x + target->y))) {
        return plugin::Status::Failure;
    }
    const std::array<Binding, 3> ports = portsFor(intent, target, amount);
    LeafCall& outer = callOf(own);
    LeafCall inner(*leaf, ports, outer.board(), {}, outer.host<AgentHost>(), outer.now(), true, outer.node());
    const std::size_t noted = outer.board().noteCount();
    const Status status = leaf->tick(inner);
    outer.board().dropCarriedAfter(noted); // They belong to a note of the inner leaf, which is not shown.
    return static_cast<plugin::Status>(status);
}

void note(void* call, std::uint32_t index) {
    if (index < callOf(call).type().notes.size() - FaultCount) {
        PluginCall::of(call).note = index;
        PluginCall::of(call).reason = {};
    }
}

void explainInWords(void* call, const char* reason) {
    PluginCall::of(call).reason = PluginCall::of(call).text(reason);
}

double random(void* call, std::uint32_t draw) {
    const AgentHost& host = callOf(call).host<AgentHost>();
    return host.world.random(callOf(call).type().name, std::uint64_t{draw} << 32U | host.id.value).unit();
}

constexpr plugin::Services services{input,
                                    output,
                                    read,
                                    write,
                                    text,
                                    intend,
                                    note,
                                    random,
                                    plugin_world::castRay,
                                    plugin_world::pathLength,
                                    plugin_world::nearby,
                                    plugin_world::fact,
                                    explainInWords,
                                    plugin_world::draw,
                                    plugin_world::choose};

Status withReason(const PluginCall& call, Status status) {
    if (call.reason.type != ValueType::Unset) {
        call.leaf.board().note(call.reason);
        return status;
    }
    return call.note ? call.leaf.report(status, *call.note) : status;
}

} // namespace

Value PluginCall::text(const char* letters) const {
    constexpr std::size_t longest = 1000;
    const std::string_view whole = letters != nullptr ? letters : "";
    std::size_t size = std::min(whole.size(), longest);
    while (size > 0 && size < whole.size() && continuesCharacter(whole[size])) {
        --size;
    }
    return tree().lexicon.make(whole.substr(0, size), host().agent.trace.texts);
}

std::vector<Note> pluginFaults() {
    return {Message::tr("the plugin threw an exception"),
            Message::tr("the plugin returned no status"),
            {Message::tr("the plugin threw an exception: %1"), {"_1"}}};
}

Status tickPluginLeaf(LeafCall& call) {
    const LeafType& type = call.type();
    assert(type.code != nullptr && type.notes.size() >= FaultCount);
    const std::size_t firstFault = type.notes.size() - FaultCount;
    PluginCall own{call};
    try {
        const plugin::Status status =
            static_cast<const PluginCode*>(type.code.get())
                ->tick({&services, &own, type.cells > 0 ? &call.cell(0) : nullptr, call.now().value, call.starting()});
        const bool known = status >= plugin::Status::Running && status <= plugin::Status::Failure;
        return known ? withReason(own, static_cast<Status>(status))
                     : call.report(Status::Failure, firstFault + NoStatus);
    } catch (const std::exception& problem) {
        own.warn(NoteRole::Exception, problem.what());
        return call.report(Status::Failure, firstFault + ThrewWithMessage, own.text(problem.what()));
    } catch (...) {
        own.warn(NoteRole::Exception, "");
        return call.report(Status::Failure, firstFault + Threw);
    }
}

} // namespace botscope
