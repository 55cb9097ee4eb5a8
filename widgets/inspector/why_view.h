// Shows an explanation, with links to its nodes and ticks. It does not care where the thoughts come from.
#pragma once

#include "widgets/inspector/why_html.h"

#include <QTextBrowser>

namespace botscope {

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
    void scoresWanted();

protected:
    /// Lets its names and options lead to the map.
    void useSpotlight(Spotlight& spotlight);

    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    QString compose() const;
    void follow(const QUrl& link);
    void followOption(OptionPlace place);
    void showHovered();

    QString notice_;
    std::optional<WhyReport> report_;
    std::optional<LastRun> lastRun_;
    QString html_;
    /// Set while it shows the row of a candidate that is pointed at on the map.
    std::optional<int> scrolledBeforeHover_;
    /// Null without a map.
    Spotlight* spotlight_ = nullptr;
};

} // namespace botscope
