// A panel of a workspace.
#pragma once

#include <QDockWidget>

namespace botscope {

class Dock : public QDockWidget {
    Q_OBJECT

public:
    struct Spec {
        /// Saved layouts know it by this.
        const char* name = nullptr;
        QString title;
    };

    /// It takes over `content`.
    Dock(const Spec& spec, QWidget* content, QWidget& window) : QDockWidget(spec.title, &window) {
        setObjectName(QLatin1StringView(spec.name));
        setWidget(content);
    }

    /// Asks to be in front, in a workspace that has it.
    void bringUp() { Q_EMIT wanted(); }

Q_SIGNALS:
    void wanted();
};

/// Docks that share a part of the window as tabs, the first in front.
struct DockPlace {
    Qt::DockWidgetArea area = Qt::LeftDockWidgetArea;
    QList<Dock*> tabs;
};

} // namespace botscope
