#include "widgets/session/spotlight.h"

namespace botscope {
namespace {

class LinkCollector : public Language {
public:
    explicit LinkCollector(std::vector<Thing>& things) : things_(things) {}

    std::string link(const std::string& name, std::uint64_t target) const override {
        things_.push_back({target});
        return name;
    }

private:
    std::vector<Thing>& things_;
};

} // namespace

std::vector<Thing> thingsIn(const Message& message) {
    std::vector<Thing> things;
    message.text(LinkCollector(things));
    return things;
}

std::optional<OptionPlace> Spotlight::hovered() const {
    const bool exists = hovered_ && hovered_->choice < marks_.choices.size() &&
                        hovered_->option < marks_.choices[hovered_->choice].options.size();
    return exists ? hovered_ : std::nullopt;
}

void Spotlight::setMarks(Marks marks) {
    marks_ = std::move(marks);
    Q_EMIT changed();
}

void Spotlight::hover(std::optional<OptionPlace> option) {
    if (std::exchange(hovered_, option) != option) {
        Q_EMIT hoverChanged();
    }
}

void Spotlight::show(std::vector<Thing> things) {
    things_ = std::move(things);
    Q_EMIT changed();
    if (!things_.empty()) {
        Q_EMIT thingWanted(things_.back());
    }
}

void Spotlight::askAbout(EntityId entity) {
    if (std::exchange(about_, entity) != entity) {
        Q_EMIT aboutChanged();
    }
}

void Spotlight::clear() {
    hover({});
    askAbout({});
    show({});
}

} // namespace botscope
