// The map being edited, with its file and its undo stack.
#pragma once

#include "core/base/files.h"
#include "core/map/map.h"

#include <QUndoStack>

namespace botscope {

using MapPtr = std::shared_ptr<const Map>;

class MapDocument : public QObject {
    Q_OBJECT

public:
    explicit MapDocument(QObject* parent = nullptr);

    /// A snapshot that never changes, so other threads can work on it.
    const MapPtr& map() const { return map_; }
    /// The map with the gesture that is under way, if there is one.
    const MapPtr& shown() const { return preview_ ? preview_ : map_; }
    /// Where it came from or was saved; empty for a new map.
    const Path& path() const { return path_; }
    /// Whether saving can write to the path without asking: it has one, and it is not another program's file.
    bool hasOwnFile() const;
    QString title() const;
    bool modified() const { return !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// Starts afresh with another map.
    void replace(Map map, Path path);
    Result<void> saveAs(const Path& path);

    /// Shows a gesture without making it an edit yet.
    void preview(Map map);
    void cancelPreview();
    /// Makes `edited` the map, as one undo step. Nothing happens if it is no different.
    void commit(const QString& description, Map edited);

Q_SIGNALS:
    /// After an edit, an undo or a redo.
    void edited();
    /// Another map has taken its place.
    void replaced();
    /// After all of the above, and for each preview.
    void shownChanged();
    void fileStateChanged();

private:
    class Edit;

    MapPtr map_ = std::make_shared<const Map>();
    MapPtr preview_;
    Path path_;
    QUndoStack undoStack_;
};

} // namespace botscope
