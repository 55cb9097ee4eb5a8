#include "tests/support/window_driver.h"

#include "tests/support/user_files.h"
#include "widgets/common/languages.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTextBrowser>
#include <QToolButton>

namespace botscope::test {
namespace {

constexpr int patience = 120'000;

/// Calls `use` with the next modal dialog of that type.
template <class Dialog>
void onNext(QObject* owner, const std::function<void(Dialog&)>& use) {
    auto* watch = new QTimer(owner);
    QObject::connect(watch, &QTimer::timeout, owner, [watch, use] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            use(*dialog);
        }
    });
    watch->start(1);
}

} // namespace

WindowDriver::WindowDriver(const QString& language) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    keepUserFilesIn(scratch.qtPath(""));
    translators = installLanguage(language);
    window = std::make_unique<MainWindow>();
    window->resize(1366, 768);
    window->show();
    if (!QTest::qWaitForWindowActive(window.get())) {
        qFatal("The window did not open.");
    }
    window->start();
    settle();
}

QString WindowDriver::why() const {
    return find<QTextBrowser>("why")->toPlainText();
}

QString WindowDriver::notice() const {
    return find<QWidget>("notice")->findChild<QLabel*>()->text();
}

void WindowDriver::trigger(const char* action) const {
    auto* wanted = find<QAction>(action);
    for (QToolButton* button : window->findChildren<QToolButton*>()) {
        if (button->defaultAction() == wanted && button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    wanted->trigger();
}

void WindowDriver::goTo(int tick) const {
    playback().seek(playback().cursor()); // It may be on its way elsewhere.
    playback().step(tick - playback().cursor().value);
    if (!QTest::qWaitFor([&] { return playback().cursor() == Tick(tick); }, patience)) {
        qFatal("The run did not reach tick %d.", tick);
    }
}

void WindowDriver::press(const char* button) const {
    QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
}

void WindowDriver::choose(const char* box, const QString& text) const {
    auto* choices = find<QComboBox>(box);
    const int wanted = choices->findText(text, Qt::MatchContains);
    if (wanted < 0) {
        qFatal("%s has no %s", box, qPrintable(text));
    }
    choices->setCurrentIndex(wanted);
    Q_EMIT choices->activated(wanted);
}

void WindowDriver::onNextDialog(const std::function<void(QDialog&)>& use) const {
    onNext<QDialog>(window.get(), use);
}

void WindowDriver::answerWithFile(const QString& path) const {
    onNext<QFileDialog>(window.get(), [path](QFileDialog& dialog) {
        dialog.findChild<QListView*>("listView")->clearSelection(); // As typing a name does.
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(&dialog, "accept");
    });
}

void WindowDriver::triggerWithFile(const char* action, const QString& path) const {
    answerWithFile(path);
    trigger(action);
    settle();
}

void WindowDriver::answerNext(QMessageBox::StandardButton button) const {
    onNext<QMessageBox>(window.get(),
                        [button](QMessageBox& box) { QTest::mouseClick(box.button(button), Qt::LeftButton); });
}

QString WindowDriver::takeError() const {
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (box == nullptr) {
        return {};
    }
    QString text = box->text();
    box->close();
    return text;
}

void WindowDriver::click(Vec2 at, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(canvas(), Qt::LeftButton, modifiers, canvas()->viewport().toScreen(at).toPoint());
}

void WindowDriver::doubleClick(Vec2 at) const {
    click(at);
    QTest::mouseDClick(canvas(), Qt::LeftButton, {}, canvas()->viewport().toScreen(at).toPoint());
}

void WindowDriver::type(const char* field, const QString& text) const {
    auto* named = find<QWidget>(field);
    auto* edit = named->inherits("QAbstractSpinBox") ? named->findChild<QLineEdit*>() : find<QLineEdit>(field);
    edit->selectAll();
    QTest::keyClicks(edit, text);
    QTest::keyClick(edit, Qt::Key_Return);
}

void WindowDriver::edit(const Map& map) const {
    trigger("editWorkspace");
    session().openMap(map, {});
    settle();
}

void WindowDriver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) const {
    const Viewport view = canvas()->viewport();
    QTest::mousePress(canvas(), Qt::LeftButton, modifiers, view.toScreen(from).toPoint());
    for (const double share : {0.3, 0.6, 1.0}) {
        const QPoint pixel = view.toScreen(lerp(from, to, share)).toPoint();
        QMouseEvent move(QEvent::MouseMove, pixel, canvas()->mapToGlobal(pixel), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QCoreApplication::sendEvent(canvas(), &move);
    }
    QTest::mouseRelease(canvas(), Qt::LeftButton, modifiers, view.toScreen(to).toPoint());
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get())) {
        qFatal("The window did not become active.");
    }
    QTest::keyClick(canvas(), key, modifiers);
}

void WindowDriver::settle() const {
    if (!QTest::qWaitFor([this] { return !session().busy() && !window->navLab().busy(); }, patience)) {
        qFatal("The window stayed busy.");
    }
}

bool WindowDriver::playUntil(const std::function<bool()>& condition) const {
    auto* speed = find<QComboBox>("speed");
    QTest::keyClick(speed, Qt::Key_End);
    key(Qt::Key_Space);
    settle();
    const bool ended = QTest::qWaitFor([&] { return condition() || !playback().playing(); }, patience);
    if (playback().playing()) {
        key(Qt::Key_Space);
    }
    return ended && condition();
}

} // namespace botscope::test
