// Keeps the story of a recording up to date for the selected agent while the recording grows.
#pragma once

#include "core/analysis/story.h"
#include "widgets/common/background_task.h"

#include <QTimer>

namespace botscope {

class Chronicle : public QObject {
    Q_OBJECT

public:
    explicit Chronicle(QObject* parent = nullptr);

    /// Null tells of nothing.
    void follow(const std::shared_ptr<const Recording>& recording, AgentId agent);
    /// Reads what has been added, in a moment.
    void catchUp();
    /// Calls `use` once the story reaches as far as the recording does now.
    void whenCurrent(std::function<void()> use);

    /// Never null.
    const std::shared_ptr<const Story>& story() const { return story_; }
    /// The first tick that it has not read.
    Tick end() const { return end_; }

Q_SIGNALS:
    /// The story is empty again.
    void restarted();
    void grown();

private:
    void read();

    std::shared_ptr<const Recording> recording_;
    AgentId agent_;
    std::shared_ptr<const Story> story_ = std::make_shared<const Story>();
    Tick end_;
    std::vector<std::pair<Tick, std::function<void()>>> waiting_;
    QTimer timer_;
    BackgroundTask reading_;
};

} // namespace botscope
