// Says why the selected agent takes its action in the shown frame, and why not the node that the user asks about.
#pragma once

#include "core/base/tick_range.h"
#include "widgets/inspector/why_view.h"
#include "widgets/session/session.h"

namespace botscope {

class WhyPanel : public WhyView {
    Q_OBJECT

public:
    explicit WhyPanel(Session& session, QWidget* parent = nullptr);

private:
    /// What has been found out about one node, so that playing on only searches the new ticks.
    struct Search {
        std::shared_ptr<const Scene> scene;
        AgentId agent;
        NodeId node;
        /// `found` holds for any tick from its own up to this one.
        Tick upTo;
        std::optional<LastRun> found;
    };

    void refresh();
    void showInstead(const QString& notice);
    void present(WhyReport report);
    std::optional<LastRun> lastRunOf(NodeId node);

    Session& session_;
    Search search_;
    /// The tick up to which `searching_` looks.
    Tick searchEnd_;
    BackgroundTask searching_;
    BackgroundTask deepening_;
};

} // namespace botscope
