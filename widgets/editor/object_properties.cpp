#include "widgets/editor/object_properties.h"

#include "core/map/transform.h"
#include "core/map/validation.h"
#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

struct PropertyText {
    Q_DECLARE_TR_FUNCTIONS(PropertyText)
};

using enum ObjectProperty::Kind;

constexpr double thinnest = 0.01;

ObjectProperty position(const char* id, const QString& title, double Vec2::* axis) {
    const auto get = [axis](const MapObject& object) { return QVariant(TurnedBox::of(object).centre.*axis); };
    const auto set = [axis](MapObject& object, const QVariant& value) {
        Vec2 offset;
        offset.*axis = value.toDouble() - TurnedBox::of(object).centre.*axis;
        object.moveBy(offset);
    };
    return {id, title, Number, get, set, PropertyText::tr("m"), -largestCoordinate, largestCoordinate};
}

ObjectProperty extent(const char* id, const QString& title, double Vec2::* axis) {
    const auto get = [axis](const MapObject& object) {
        return std::holds_alternative<Marker>(object.shape) ? QVariant() : TurnedBox::of(object).size.*axis;
    };
    const auto set = [axis](MapObject& object, const QVariant& value) {
        const TurnedBox from = TurnedBox::of(object);
        TurnedBox to = from;
        to.size.*axis = value.toDouble();
        refit(object, from, to);
    };
    return {id, title, Number, get, set, PropertyText::tr("m"), thinnest, largestCoordinate};
}

ObjectProperty rotation() {
    const auto get = [](const MapObject& object) {
        const auto degrees = rotationOf(object);
        return degrees ? *degrees : QVariant();
    };
    const auto set = [](MapObject& object, const QVariant& value) { turnTo(object, value.toDouble()); };
    return {"rotation", PropertyText::tr("Rotation"), Number, get, set, PropertyText::tr("°"), -fullTurn, fullTurn};
}

ObjectProperty wall() {
    const auto get = [](const MapObject& object) {
        const auto* house = std::get_if<House>(&object.shape);
        return house != nullptr ? house->wall : QVariant();
    };
    const auto set = [](MapObject& object, const QVariant& value) {
        std::get<House>(object.shape).wall = value.toDouble();
    };
    return {"wall", PropertyText::tr("Wall"), Number, get, set, PropertyText::tr("m"), thinnest, largestCoordinate};
}

ObjectProperty team() {
    const auto get = [](const MapObject& object) {
        return object.kind() == ObjectKind::Spawn ? static_cast<int>(std::get<Marker>(object.shape).team) : QVariant();
    };
    const auto set = [](MapObject& object, const QVariant& value) {
        std::get<Marker>(object.shape).team = static_cast<Team>(value.toInt());
    };
    return {.id = "team",
            .title = PropertyText::tr("Team"),
            .kind = Choice,
            .get = get,
            .set = set,
            .choices = {PropertyText::tr("Red"), PropertyText::tr("Blue"), PropertyText::tr("None: the survivor")}};
}

/// The first choice leaves it to the run's seed.
template <class Enum>
ObjectProperty sort(const char* id, ObjectKind kind, std::optional<Enum> Marker::* member, const QStringList& names) {
    const auto get = [kind, member](const MapObject& object) -> QVariant {
        if (object.kind() != kind) {
            return {};
        }
        const std::optional<Enum>& own = std::get<Marker>(object.shape).*member;
        return own ? static_cast<int>(*own) + 1 : 0;
    };
    const auto set = [member](MapObject& object, const QVariant& value) {
        std::get<Marker>(object.shape).*member =
            value.toInt() == 0 ? std::nullopt : std::optional(static_cast<Enum>(value.toInt() - 1));
    };
    return {.id = id,
            .title = PropertyText::tr("Kind"),
            .kind = Choice,
            .get = get,
            .set = set,
            .choices = QStringList(PropertyText::tr("Drawn from the seed")) + names};
}

} // namespace

std::vector<ObjectProperty> objectProperties() {
    return {{"name", PropertyText::tr("Name"), Text,
             [](const MapObject& object) { return QVariant(toQtExactly(object.name)); },
             [](MapObject& object, const QVariant& value) { object.name = value.toString().toStdString(); }},
            {"tag", PropertyText::tr("Tag"), Text,
             [](const MapObject& object) {
                 return object.kind() == ObjectKind::Marker ? toQtExactly(std::get<Marker>(object.shape).tag)
                                                            : QVariant();
             },
             [](MapObject& object, const QVariant& value) {
                 std::get<Marker>(object.shape).tag = value.toString().trimmed().toStdString();
             }},
            position("x", PropertyText::tr("Centre x"), &Vec2::x),
            position("y", PropertyText::tr("Centre y"), &Vec2::y),
            extent("width", PropertyText::tr("Width"), &Vec2::x),
            extent("height", PropertyText::tr("Height"), &Vec2::y),
            rotation(),
            wall(),
            team(),
            sort("item", ObjectKind::Item, &Marker::item,
                 {PropertyText::tr("Medkit"), PropertyText::tr("Food"), PropertyText::tr("Pistol"),
                  PropertyText::tr("Garbage")}),
            sort("enemy", ObjectKind::Enemy, &Marker::enemy,
                 {PropertyText::tr("Normal"), PropertyText::tr("Runner"), PropertyText::tr("Heavy")})};
}

} // namespace botscope
