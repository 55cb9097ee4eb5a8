// Works the real main window as a user does: by its buttons, keys, mouse and dialogs.
#pragma once

#include "app/window/main_window.h"
#include "tests/support/support.h"

#include <QMessageBox>

namespace botscope::test {

class WindowDriver {
public:
    /// On the first sample, with settings of its own.
    explicit WindowDriver(const QString& language = "en");

    template <class T>
    T* find(const QString& name = {}) const {
        T* found = window->findChild<T*>(name);
        if (found == nullptr) {
            qFatal("The window has no %s", qPrintable(name));
        }
        return found;
    }

    Session& session() const { return window->session(); }
    Playback& playback() const { return session().playback(); }
    const Map& map() const { return *session().document().map(); }
    WorldCanvas* canvas() const { return find<WorldCanvas>(); }
    QString why() const;
    /// What the bar over the canvas says.
    QString notice() const;

    /// Clicks the action's button if it has one, else takes it as from its menu.
    void trigger(const char* action) const;
    /// The same, for an action that asks for a file.
    void triggerWithFile(const char* action, const QString& path) const;
    /// Has the next message box answered so.
    void answerNext(QMessageBox::StandardButton button) const;
    /// The text of the error on show, which it closes. Empty if there is none.
    QString takeError() const;

    // In metres.
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(Vec2 at) const;
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) const;
    /// Replaces a field's text and presses Enter.
    void type(const char* field, const QString& text) const;
    /// Opens the map, and the Edit workspace.
    void edit(const Map& map) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;

    /// Steps there, simulating what is missing.
    void goTo(int tick) const;
    void press(const char* button) const;
    /// Picks the entry of a combo box by its text, as the keyboard would.
    void choose(const char* box, const QString& text) const;
    /// Has `use` called with the next modal dialog.
    void onNextDialog(const std::function<void(QDialog&)>& use) const;
    /// Has the next file dialog answered with this path.
    void answerWithFile(const QString& path) const;

    /// Waits until nothing is being opened or set up.
    void settle() const;
    /// Plays at the highest speed until the condition holds of the recording, and pauses.
    bool playUntil(const std::function<bool()>& condition) const;

    Scratch scratch;
    std::unique_ptr<QObject> translators;
    std::unique_ptr<MainWindow> window;
};

} // namespace botscope::test
