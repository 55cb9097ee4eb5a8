#include "widgets/common/actions.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", ink.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    QByteArray svg_;
};

} // namespace

QIcon themedIcon(const char* name) {
    QFile file(u":/icons/%1.svg"_s.arg(QLatin1StringView(name)));
    return file.open(QIODevice::ReadOnly) ? QIcon(new ThemedIconEngine(file.readAll())) : QIcon();
}

void describeAction(QAction* action, const ActionSpec& spec) {
    action->setObjectName(QLatin1StringView(spec.id));
    action->setText(spec.text);
    if (spec.icon != nullptr) {
        action->setIcon(themedIcon(spec.icon));
    }
    action->setShortcut(spec.shortcut);
    if (!spec.shortcut.isEmpty()) {
        action->setToolTip(u"%1 (%2)"_s.arg(action->iconText(), spec.shortcut.toString(QKeySequence::NativeText)));
    }
}

QAction* makeAction(QObject* parent, const ActionSpec& spec) {
    auto* action = new QAction(parent);
    describeAction(action, spec);
    return action;
}

QWidget* makeToolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    return button;
}

} // namespace botscope
