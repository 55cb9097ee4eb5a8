#include "widgets/setup/rules_editor.h"

#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSortFilterProxyModel>

using namespace Qt::StringLiterals;

namespace botscope {

RulesEditor::RulesEditor(const char* name, RulesModel& rules, QWidget* parent) : QWidget(parent) {
    auto* filtered = new QSortFilterProxyModel(this);
    filtered->setSourceModel(&rules);
    filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QLineEdit* search = makeSearchField("ruleSearch", tr("Find a rule"));
    connect(search, &QLineEdit::textChanged, filtered,
            [filtered](QString text) { filtered->setFilterFixedString(text.replace(u' ', u'_')); });

    QTableView* table = makeCompactTable(name, filtered);
    table->setAccessibleName(tr("Rules"));
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed);
    table->horizontalHeader()->resizeSection(RulesModel::ValueColumn,
                                             fontMetrics().horizontalAdvance(u"0000 deg/s"_s) + 8);
    QLabel* note = makeNote("ruleNote");
    note->setContentsMargins(0, 0, 0, 4);
    note->hide();
    const auto say = [note, table](const QString& complaint) {
        note->setText(complaint.isEmpty() ? table->currentIndex().data(Qt::AccessibleDescriptionRole).toString()
                                          : tr("Not changed: %1.").arg(complaint));
        note->setVisible(!note->text().isEmpty());
    };
    connect(&rules, &RulesModel::rejected, note, say);
    connect(table->model(), &QAbstractItemModel::modelReset, note, [say] { say({}); });
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, note, [say] { say({}); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(search);
    layout->addWidget(table, 1);
    layout->addWidget(note);
}

} // namespace botscope
