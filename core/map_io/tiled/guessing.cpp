#include "core/map_io/tiled/guessing.h"

#include "core/map_io/tiled/placement.h"
#include "core/map_io/tiled/survey.h"

namespace botscope::tiled {
namespace {

/// A layer of walls with this share of its tiles under collision shapes is only their picture.
constexpr double pictureShare = 0.5;

struct Guess {
    LayerRole role = LayerRole::Ignored;
    Message reason;
};

Guess markedGuess(const Survey& survey, bool holdsObjects) {
    Message some = (holdsObjects ? Message::tr("%1 of its %2 objects") : Message::tr("%1 of its %2 tiles"))
                       .arg(survey.solid)
                       .arg(survey.count);
    const auto saying = [&](Message pattern) {
        return Guess{LayerRole::Marked, std::move(pattern).arg(some).arg(survey.commonest.word)};
    };
    if (survey.commonestCount < survey.solid) {
        return {LayerRole::Marked, Message::tr("%1 are solid by a name, a class, a property or a shape").arg(some)};
    }
    switch (survey.commonest.evidence) {
    case Evidence::Property:
        return saying(Message::tr("%1 have the property %2"));
    case Evidence::Class:
        return saying(Message::tr("%1 are of the class %2"));
    case Evidence::Name:
        return saying(Message::tr("%1 are named %2"));
    default:
        return {LayerRole::Marked, Message::tr("%1 have collision shapes").arg(some)};
    }
}

/// Whether the members of a layer that is named as solid tell among themselves which of them are.
bool membersDecide(const Survey& survey, bool holdsObjects) {
    if (survey.solid == 0) {
        return false;
    }
    const bool tilesHaveProperty =
        !holdsObjects && survey.topic == Topic::Walls && survey.commonest.evidence == Evidence::Property;
    return tilesHaveProperty || survey.fillsMap || survey.solid + survey.passable == survey.candidates;
}

/// From what the layer says outright.
Guess firstGuess(const Survey& survey, bool holdsObjects) {
    if (survey.count == 0) {
        return {.reason = Message::tr("it is empty")};
    }
    if (survey.candidates == 0) {
        return {.reason = Message::tr("it has only markers, points and texts")};
    }
    const bool objectsInsist = holdsObjects && survey.solid > 0 && survey.commonest.evidence != Evidence::Shape;
    if ((survey.topic == Topic::Passable || survey.topic == Topic::Backdrop) && !objectsInsist) {
        return {.reason = Message::tr("%1 suggests that it is not solid").arg(survey.topicReason)};
    }
    const bool namedSolid = survey.topic == Topic::Collision || survey.topic == Topic::Walls;
    if (survey.fillsMap && (survey.solid == survey.candidates || (namedSolid && survey.solid == 0))) {
        return {.reason = Message::tr("it covers the whole map")};
    }
    if (namedSolid && !membersDecide(survey, holdsObjects)) {
        return {LayerRole::Solid, Message::tr("%1 suggests that it is solid").arg(survey.topicReason)};
    }
    if (survey.solid > 0) {
        return markedGuess(survey, holdsObjects);
    }
    if (survey.topic == Topic::Walkable) {
        return {.reason = Message::tr("it seems to be where one can walk, but other layers say what is solid")};
    }
    if (survey.props > 0) {
        return {.reason = Message::tr("its %1 tile objects may be solid, but nothing says so").arg(survey.props)};
    }
    return {.reason = Message::tr("nothing in it says that it is solid")};
}

Guess asWalkable(const Survey& survey, bool /*holdsObjects*/) {
    if (survey.topic != Topic::Walkable) {
        return {};
    }
    return {LayerRole::Walkable, Message::tr("%1 suggests that it is where one can walk").arg(survey.topicReason)};
}

Guess asMarkedBackdrop(const Survey& survey, bool holdsObjects) {
    const bool leavesRoom = !survey.fillsMap || survey.solid < survey.candidates;
    return survey.topic == Topic::Backdrop && survey.solid > 0 && leavesRoom ? markedGuess(survey, holdsObjects)
                                                                             : Guess();
}

Guess asPlainShapes(const Survey& survey, bool /*holdsObjects*/) {
    if (survey.topic != Topic::None || survey.fillsMap || survey.plain < survey.candidates) {
        return {};
    }
    return {LayerRole::Solid, Message::tr("it holds plain shapes, which are usually drawn for collisions")};
}

Guess asSceneryOrShapes(const Survey& survey, bool holdsObjects) {
    if (survey.topic != Topic::Scenery || survey.fillsMap) {
        return asPlainShapes(survey, holdsObjects);
    }
    return {LayerRole::Solid,
            Message::tr("%1 suggests something in the way, and no layer says more").arg(survey.topicReason)};
}

class Guesser {
public:
    explicit Guesser(const Document& document) : document_(document), bounds_(boundsOf(document)) {
        for (const Layer& layer : document.layers) {
            const Survey& survey = surveys_.emplace_back(surveyOf(layer, document, bounds_));
            Guess guess = layer.purpose == Purpose::Picture
                              ? Guess{.reason = Message::tr("rules draw it from other layers")}
                              : firstGuess(survey, layer.holdsObjects);
            layers_.push_back({layer.path, layer.holdsObjects, survey.count, guess.role, std::move(guess.reason),
                               survey.props, survey.markers});
        }
    }

