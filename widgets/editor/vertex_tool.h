// Moves, adds and removes the corners of an obstacle.
#pragma once

#include "widgets/editor/editing_tool.h"

namespace botscope {

class VertexTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::VertexTool)

public:
    using EditingTool::EditingTool;

    QString hint() const override;
    QCursor cursor() const override { return Qt::ArrowCursor; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override;
    void cancel() override;
    void paint(Sketch& sketch) const override;

private:
    struct Vertex {
        ObjectId object;
        /// 0 is the outline, and the holes follow.
        std::size_t ring = 0;
        std::size_t index = 0;

        bool operator==(const Vertex&) const = default;
    };

    /// Calls `visit(vertex, edge)` for each corner of the selected obstacles, with the edge that starts there.
    void forEachEdge(const auto& visit) const;
    /// The nearest within reach, by the distance that `measure` gives for its edge.
    std::optional<Vertex> nearest(const Pointer& pointer, double (*measure)(const Segment&, Vec2)) const;
    /// Null if the vertex is no more.
    static Ring* ringOf(Map& map, const Vertex& vertex);

    std::optional<Vertex> chosen_;
    /// Where the button went down, while it is held on a vertex.
    std::optional<Vec2> grip_;
};

} // namespace botscope
