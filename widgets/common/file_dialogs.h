// Asks for files, remembers the folder, and tells how writing one went.
#pragma once

#include "core/base/files.h"
#include "core/base/thread_pool.h"
#include "widgets/common/image_export.h"

#include <QWidget>

namespace botscope {

class FileDialogs : public QObject {
    Q_OBJECT

public:
    /// A line of a file dialog's list of types.
    struct FileType {
        QString title;
        QString extension;
    };

    explicit FileDialogs(QWidget* window);

    QWidget* window() const { return window_; }
    /// Each is empty if the user cancels.
    Path askWhatToOpen(const QString& caption, const QString& filter);
    /// It refuses a file that the window is working from, unless that is `updated`: the one being saved.
    Path askWhereToSave(const QString& caption, const QString& name, const QList<FileType>& types,
                        const Path& updated = {});
    /// Tells which files the window is working from.
    void setInputs(std::function<std::vector<Path>()> inputs) { inputs_ = std::move(inputs); }
    void rememberFolderOf(const Path& file);

    /// A PNG gets `density` pixels for each unit of the drawing's size.
    void exportImage(const QString& caption, const QString& name, const Drawing& drawing, int density = 2);
    /// Writes take turns, and closing the window waits for them. `onSuccess` is called on the GUI thread.
    void writeInBackground(const Path& path, std::function<Result<void>()> write, std::function<void()> onSuccess = {});
    /// Tells whether it was written.
    bool report(const Result<void>& written, const Path& path);
    /// In the status bar.
    void say(const QString& report) { Q_EMIT done(report); }
    void showError(const QString& what, const Diagnostics& errors);

Q_SIGNALS:
    /// A dialog is about to open.
    void asking();
    void done(const QString& report);

private:
    QWidget* window_;
    QString folder_;
    std::function<std::vector<Path>()> inputs_ = [] { return std::vector<Path>(); };
    ThreadPool writer_{1};
};

} // namespace botscope
