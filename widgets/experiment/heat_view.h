// Where agents went and died, over all runs of a batch.
#pragma once

#include "core/experiment/batch.h"
#include "widgets/canvas/map_shapes.h"
#include "widgets/common/image_export.h"

#include <QWidget>

namespace botscope {

class HeatView : public QWidget {
    Q_OBJECT

public:
    /// For the team under test of each variant, or for red and for blue.
    enum class Split : std::uint8_t { ByVariant, BySide };

    explicit HeatView(Split split, QWidget* parent = nullptr);

    void showResults(std::shared_ptr<const Batch> batch);
    static Drawing drawing(const Batch& batch, Split split);
    /// By side where the teams are the same, since there is nothing else to tell apart.
    static Split usualSplitOf(const Batch& batch);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Split split_;
    std::shared_ptr<const Batch> batch_;
    /// Null if each seed has its own map.
    std::shared_ptr<const MapShapes> shapes_;
};

} // namespace botscope
