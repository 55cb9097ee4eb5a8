// What the editor's tools share.
#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/editor/map_editor.h"

#include <QCoreApplication>

namespace botscope {

class EditingTool : public Tool {
public:
    explicit EditingTool(MapEditor& editor) : editor_(editor) {}

    void cancel() override {
        if (std::exchange(pending_, {})) {
            editor_.cancelPreview();
        }
    }

protected:
    MapEditor& editor() const { return editor_; }
    Selection& selection() const { return editor_.selection(); }
    /// With the gesture that is under way.
    const Map& shownMap() const { return *editor_.session().document().shown(); }
    /// False while a recording or an older run's map is on show.
    bool documentIsShown() const { return editor_.session().shownMap() == editor_.session().document().shown(); }
    Vec2 snapped(const Pointer& pointer) const { return editor_.snapping().snap(pointer.at, pointer.modifiers); }

    /// The objects under the pointer that can be picked, the likeliest first.
    std::vector<ObjectId> objectsAt(const Pointer& pointer) const {
        std::vector<ObjectId> objects = pointer.shapes->objectsAt(pointer.at, pointer.reach);
        std::erase_if(objects, [this](ObjectId id) { return !selection().canPick(id); });
        return objects;
    }

    /// Shows what the gesture would do if it ended now.
    void propose(MapEditor::Change change) {
        pending_ = std::move(change);
        editor_.preview(pending_);
    }
    /// Makes the last proposal one undo step.
    void commit(const QString& description) {
        if (const MapEditor::Change change = std::exchange(pending_, {})) {
            editor_.edit(description, change);
        }
    }
    bool proposing() const { return static_cast<bool>(pending_); }

private:
    MapEditor& editor_;
    MapEditor::Change pending_;
};

} // namespace botscope
