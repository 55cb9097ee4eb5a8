// Stacked charts with one time axis and one cursor. QCustomPlot is slow to compile, so it stays behind this header.
#pragma once

#include "widgets/common/image_export.h"
#include "widgets/timeline/chart_data.h"
#include "widgets/timeline/lanes.h"

#include <QWidget>

class QCPMarginGroup;
class QCustomPlot;

namespace botscope {

/// All that goes into one picture of the charts.
struct ChartPicture {
    ChartData data;
    Lanes lanes;
    TickRange shown{Tick(), Tick(ticksPerSecond)};
    std::optional<TickRange> selected;
    /// At the cursor. Either may be null.
    FramePtr frame;
    FramePtr rivalFrame;

    struct Request {
        std::shared_ptr<const Recording> recording;
        /// Null if there is none.
        std::shared_ptr<const Recording> rival;
        std::shared_ptr<const Scene> scene;
        std::vector<std::string> names;
        /// The lanes are the first one's.
        std::vector<Member> agents;
        TickRange ticks;
        /// In pixels.
        int width = 0;
        std::stop_token stop;
    };

    /// For an export. It can run on any thread, and gives a picture without a cursor.
    static Result<ChartPicture> read(const Request& request);
};

class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    void setData(ChartData shown, const Colours& colours);
    void setLanes(Lanes lanes);
    void setRange(TickRange shown);
    void setSelection(std::optional<TickRange> selected);
    /// Moves the cursor, and shows the frames' values beside each row's title. Null hides both.
    void setFrames(FramePtr frame, FramePtr rivalFrame);
    const ChartPicture& picture() const { return picture_; }
    const ChartData& chartData() const { return picture_.data; }
    /// The x of a tick, in the widget.
    double pixelOf(Tick tick) const;
    /// Draws all at once, as it otherwise does when the window is idle.
    void redraw();

    /// For export, with a title and a legend.
    static Drawing drawing(ChartPicture picture, const QString& title, QSize size);

Q_SIGNALS:
    /// A click, or a drag along the lanes.
    void sought(botscope::Tick tick);
    /// A drag across the charts.
    void selectionWanted(botscope::TickRange range);
    /// The wheel or a drag with another button asks for this range.
    void rangeWanted(double fromSeconds, double toSeconds);
    void resetWanted();
    /// A click of the right button, with the ticks that lie within a few pixels of it.
    void menuWanted(botscope::TickRange near, QPoint onScreen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    void addRow(const ChartRow& row, std::size_t index);
    void plotValues();
    void scaleValues();
    QRectF laneArea() const;
    void paintOverlay(QPainter& painter) const;
    void paintBudget(QPainter& painter, int row) const;
    void paintReadings(QPainter& painter, std::size_t row) const;
    void press(QMouseEvent* event);
    void drag(QMouseEvent* event);
    void release(QMouseEvent* event);
    void turnWheel(QWheelEvent* event);
    Tick tickAt(double x) const;
    double secondsAt(Tick tick) const { return picture_.data.clock.secondsAt(tick); }

    QCustomPlot* plot_;
    QCPMarginGroup* margins_ = nullptr;
    ChartPicture picture_;
    Colours colours_;
    /// For each row, what its data span and how far the user has zoomed into that.
    std::vector<std::pair<Extent, double>> scales_;
    QPointF pressedAt_;
    double gripX_ = 0;
    bool selecting_ = false;
};

} // namespace botscope
