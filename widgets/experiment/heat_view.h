// Where the agents under test went and died, over all runs of a batch.
#pragma once

#include "core/experiment/batch.h"
#include "widgets/canvas/map_shapes.h"
#include "widgets/common/image_export.h"

#include <QWidget>

namespace botscope {

struct Colours;

class HeatView : public QWidget {
    Q_OBJECT

public:
    explicit HeatView(QWidget* parent = nullptr);

    void showResults(std::shared_ptr<const Batch> batch);
    static Drawing drawing(const Batch& batch);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Batch> batch_;
    /// Null if each seed has its own map.
    std::shared_ptr<const MapShapes> shapes_;
};

} // namespace botscope
