// The File menu: new, open, save and export, with their dialogs.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/timeline/timeline_panel.h"

#include <QToolBar>

namespace botscope {

class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, WorldCanvas& canvas, TimelinePanel& timeline, QWidget* window);

    void addTo(QMenu& menu, QToolBar& toolBar);
    /// Asks first if that would drop unsaved work.
    void open(const Path& path);
    /// Offers to save an edited map. False if the user would rather keep working on it.
    bool mayDropMap();

Q_SIGNALS:
    void done(const QString& report);

private:
    /// A line of a file dialog's list of types.
    struct FileType {
        QString title;
        QString extension;
    };

    void addSamples(QMenu& menu);
    void addExports(QMenu& menu, QToolBar& toolBar);
    void newWorld();
    void chooseAndOpen();
    bool save();
    bool saveAs();
    void saveRecording();
    void exportImage(const QString& caption, const QString& name, Drawing drawing);
    void exportData();

    /// Empty if the user cancels.
    Path askWhereToSave(const QString& caption, const QString& name, const QList<FileType>& types);
    void writeInBackground(const Path& path, std::function<Result<void>()> write);
    bool report(const Result<void>& written, const Path& path);
    void showError(const QString& what, const Diagnostics& errors);
    QString baseName() const;

    Session& session_;
    WorldCanvas& canvas_;
    TimelinePanel& timeline_;
    QWidget* window_;
    QString folder_;
    /// Writes of whole recordings, one after another. Closing the window waits for them.
    QThreadPool writers_;
};

} // namespace botscope
