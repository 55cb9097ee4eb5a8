// A run's report: the world with trails, the charts, the tree, Why at each bookmark, the findings, and the commands
// that make the run again.
#pragma once

#include "widgets/canvas/world_picture.h"
#include "widgets/exporting/html_page.h"
#include "widgets/exporting/progress_task.h"
#include "widgets/timeline/chart.h"

namespace botscope {

class RunReport {
    Q_DECLARE_TR_FUNCTIONS(RunReport)

public:
    struct Request {
        std::shared_ptr<const Recording> recording;
        QString title;
        /// The moment whose tree and Why it shows, besides the bookmarks.
        FramePtr frame;
        /// Whose story it tells.
        Member agent;
        /// Within the recording.
        TickRange ticks;
        /// The names of the charts.
        std::vector<std::string> series;
        /// With it, the world shows every agent's trail of so many seconds. Without, the one agent's whole trail.
        std::optional<double> trailSeconds;
        Overlays overlays;
    };

    /// The long part, which can run on any thread.
    static Result<RunReport> read(const Request& request, const Progress& progress = {});
    /// On the GUI thread, since it draws the charts.
    std::string bytes() const;

private:
    /// What stands before the charts, and after them.
    HtmlPage opening_;
    HtmlPage rest_;
    ChartPicture charts_;
    QString chartTitle_;
};

} // namespace botscope
