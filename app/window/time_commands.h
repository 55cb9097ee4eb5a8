// The commands that leap through a run: to a decision, an event or a bookmark.
#pragma once

#include "widgets/timeline/timeline_panel.h"

#include <QMenu>

namespace botscope {

class TimeCommands : public QObject {
    Q_OBJECT

public:
    TimeCommands(Session& session, TimelinePanel& timeline, QWidget* window);

    void addTo(QMenu& menu);

Q_SIGNALS:
    /// For the status bar.
    void told(const QString& text);

private:
    void goToDecision(bool forward);
    void goToEvent(bool forward);
    void goToMark(bool forward);
    void goTo(std::optional<Tick> tick, const QString& what);
    void editBookmark();

    Session& session_;
    TimelinePanel& timeline_;
    QWidget* window_;
};

} // namespace botscope
