// Picks an agent or objects, and moves, resizes and turns objects.
#pragma once

#include "widgets/editor/editing_tool.h"
#include "widgets/editor/handles.h"

namespace botscope {

class SelectTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::SelectTool)

public:
    using EditingTool::EditingTool;

    QString hint() const override;
    QCursor cursor() const override { return cursor_; }
    void pickForMenu(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override { press(pointer); }
    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override;
    void keyReleased() override;
    void cancel() override;
    void paint(Sketch& sketch) const override;

private:
    enum class Gesture : std::uint8_t { None, Holding, Moving, Reshaping, Banding, Nudging };

    /// Of the selection; nothing for a lone marker.
    const std::optional<Handles>& handles() const;
    void pick(const Pointer& pointer);
    void selectBand(const Pointer& pointer);
    void proposeMove(Vec2 offset);

    Gesture gesture_ = Gesture::None;
    Vec2 start_;
    Vec2 end_;
    /// The point of the held object that snaps to the grid.
    Vec2 anchor_;
    Vec2 offset_;
    std::optional<Handles> gripped_;
    Handle handle_;
    TurnedBox reshaped_;
    QCursor cursor_ = Qt::ArrowCursor;

    /// They are drawn in every frame, so they are kept until the map or the selection changes.
    struct Cache {
        MapPtr map;
        std::uint64_t selection = 0;
        std::optional<Handles> handles;
    };
    mutable Cache cache_;
};

} // namespace botscope
