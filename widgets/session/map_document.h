// The map being edited.
#pragma once

#include "core/map/map.h"
#include "widgets/session/document.h"

#include <stop_token>

namespace botscope {

using MapPtr = std::shared_ptr<const Map>;
/// Reads a map on any thread, and adds to a list of warnings.
using MapLoader = std::function<Result<Map>(Diagnostics& warnings, const std::stop_token& stop)>;

class MapDocument : public Document {
    Q_OBJECT

public:
    using Document::Document;

    /// A snapshot that never changes, so other threads can work on it.
    const MapPtr& map() const { return map_; }
    /// The map with the gesture that is under way, if there is one.
    const MapPtr& shown() const { return preview_ ? preview_ : map_; }

    QString title() const override;
    /// Another program's file is never written over.
    bool hasOwnFile() const override;
    Writer snapshot() const override;
    Reader rereader() override;

    /// Starts afresh with another map. `importer` reads it again, if that takes choices that the user has made.
    void replace(Map map, Path path, MapLoader importer = {});

    /// Shows a gesture without making it an edit yet.
    void preview(Map map);
    void cancelPreview();
    /// Makes `edited` the map, as one undo step. Nothing happens if it is no different.
    void commit(const QString& description, Map edited);

Q_SIGNALS:
    /// After each edit, preview and replacement.
    void shownChanged();

protected:
    Result<void> write(const Path& path) const override;

private:
    class Edit;

    void takeEdit(Map map);

    MapPtr map_ = std::make_shared<const Map>();
    MapPtr preview_;
    MapLoader importer_;
};

} // namespace botscope
