// Where the run on show and its rival first differ, and the agent's explanation in each, side by side.
#pragma once

#include "core/analysis/difference.h"
#include "widgets/session/session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace botscope {

class WhyView;

class DifferencePanel : public QWidget {
    Q_OBJECT

public:
    explicit DifferencePanel(Session& session, QWidget* parent = nullptr);

    /// To the decision behind it, where there is one.
    void goToDifference();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        QLabel* title = nullptr;
        WhyView* why = nullptr;
    };

    void restart();
    void search();
    void showSummary();
    void showExplanations();
    void explain(const Side& side, const Run* run, const FramePtr& frame);

    Session& session_;
    QLabel* summary_;
    QPushButton* jump_;
    Side shown_;
    Side rival_;
    std::optional<Difference> difference_;
    /// The first tick that has not been compared.
    Tick end_;
    bool goWhenFound_ = false;
    BackgroundTask searching_;
};

} // namespace botscope
