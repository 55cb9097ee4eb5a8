// Shows an explanation, with links to its nodes and ticks. It does not care where the thoughts come from.
#pragma once

#include "core/explain/explanation.h"

#include <QTextBrowser>

namespace botscope {

struct WhyReport {
    std::shared_ptr<const Tree> tree;
    Explanation explanation;
    /// About the node that the user has picked.
    std::optional<Reason> whyNot;

    /// What its source cannot tell.
    std::vector<Message> caveats;

    /// `node` may be none.
    static WhyReport of(std::shared_ptr<const Tree> tree, const Thought& thought, const History& history, NodeId node);

    /// Whether there is a node of which it matters when it last ran.
    bool wantsLastRun() const { return whyNot && whyNot->verdict != Verdict::Ran; }
};

class WhyView : public QTextBrowser {
    Q_OBJECT

public:
    explicit WhyView(QWidget* parent = nullptr);

    /// In place of a report.
    void showNotice(const QString& text);
    /// Without `lastRun`, a report that wants one says that it is being looked for.
    void showReport(WhyReport report, std::optional<LastRun> lastRun);

    QSize sizeHint() const override;

Q_SIGNALS:
    void nodeChosen(botscope::NodeId node);
    void tickChosen(botscope::Tick tick);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    QString compose() const;

    QString notice_;
    std::optional<WhyReport> report_;
    std::optional<LastRun> lastRun_;
    QString html_;
};

} // namespace botscope
