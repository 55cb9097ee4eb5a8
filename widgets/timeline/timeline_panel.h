// Keeps a chart supplied with the recording's series and story, and ties it to the playback cursor.
#pragma once

#include "widgets/timeline/chart.h"
#include "widgets/timeline/chronicle.h"
#include "widgets/timeline/watches.h"

namespace botscope {

class RangeTable;
class SeriesMenu;

class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Session& session, QWidget* parent = nullptr);

    Chronicle& chronicle() { return chronicle_; }
    Watches& watches() { return watches_; }
    /// Asks what would have prevented the selected agent's last death up to the cursor, or else its first.
    void avertDeath();
    /// A button below the one that chooses the charts.
    void addButton(QAction* action);
    /// By the name of its series.
    void addChart(std::string_view name);
    /// Of those on show. There must be a recording.
    std::vector<std::string> chartNames() const;

    /// The rows and the range on show, at a size that suits them unless one is given. There must be a recording.
    Drawing drawing(std::optional<QSize> size = {}) const;
    std::vector<Series> shownSeries() const { return chart_->chartData().series(); }

    QSize sizeHint() const override;

Q_SIGNALS:
    /// The user has chosen other charts, which take so many pixels to be legible.
    void heightWanted(int pixels);

protected:
    void changeEvent(QEvent* event) override;

private:
    void listen();
    void adoptRecordings();
    void followCursor();
    void followRivalsAgent();
    void followGrowth();
    void showLanes();
    void showMenu(TickRange near, QPoint onScreen);
    void zoomTo(double fromSeconds, double toSeconds);
    /// All that is recorded, with room to grow while the run goes on.
    TickRange wholeRange() const;
    TickRange range() const { return zoom_.value_or(wholeRange()); }
    /// The last ticks of this run and of its rival.
    std::pair<Tick, Tick> ends() const;
    void invalidate();
    void reload();

    Session& session_;
    Chronicle chronicle_;
    Chronicle rivalChronicle_;
    Watches watches_;
    Chart* chart_;
    SeriesMenu* menu_;
    RangeTable* statistics_;
    QLayout* buttons_ = nullptr;
    std::optional<TickRange> zoom_;
    std::pair<Tick, Tick> loadedUpTo_;
    bool stale_ = false;
    QTimer reloadTimer_;
    std::shared_ptr<SeriesReader> reader_;
    std::shared_ptr<SeriesReader> rivalReader_;
    BackgroundTask loading_;
};

/// "Outskirts, Agent 0, seed 1".
QString chartTitle(const Scene& scene, const Member& agent);

} // namespace botscope
