#include "widgets/editor/object_list.h"

#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace botscope {

ObjectList::ObjectList(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), model_(session), table_(makeCompactTable("objects", &model_)) {
    constexpr int iconColumnWidth = 24;
    table_->setAccessibleName(tr("Objects"));
    QLineEdit* search = makeSearchField("objectSearch", tr("Find by kind or name"));
    connect(search, &QLineEdit::textChanged, &model_, &ObjectListModel::setFilter);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setMinimumSectionSize(iconColumnWidth);
    table_->horizontalHeader()->setDefaultSectionSize(iconColumnWidth);
    table_->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(search);
    QLabel* empty = makeNote("noObjects", tr("The map is empty. Choose a tool at the left, and draw on it."));
    layout->addWidget(empty);
    layout->addWidget(table_);
    connect(&model_, &QAbstractItemModel::modelReset, empty,
            [this, empty] { empty->setVisible(session_.document().map()->objects.empty()); });

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectList::takeSelection);
    connect(table_, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT objectChosen(model_.objectAt(index.row()).bounds()); });
    connect(&session.selection(), &Selection::objectsChanged, this, &ObjectList::showSelection);
    connect(&model_, &QAbstractItemModel::modelReset, this, &ObjectList::showSelection);
}

/// A click on an eye or a lock leaves the selection alone.
bool ObjectList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const QModelIndex index = table_->indexAt(dynamic_cast<QMouseEvent&>(*event).position().toPoint());
    if (index.column() > ObjectListModel::NameColumn) {
        model_.toggle(index);
    }
    return index.column() > ObjectListModel::NameColumn;
}

void ObjectList::showEvent(QShowEvent* /*event*/) {
    showSelection();
}

void ObjectList::showSelection() {
    if (syncing_ || !isVisible()) {
        return;
    }
    const QScopedValueRollback syncing(syncing_, true);
    const auto selected = [this](int row) {
        return row < model_.rowCount() && session_.selection().objects().contains(model_.objectAt(row).id);
    };
    QItemSelection runs;
    for (int row = 0; row < model_.rowCount(); ++row) {
        if (const int first = row; selected(row)) {
            while (selected(row + 1)) {
                ++row;
            }
            runs.select(model_.index(first, 0), model_.index(row, ObjectListModel::ColumnCount - 1));
        }
    }
    // Qt compares each old run with each new one, unless there are no old ones.
    table_->selectionModel()->reset();
    table_->selectionModel()->select(runs, QItemSelectionModel::Select);
    if (!runs.empty()) {
        table_->selectionModel()->setCurrentIndex(runs.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
    table_->viewport()->update();
}

void ObjectList::takeSelection() {
    if (syncing_ || !session_.beginEditing()) {
        return;
    }
    const QScopedValueRollback syncing(syncing_, true);
    Selection::Objects objects;
    for (const QItemSelectionRange& run : table_->selectionModel()->selection()) {
        for (int row = run.top(); row <= run.bottom(); ++row) {
            objects.insert(model_.objectAt(row).id);
        }
    }
    session_.selection().setObjects(std::move(objects));
}

} // namespace botscope
