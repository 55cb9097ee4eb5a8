// What can be read and set of a map's objects, one property at a time.
#pragma once

#include "core/map/map.h"

#include <QStringList>
#include <QVariant>

#include <functional>

namespace botscope {

struct ObjectProperty {
    enum class Kind : std::uint8_t { Text, Number, Choice };

    const char* id = nullptr;
    QString title;
    Kind kind = Kind::Number;
    /// Invalid for an object that has no such property. A choice is its index.
    std::function<QVariant(const MapObject&)> get;
    std::function<void(MapObject&, const QVariant&)> set;
    /// Of a number.
    QString unit;
    double least = 0;
    double most = 0;
    QStringList choices;
};

std::vector<ObjectProperty> objectProperties();

} // namespace botscope
