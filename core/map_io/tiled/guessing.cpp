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
    explicit Guesser(const Document& document) : document_(document) {
        const Rect bounds = boundsOf(document);
        for (const Layer& layer : document.layers) {
            const Survey& survey = surveys_.emplace_back(surveyOf(layer, document, bounds));
            Guess guess = firstGuess(survey, layer.holdsObjects);
            layers_.push_back({layer.path, layer.holdsObjects, survey.count, guess.role, std::move(guess.reason)});
        }
    }

    std::vector<TiledLayer> run(bool trustShapes) {
        ignorePictures();
        if (trustShapes) {
            fallBackOn(asPlainShapes);
            return std::move(layers_);
        }
        for (const auto rule : {asMarkedBackdrop, asWalkable, asSceneryOrShapes}) {
            if (std::ranges::all_of(layers_, [](const TiledLayer& one) { return one.guess == LayerRole::Ignored; })) {
                fallBackOn(rule);
            }
        }
        return std::move(layers_);
    }

private:
    void ignorePictures() {
        std::vector<const Layer*> exact;
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            if (layers_[i].guess != LayerRole::Ignored &&
                (layers_[i].holdsObjects || surveys_[i].topic == Topic::Collision)) {
                exact.push_back(&document_.layers[i]);
            }
        }
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            TiledLayer& layer = layers_[i];
            if (layer.guess == LayerRole::Solid && !layer.holdsObjects && surveys_[i].topic == Topic::Walls &&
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
                surveys_[i].candidates > 0) {
                layers_[i].guess = guess.role;
                layers_[i].reason = std::move(guess.reason);
            }
        }
    }

    const Document& document_;
    std::vector<Survey> surveys_;
    std::vector<TiledLayer> layers_;
};

} // namespace

std::vector<TiledLayer> guessRoles(const Document& document, bool trustShapes) {
    return Guesser(document).run(trustShapes);
}

} // namespace botscope::tiled
