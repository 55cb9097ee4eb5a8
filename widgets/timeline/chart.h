// Stacked charts with one time axis and one cursor. QCustomPlot is slow to compile, so it stays behind this header.
#pragma once

#include "widgets/common/image_export.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/chart_data.h"

#include <QWidget>

class QCustomPlot;
class QCPItemStraightLine;
class QCPItemText;

namespace botscope {

class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    void setData(ChartData shown, const Colours& colours);
    const ChartData& chartData() const { return data_; }
    void setRange(Tick from, Tick to);
    /// Moves the cursor, and shows the frame's values beside each row's title. Null hides both.
    void setFrame(const Frame* frame);
    /// The x of a tick, in the widget.
    double pixelOf(Tick tick) const;

    /// A chart for export, with a title. `frame` may be null.
    static Drawing drawing(const ChartData& data, Tick from, Tick to, const FramePtr& frame, const QString& title,
                           QSize size);

Q_SIGNALS:
    /// The left button was pressed or dragged there.
    void sought(botscope::Tick tick);
    /// The wheel or a drag with another button asks for this range.
    void rangeWanted(double fromSeconds, double toSeconds);
    void resetWanted();

private:
    struct Readout {
        QCPItemText* label = nullptr;
        QString title;
        Series series;
    };

    void build(const Colours& colours);
    void addRow(const ChartRow& row, std::size_t index, const Colours& colours);
    void plotValues();
    void handleMouse(QMouseEvent* event);
    void handleWheel(QWheelEvent* event);
    Tick tickAt(double x) const;

    QCustomPlot* plot_;
    ChartData data_;
    QColor paper_;
    Tick from_;
    Tick to_{ticksPerSecond};
    std::vector<QCPItemStraightLine*> cursors_;
    std::vector<Readout> readouts_;
    double gripX_ = 0;
};

} // namespace botscope
