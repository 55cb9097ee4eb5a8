#include "widgets/session/document.h"

namespace botscope {

Document::Document(QObject* parent) : QObject(parent) {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Result<void> Document::saveAs(const Path& path) {
    auto written = write(path);
    if (written) {
        path_ = path;
        undoStack_.setClean();
        Q_EMIT saved();
        Q_EMIT fileStateChanged();
    }
    return written;
}

void Document::startAfresh(Path path) {
    path_ = std::move(path);
    undoStack_.clear();
    Q_EMIT replaced();
    Q_EMIT fileStateChanged();
}

} // namespace botscope
