#include "widgets/editor/object_list_model.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <QGuiApplication>
#include <QPalette>

namespace botscope {

ObjectListModel::ObjectListModel(Session& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {
    connect(&session.document(), &Document::edited, this, &ObjectListModel::refresh);
    connect(&session.document(), &Document::replaced, this, &ObjectListModel::refresh);
    connect(&session.selection(), &Selection::hiddenOrLockedChanged, this, [this] {
        if (!rows_.empty()) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        }
    });
}

void ObjectListModel::setFilter(const QString& text) {
    filter_ = text.trimmed();
    refresh();
}

void ObjectListModel::refresh() {
    const MapPtr map = session_.document().map();
    std::vector<const MapObject*> rows;
    for (const MapObject& object : map->objects) {
        if (filter_.isEmpty() || toQt(object.label()).contains(filter_, Qt::CaseInsensitive)) {
            rows.push_back(&object);
        }
    }
    // Without a reset where possible, so that the list keeps its place.
    const bool sameRows = !rows.empty() && std::ranges::equal(rows, rows_, {}, &MapObject::id, &MapObject::id);
    if (!sameRows) {
        beginResetModel();
    }
    rows_ = std::move(rows);
    map_ = map;
    if (sameRows) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    } else {
        endResetModel();
    }
}

void ObjectListModel::toggle(const QModelIndex& index) {
    Selection& selection = session_.selection();
    const ObjectId id = objectAt(index.row()).id;
    Selection::Objects hidden = selection.hidden();
    Selection::Objects locked = selection.locked();
    Selection::Objects& changed = index.column() == ShownColumn ? hidden : locked;
    const bool adding = !changed.contains(id);
    for (const ObjectId one : selection.objects().contains(id) ? selection.objects() : Selection::Objects{id}) {
        if (adding) {
            changed.insert(one);
        } else {
            changed.erase(one);
        }
    }
    selection.setHiddenAndLocked(std::move(hidden), std::move(locked));
}

int ObjectListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ObjectListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const MapObject& object = objectAt(index.row());
    const bool hidden = session_.selection().hidden().contains(object.id);
    const bool locked = session_.selection().locked().contains(object.id);
    if (index.column() == NameColumn) {
        if (role == Qt::ForegroundRole && hidden) {
            return QGuiApplication::palette().placeholderText();
        }
        return role == Qt::DisplayRole ? capitalised(toQt(object.label())) : QVariant();
    }
    const bool isEye = index.column() == ShownColumn;
    if (role == Qt::DecorationRole) {
        return isEye ? themedIcon(hidden ? "hidden" : "shown") : themedIcon(locked ? "locked" : "unlocked");
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        const QString ofEye = hidden ? tr("Hidden in the editor; a run still has it") : tr("Shown");
        const QString ofLock = locked ? tr("Locked") : tr("Not locked");
        return isEye ? ofEye : ofLock;
    }
    return {};
}

} // namespace botscope
