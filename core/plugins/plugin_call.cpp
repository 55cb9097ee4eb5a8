#include "core/plugins/plugin_call.h"

#include "core/sim/game.h"

#include <algorithm>
#include <cassert>

namespace botscope {

namespace {

enum Fault : std::uint8_t { Threw, NoStatus, FaultCount };

LeafCall& callOf(void* call) {
    return *static_cast<LeafCall*>(call);
}

const Tree& treeOf(void* call) {
    return callOf(call).host<AgentHost>().tree;
}

plugin::Value exported(const Value& value) {
    return {static_cast<plugin::Type>(value.type), value.x, value.y};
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

void read(void* call, const char* key, plugin::Value* value) {
    const Tree& tree = treeOf(call);
    if (const Slot slot = tree.findKey(key); slot.valid()) {
        *value = exported(callOf(call).board()[slot]);
        return;
    }
    const auto& constants = tree.vocabulary->constants;
    const auto rule = std::ranges::find(constants, std::string_view(key), &NamedConstant::name);
    *value = exported(rule != constants.end() ? Value::number(rule->value) : Value());
}

bool write(void* call, const char* key, const plugin::Value* value) {
    const Slot slot = treeOf(call).findKey(key);
    const bool writable = slot.valid() && slot.index() >= treeOf(call).vocabulary->senses.size();
    if (writable) {
        callOf(call).board().set(slot, imported(*value));
    }
    return writable;
}

void text(void* call, const char* letters, plugin::Value* value) {
    const Lexicon& lexicon = treeOf(call).lexicon;
    Texts* kept = callOf(call).board().madeTexts();
    *value = exported(kept != nullptr ? lexicon.make(letters, *kept) : lexicon.make(letters));
}

/// Ticks the game's own leaf of that name. None of these keeps cells.
plugin::Status intend(void* own, plugin::Intent intent, const plugin::Point* target, double amount) {
    constexpr std::array<std::string_view, 7> names{"MoveTo", "Seek", "FleeFrom", "Face", "Sprint", "Aim", "Fire"};
    const auto index = static_cast<std::size_t>(intent);
    const std::vector<LeafType>& leaves = treeOf(own).vocabulary->leaves;
    const auto leaf = std::ranges::find(leaves, index < names.size() ? names[index] : "", &LeafType::name);
    if (leaf == leaves.end() || (target != nullptr && !std::isfinite(target->x + target->y))) {
        return plugin::Status::Failure;
    }
    std::array<Binding, 3> ports{Binding{.constant = Value::number(amount)}};
    if (target != nullptr) {
        ports = {Binding{.constant = Value::point({target->x, target->y})}, ports[0],
                 Binding{.constant = Value::number(1)}};
    }
    LeafCall& outer = callOf(own);
    LeafCall inner(*leaf, ports, outer.board(), {}, outer.host<AgentHost>(), outer.now(), true, outer.node());
    return static_cast<plugin::Status>(leaf->tick(inner));
}

void note(void* call, std::uint32_t index) {
    if (index < callOf(call).type().notes.size() - FaultCount) {
        callOf(call).report(Status::Idle, index);
    }
}

double random(void* call, std::uint32_t draw) {
    const AgentHost& host = callOf(call).host<AgentHost>();
    return host.world.random(callOf(call).type().name, std::uint64_t{draw} << 32U | host.id.value).unit();
}

constexpr plugin::Services services{input, output, read, write, text, intend, note, random};

} // namespace

std::vector<Message> pluginFaults() {
    return {Message::tr("the plugin threw an exception"), Message::tr("the plugin returned no status")};
}

Status tickPluginLeaf(LeafCall& call) {
    const LeafType& type = call.type();
    assert(type.code != nullptr && type.notes.size() >= FaultCount);
    const std::size_t firstFault = type.notes.size() - FaultCount;
    try {
        const plugin::Status status =
            static_cast<const PluginCode*>(type.code.get())
                ->tick({&services, &call, type.cells > 0 ? &call.cell(0) : nullptr, call.now().value, call.starting()});
        const bool known = status >= plugin::Status::Running && status <= plugin::Status::Failure;
        return known ? static_cast<Status>(status) : call.report(Status::Failure, firstFault + NoStatus);
    } catch (...) {
        return call.report(Status::Failure, firstFault + Threw);
    }
}

} // namespace botscope
