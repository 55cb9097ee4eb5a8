#include "widgets/session/map_document.h"

#include "core/formats/map_file.h"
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
        objects = std::vector(objects.begin() + first_, objects.end() - tail_);
    }

    void redo() override { swap(); }
    void undo() override { swap(); }

private:
    void swap() {
        Map next = *document_.map_;
        std::swap(next, other_);
        std::vector<MapObject> all = std::move(other_.objects);
        other_.objects = std::vector(all.begin() + first_, all.end() - tail_);
        all.insert(all.erase(all.begin() + first_, all.end() - tail_), next.objects.begin(), next.objects.end());
        next.objects = std::move(all);
        document_.map_ = std::make_shared<const Map>(std::move(next));
        document_.preview_.reset();
        Q_EMIT document_.edited();
        Q_EMIT document_.shownChanged();
    }

    MapDocument& document_;
    Map other_;
    /// How many objects at the start and at the end are the same before and after.
    std::ptrdiff_t first_ = 0;
    std::ptrdiff_t tail_ = 0;
};

MapDocument::MapDocument(QObject* parent) : QObject(parent) {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &MapDocument::fileStateChanged);
}

bool MapDocument::hasOwnFile() const {
    return !path_.empty() && !isImported(path_);
}

QString MapDocument::title() const {
    if (!path_.empty()) {
        return displayPath(path_.filename());
    }
    return map_->name.empty() ? tr("Untitled") : toQt(map_->name);
}

void MapDocument::replace(Map map, Path path) {
    map_ = std::make_shared<const Map>(std::move(map));
    preview_.reset();
    path_ = std::move(path);
    undoStack_.clear();
    Q_EMIT replaced();
    Q_EMIT shownChanged();
    Q_EMIT fileStateChanged();
}

Result<void> MapDocument::saveAs(const Path& path) {
    auto saved = saveMap(path, *map_);
    if (saved) {
        path_ = path;
        undoStack_.setClean();
        Q_EMIT fileStateChanged();
    }
    return saved;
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
        undoStack_.push(new Edit(*this, description, std::move(edited)));
    }
}

} // namespace botscope
