#include "core/frame/tables.h"

#include "core/base/text.h"

#include <cassert>

namespace botscope {
namespace {

template <class Index>
Index indexOfKey(const auto& table, std::string_view key) {
    const auto found =
        std::ranges::find_if(table, [&](const auto& entry) { return equalsIgnoringCase(entry.key, trimmed(key)); });
    return found == table.end() ? Index() : Index(found - table.begin());
}

} // namespace

const Message& EventKind::sentenceFor(bool hasTarget, double amount) const {
    const bool countsAmount = !withoutAmount.empty();
    if (countsAmount && amount > 0) {
        return sentence;
    }
    if (!hasTarget && !withoutTarget.empty()) {
        return withoutTarget;
    }
    return countsAmount ? withoutAmount : sentence;
}

std::string_view Tables::keyOf(TeamId team) const {
    return team.valid() ? teams[team.index()].key : std::string_view();
}

Message Tables::titleOf(TeamId team) const {
    return team.valid() ? teams[team.index()].title : Message();
}

TeamId Tables::findTeam(std::string_view key) const {
    return indexOfKey<TeamId>(teams, key);
}

KindId Tables::findKind(std::string_view key) const {
    return indexOfKey<KindId>(kinds, key);
}

EventKindId Tables::findEventKind(std::string_view key) const {
    return indexOfKey<EventKindId>(eventKinds, key);
}

LayerId Tables::findLayer(std::string_view key) const {
    return indexOfKey<LayerId>(layers, key);
}

Label Tables::findLabel(const Message& label) const {
    const auto found = std::ranges::find(labels, label.pattern(), &Message::pattern);
    return found == labels.end() ? Label{0} : static_cast<Label>(found - labels.begin());
}

std::optional<std::size_t> Tables::meterOf(const Gauge& stat) const {
    const auto meter = std::ranges::find(meters, stat.key, &Meter::stat);
    if (meter == meters.end() || !(stat.most > 0)) {
        return std::nullopt;
    }
    return meter - meters.begin();
}

LayerId Tables::addLayer(Layer layer) {
    if (const LayerId known = findLayer(layer.key); known.valid()) {
        return known;
    }
    assert(layers.size() < LayerId::none);
    layers.push_back(std::move(layer));
    return LayerId(layers.size() - 1);
}

Label Tables::addLabel(const Message& label) {
    const Label known = findLabel(label);
    if (known != 0 || label.empty() || labels.size() >= mostTableEntries) {
        return known;
    }
    labels.push_back(label);
    return static_cast<Label>(labels.size() - 1);
}

bool Tables::isSound() const {
    const auto isSoundShape = [&](const DebugShape& shape) {
        return shape.layer.index() < layers.size() && shape.label < labels.size();
    };
    const auto isSoundKind = [&](const EntityKind& one) {
        return std::ranges::all_of(one.shapes.shapes, isSoundShape);
    };
    const auto isSoundMeter = [&](const Meter& meter) {
        return (!meter.layer.valid() || meter.layer.index() < layers.size()) && meter.sentStep >= 1 / hundredths;
    };
    const auto isSoundRemedy = [&](const Remedy& remedy) { return remedy.label < labels.size(); };
    return !labels.empty() && meters.size() <= mostMeters && layers.size() <= LayerId::none &&
           std::max({teams.size(), kinds.size(), eventKinds.size(), phases.size(), labels.size()}) <=
               mostTableEntries &&
           std::ranges::all_of(kinds, isSoundKind) && std::ranges::all_of(meters, isSoundMeter) &&
           std::ranges::all_of(remedies, isSoundRemedy);
}

} // namespace botscope