    std::vector<TiledLayer> run(bool trustShapes) {
        ignorePictures();
        if (trustShapes) {
            fallBackOn(asPlainShapes);
            return std::move(layers_);
        }
        for (const auto rule : {asMarkedBackdrop, asWalkable, asSceneryOrShapes}) {
            if (hasNoRole()) {
                fallBackOn(rule);
            }
        }
        if (hasNoRole()) {
            takeFirstValues();
        }
        standpoints_ = findStandpoints(document_);
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            if (auto corrected = layers_[i].guess == LayerRole::Walkable ? doubtWalkable(i) : doubtSolid(i)) {
                layers_[i].guess = corrected->role;
                layers_[i].reason = std::move(corrected->reason);
            }
        }
        return std::move(layers_);
    }

private:
    bool hasNoRole() const {
        return std::ranges::all_of(layers_, [](const TiledLayer& one) { return one.guess == LayerRole::Ignored; });
    }

    void takeFirstValues() {
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            if (document_.layers[i].purpose == Purpose::FirstValue && surveys_[i].topic == Topic::None &&
                !surveys_[i].fillsMap) {
                layers_[i].guess = LayerRole::Solid;
                layers_[i].reason = Message::tr("it is the first value of an IntGrid, which usually is the wall");
            }
        }
    }

    /// Some games name a layer for the question that it answers, and paint where the answer is no.
    std::optional<Guess> doubtWalkable(std::size_t index) const {
        const Layer& layer = document_.layers[index];
        const std::vector<Vec2>& points = standpoints_.spawns.empty() ? standpoints_.others : standpoints_.spawns;
        // Somebody at the edge of the ground is on it.
        std::vector<Vec2> around;
        for (const Vec2 point : points) {
            std::ranges::copy(Rect{point, point}.grown(document_.tileSize.x / 20).corners(),
                              std::back_inserter(around));
        }
        // Where several layers are walkable, each may hold only a part of the ground.
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            if (surveys_[i].topic == Topic::Walkable && countOn(document_.layers[i], around, document_.tileSize) > 0) {
                return std::nullopt;
            }
        }
        if (!standpoints_.spawns.empty() || points.size() > 1) {
            return Guess{LayerRole::Solid, standpoints_.spawns.empty()
                                               ? Message::tr("its name says walkable, but every marker lies off it")
                                               : Message::tr("its name says walkable, but every spawn lies off it")};
        }
        constexpr double nearlyAll = 0.9;
        const double share =
            static_cast<double>(layers_[index].count) * document_.tileSize.x * document_.tileSize.y / bounds_.area();
        if (share < pictureShare && shareOfEdge(layer, bounds_, document_.tileSize) >= nearlyAll) {
            return Guess{LayerRole::Solid,
                         Message::tr("its name says walkable, but it runs round the edge of the map as a wall does")};
        }
        return std::nullopt;
    }

    /// One marker inside a wall may be a slip. Several, and none outside, are not.
    std::optional<Guess> doubtSolid(std::size_t index) const {
        const Layer& layer = document_.layers[index];
        const auto& [spawns, others] = standpoints_;
        const std::size_t needed = layer.purpose == Purpose::Any ? 2 : 1;
        if (layers_[index].guess != LayerRole::Solid || layer.holdsObjects || spawns.empty() ||
            spawns.size() + others.size() < needed || countOn(layer, spawns, document_.tileSize) < spawns.size() ||
            countOn(layer, others, document_.tileSize) < others.size()) {
            return std::nullopt;
        }
        const bool isOnlyLayer =
            std::ranges::count(layers_, LayerRole::Ignored, &TiledLayer::guess) + 1 == std::ssize(layers_);
        return Guess{isOnlyLayer && surveys_[index].topic == Topic::Collision ? LayerRole::Walkable
                                                                              : LayerRole::Ignored,
                     Message::tr("it seems solid, but every spawn and marker lies on it")};
    }

    /// Whether it is made for the game to read, and not for people to see.
    bool isExact(std::size_t index) const {
        return layers_[index].holdsObjects || surveys_[index].topic == Topic::Collision ||
               document_.layers[index].purpose != Purpose::Any;
    }

    void ignorePictures() {
        std::vector<const Layer*> exact;
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            if (layers_[i].guess != LayerRole::Ignored && isExact(i)) {
                exact.push_back(&document_.layers[i]);
            }
        }
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            TiledLayer& layer = layers_[i];
            if (layer.guess == LayerRole::Solid && !isExact(i) && surveys_[i].topic == Topic::Walls &&
                shareCovered(document_.layers[i], layer.count, exact, document_.tileSize) >= pictureShare) {
                layer.guess = LayerRole::Ignored;
                layer.reason = Message::tr("it seems to be the picture of what other layers make solid");
            }
        }
    }

    void fallBackOn(Guess (*rule)(const Survey&, bool)) {
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            Guess guess = rule(surveys_[i], layers_[i].holdsObjects);
            if (guess.role != LayerRole::Ignored && layers_[i].guess == LayerRole::Ignored &&
                surveys_[i].candidates > 0 && document_.layers[i].purpose != Purpose::Picture) {
                layers_[i].guess = guess.role;
                layers_[i].reason = std::move(guess.reason);
            }
        }
    }

    const Document& document_;
    Rect bounds_;
    Standpoints standpoints_;
    std::vector<Survey> surveys_;
    std::vector<TiledLayer> layers_;
};

} // namespace

std::vector<TiledLayer> guessRoles(const Document& document, bool trustShapes) {
    return Guesser(document).run(trustShapes);
}

} // namespace botscope::tiled
