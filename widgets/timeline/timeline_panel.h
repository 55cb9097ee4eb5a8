// Keeps a chart supplied with the recording's series for the selected agent, and ties it to the playback cursor.
#pragma once

#include "widgets/session/session.h"
#include "widgets/timeline/chart.h"

#include <QMenu>

namespace botscope {

class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Session& session, QWidget* parent = nullptr);

    /// The rows and the range on show. There must be a recording.
    Drawing drawing() const;
    std::vector<Series> shownSeries() const;

    QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void adoptScene();
    void fillMenu();
    void followCursor();
    void zoomTo(double fromSeconds, double toSeconds);
    /// All that is recorded, with room to grow while the run goes on.
    std::pair<Tick, Tick> wholeRange() const;
    std::pair<Tick, Tick> range() const { return zoom_.value_or(wholeRange()); }
    void invalidate();
    void reload();

    Session& session_;
    Chart* chart_;
    QMenu* menu_;
    std::vector<std::string> names_;
    /// The game that the names were chosen for.
    std::string game_;
    std::optional<std::pair<Tick, Tick>> zoom_;
    Tick loadedUpTo_;
    bool stale_ = false;
    QTimer reloadTimer_;
    std::shared_ptr<SeriesReader> reader_;
    BackgroundTask loading_;
};

/// "Outskirts, Agent 0, seed 1".
QString chartTitle(const Scene& scene, AgentId agent);

} // namespace botscope
