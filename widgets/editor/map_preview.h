// A still picture of a map that is not open yet, for the dialogs that make one.
#pragma once

#include "widgets/canvas/map_shapes.h"
#include "widgets/common/background_task.h"
#include "widgets/session/map_document.h"

#include <QWidget>

namespace botscope {

class MapPreview : public QWidget {
    Q_OBJECT

public:
    explicit MapPreview(QWidget* parent = nullptr);

    /// In the background. The last picture stays, faded, until the new one is ready.
    void load(const MapLoader& loader);
    bool busy() const { return task_.busy(); }
    /// Null while busy, and after an error.
    const Map* map() const { return shapes_ && !busy() ? shapes_->map().get() : nullptr; }
    /// Its warnings, or the errors.
    const Diagnostics& problems() const { return problems_; }
    /// Its size and what is on it.
    QString summary() const;

    QSize sizeHint() const override { return {420, 420}; }

Q_SIGNALS:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const MapShapes> shapes_;
    Diagnostics problems_;
    BackgroundTask task_;
};

} // namespace botscope
