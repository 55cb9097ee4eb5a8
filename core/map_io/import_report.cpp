#include "core/map_io/import_report.h"

namespace botscope {

namespace {

/// With a place for the number.
Message countOf(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::DominationPoint:
        return Message::tr("domination points: %1");
    case ObjectKind::Resupply:
        return Message::tr("resupply points: %1");
    case ObjectKind::Spawn:
        return Message::tr("spawns: %1");
    case ObjectKind::Checkpoint:
        return Message::tr("checkpoints: %1");
    case ObjectKind::Item:
        return Message::tr("items: %1");
    case ObjectKind::Enemy:
        return Message::tr("enemies: %1");
    default:
        return Message::tr("markers: %1");
    }
}

} // namespace

Message LayerOutcome::place() const {
    return Message::tr("layer \"%1\"").arg(name);
}

Message LayerOutcome::describe() const {
    std::vector<Message> parts;
    const auto add = [&](std::size_t count, Message what) {
        if (count > 0) {
            parts.push_back(std::move(what).arg(count));
        }
    };
    add(solid, Message::tr("walls: %1"));
    add(walkable, Message::tr("ground: %1"));
    for (const auto& [kind, count] : markers) {
        add(count, countOf(kind));
    }
    if (parts.empty()) {
        return (holdsObjects ? Message::tr("its objects were left out: %1")
                             : Message::tr("its tiles were left out: %1"))
            .arg(leftOut);
    }
    Message became = (holdsObjects ? Message::tr("its objects became %1") : Message::tr("its tiles became %1"))
                         .arg(Message::list(parts));
    return leftOut > 0 ? Message::tr("%1; left out: %2").arg(std::move(became)).arg(leftOut) : became;
}

std::vector<Message> ImportReport::lines() const {
    std::vector<Message> all;
    for (const LayerOutcome& layer : layers) {
        if (layer.solid + layer.walkable + layer.markers.size() + layer.leftOut > 0) {
            all.push_back(Message::tr("%1: %2").arg(layer.place()).arg(layer.describe()));
        }
    }
    all.insert(all.end(), remarks.begin(), remarks.end());
    return all;
}

} // namespace botscope
