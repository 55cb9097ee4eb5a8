// A panel of a workspace, with the place that it has until the user moves it.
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
        /// All docks on the left are tabs of one place.
        Qt::DockWidgetArea area = Qt::LeftDockWidgetArea;
        /// Elsewhere, the dock that it shares its place with as a tab.
        Dock* behind = nullptr;
    };

    /// It takes over `content`.
    Dock(const Spec& spec, QWidget* content, QWidget& window) : QDockWidget(spec.title, &window), spec_(spec) {
        setObjectName(QLatin1StringView(spec.name));
        setWidget(content);
    }

    const Spec& spec() const { return spec_; }
    /// Asks to be in front, in a workspace that has it.
    void bringUp() { Q_EMIT wanted(); }

Q_SIGNALS:
    void wanted();

private:
    Spec spec_;
};

} // namespace botscope
