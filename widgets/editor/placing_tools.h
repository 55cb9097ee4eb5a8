// The tools that add an object: by dragging out a box, by clicking corners, or with one click.
#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/session/session.h"

#include <QCoreApplication>

namespace botscope {

/// A house or a rectangular obstacle. A click without a drag gives one of a usual size.
class BoxTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(botscope::BoxTool)

public:
    BoxTool(Session& session, ObjectKind kind) : session_(session), kind_(kind) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { start_.reset(); }
    void paint(Sketch& sketch) const override;

private:
    Rect box() const;
    Shape shape() const;

    Session& session_;
    ObjectKind kind_;
    std::optional<Vec2> start_;
    Vec2 end_;
    bool dragged_ = false;
};

class PolygonTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(botscope::PolygonTool)

public:
    explicit PolygonTool(Session& session) : session_(session) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { next_ = pointer.snapped(); }
    void doubleClick(const Pointer& pointer) override;
    bool key(Qt::Key key) override;
    void cancel() override { corners_.clear(); }
    void paint(Sketch& sketch) const override;

private:
    void finish();

    Session& session_;
    Ring corners_;
    Vec2 next_;
};

class MarkerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(botscope::MarkerTool)

public:
    MarkerTool(Session& session, ObjectKind kind) : session_(session), kind_(kind) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;

private:
    Session& session_;
    ObjectKind kind_;
};

} // namespace botscope
