// Lists what deserves a look in the run on show, as it grows. Each row leads to its tick, agent and node.
#pragma once

#include "core/analysis/findings.h"
#include "widgets/session/session.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace botscope {

class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session, QWidget* parent = nullptr);

    const std::vector<Finding>& findings() const { return findings_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void restart();
    void examine();
    void showFindings();
    void goTo(int row);

    Session& session_;
    QLabel* note_;
    QListWidget* list_;
    std::shared_ptr<const Detector> detector_;
    /// The first tick that it has not seen.
    Tick end_;
    std::vector<Finding> findings_;
    QTimer timer_;
    BackgroundTask examining_;
};

} // namespace botscope
