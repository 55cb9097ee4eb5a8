#include "widgets/session/map_document.h"

#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "widgets/common/qt_text.h"

namespace botscope {

/// The one command that serves every edit. It keeps the stretch of objects that differs, and all that is not an
/// object, and swaps them with the document's. Swapping again undoes it.
class MapDocument::Edit : public QUndoCommand {
public:
    Edit(MapDocument& document, const QString& description, Map edited)
        : QUndoCommand(description), document_(document), other_(std::move(edited)) {
        const std::vector<MapObject>& old = document.map_->objects;
        std::vector<MapObject>& objects = other_.objects;
        first_ = std::ranges::mismatch(old, objects).in1 - old.begin();
        tail_ = std::mismatch(old.rbegin(), old.rend() - first_, objects.rbegin(), objects.rend() - first_).first -
                old.rbegin();
        objects = std::vector(std::move_iterator(objects.begin() + first_), std::move_iterator(objects.end() - tail_));
    }

    void redo() override { swap(); }
    void undo() override { swap(); }

private:
    void swap() {
        Map next = std::exchange(other_, *document_.map_);
        std::vector<MapObject> all = std::move(other_.objects);
        other_.objects = {std::move_iterator(all.begin() + first_), std::move_iterator(all.end() - tail_)};
        all.insert(all.erase(all.begin() + first_, all.end() - tail_), std::move_iterator(next.objects.begin()),
                   std::move_iterator(next.objects.end()));
        next.objects = std::move(all);
        document_.takeEdit(std::move(next));
    }

    MapDocument& document_;
    Map other_;
    /// How many objects at the start and at the end are the same before and after.
    std::ptrdiff_t first_ = 0;
    std::ptrdiff_t tail_ = 0;
};

void MapDocument::takeEdit(Map map) {
    map_ = std::make_shared<const Map>(std::move(map));
    preview_.reset();
    Q_EMIT edited();
    Q_EMIT shownChanged();
}

bool MapDocument::hasOwnFile() const {
    return !path().empty() && !isImported(path());
}

QString MapDocument::title() const {
    if (!path().empty()) {
        return displayPath(path().filename());
    }
    return map_->name.empty() ? tr("Untitled") : toQt(map_->name);
}

Document::Writer MapDocument::snapshot() const {
    return [map = map_] { return formatBotmap(*map); };
}

Document::Reader MapDocument::rereader() {
    return [this, file = path(), importer = hasOwnFile() ? MapLoader() : importer_]() -> Result<Change> {
        Diagnostics warnings;
        const auto read = importer ? importer(warnings, {}) : loadMap(file, warnings);
        if (!read) {
            return fail(read);
        }
        return [this, map = *read] { commit(tr("Reload"), map); };
    };
}

Result<void> MapDocument::write(const Path& path) const {
    return saveMap(path, *map_);
}

void MapDocument::replace(Map map, Path path, MapLoader importer) {
    map_ = std::make_shared<const Map>(std::move(map));
    preview_.reset();
    importer_ = std::move(importer);
    startAfresh(std::move(path));
    Q_EMIT shownChanged();
}

void MapDocument::preview(Map map) {
    preview_ = std::make_shared<const Map>(std::move(map));
    Q_EMIT shownChanged();
}

void MapDocument::cancelPreview() {
    preview_.reset();
    Q_EMIT shownChanged();
}

void MapDocument::commit(const QString& description, Map edited) {
    if (edited == *map_) {
        cancelPreview();
    } else {
        undoStack().push(new Edit(*this, description, std::move(edited)));
    }
}

} // namespace botscope
