// Keeps the trails around the cursor at hand while the run is played and scrubbed.
#pragma once

#include "widgets/canvas/trail_painter.h"
#include "widgets/session/session.h"

namespace botscope {

struct TrailChoice {
    bool shown = false;
    /// How far they reach back from the cursor. Nothing stands for the range that is selected in the timeline.
    std::optional<double> seconds = 30;
    bool ofAllAgents = true;

    /// With no range selected, it is the run up to the frame.
    TickRange ticksAt(const Frame& frame, const Clock& clock, const std::optional<TickRange>& selected) const;
    /// None stands for all.
    AgentId agentIn(const Frame& frame, AgentId selected) const {
        return ofAllAgents ? trailedAgentOf(frame, selected) : selected;
    }
};

class TrailKeeper : public QObject {
    Q_OBJECT

public:
    explicit TrailKeeper(Session& session, QObject* parent = nullptr);

    const TrailChoice& choice() const { return choice_; }
    void setChoice(const TrailChoice& choice);
    /// For the frame at the cursor, as far as it has been read.
    const TrailPicture& picture() const { return picture_; }
    bool busy() const { return reading_.busy(); }

Q_SIGNALS:
    void changed();

private:
    void forget();
    void follow();
    /// Nothing if all that is wanted has been read.
    std::optional<TickRange> missingTicks(TickRange wanted) const;

    Session& session_;
    TrailChoice choice_;
    TrailPicture picture_;
    BackgroundTask reading_;
};

} // namespace botscope
