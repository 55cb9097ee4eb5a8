// Adds, slides, widens and removes the doors of houses.
#pragma once

#include "widgets/editor/editing_tool.h"

namespace botscope {

class DoorTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::DoorTool)

public:
    using EditingTool::EditingTool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override;
    void cancel() override;
    void paint(Sketch& sketch) const override;

private:
    struct Target {
        ObjectId house;
        /// One past the house's last door for a new one.
        std::size_t index = 0;
        Door door;
        /// -1 or 1 for the end with the smaller or the larger offset, 0 for the whole door.
        int end = 0;
        bool isNew = false;
    };

    std::optional<Target> targetAt(const Pointer& pointer) const;
    std::optional<Target> targetIn(const MapObject& object, const House& house, const Pointer& pointer) const;
    void proposeDoor(const Target& target, const Door& door);

    std::optional<Target> hovered_;
    std::optional<Target> chosen_;
    std::optional<Vec2> grip_;
};

} // namespace botscope
