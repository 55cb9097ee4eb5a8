// Lists what deserves a look in the run on show, as it grows, kind by kind. Each row leads to its tick, agent and node.
#pragma once

#include "core/analysis/findings.h"
#include "widgets/session/session.h"

#include <QWidget>

#include <set>

class QLabel;
class QLineEdit;
class QListWidget;
class QCheckBox;

namespace botscope {

class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session, QWidget* parent = nullptr);

    const std::vector<Finding>& findings() const { return findings_; }

Q_SIGNALS:
    /// The user has gone to a frame spike.
    void frameTimeWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The heading of a kind, or one of its findings.
    struct Row {
        FindingKind kind = FindingKind::Stuck;
        std::optional<std::size_t> finding;
        QString text;
        QString tooltip;
    };

    void restart();
    void examine();
    void showFindings();
    void addRowsOf(FindingKind kind);
    void showNote();
    void choose(int row);
    void goTo(const Finding& finding);

    Session& session_;
    QLabel* note_;
    QLineEdit* filter_;
    QCheckBox* own_;
    QListWidget* list_;
    std::vector<Row> rows_;
    /// The kinds of which only the heading shows. Frame spikes often come from the machine, and by the hundred.
    std::set<FindingKind> folded_{FindingKind::FrameSpike};
    std::shared_ptr<const Detector> detector_;
    /// The first tick that it has not seen.
    Tick end_;
    std::vector<Finding> findings_;
    QTimer timer_;
    BackgroundTask examining_;
};

} // namespace botscope
