#include "widgets/tree_editor/model_dialog.h"

#include "core/tree_edit/tree_edits.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/tree_editor/type_names.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace botscope {
namespace {

enum Column : std::uint8_t { Name, Direction, Type, Default, Description };

} // namespace

ModelDialog::ModelDialog(TreeEditing& editing, std::string type, bool subtree, QWidget* parent)
    : QDialog(parent),
      editing_(editing),
      oldType_(std::move(type)),
      name_(new QLineEdit),
      kind_(new QComboBox),
      description_(new QLineEdit),
      ports_(new QTableWidget(0, Description + 1)),
      problem_(makeNote("modelProblem")) {
    setWindowTitle(subtree ? tr("Ports of the tree") : tr("Node type"));
    resize(720, 400);
    const NodeModel start = startingModel(subtree);
    name_->setObjectName("modelName");
    name_->setText(toQtExactly(start.id));
    name_->setEnabled(!subtree);
    const QStringList kinds{{}, tr("Action"), tr("Condition"), tr("Control"), tr("Decorator"), tr("Subtree")};
    for (int kind = 1; kind < kinds.size(); ++kind) {
        if ((static_cast<DeclaredKind>(kind) == DeclaredKind::SubTree) == subtree) {
            kind_->addItem(kinds[kind], kind);
        }
    }
    kind_->setCurrentIndex(kind_->findData(static_cast<int>(start.kind)));
    kind_->setEnabled(!subtree);
    description_->setText(toQtExactly(start.description));
    ports_->setObjectName("modelPorts");
    ports_->setHorizontalHeaderLabels({tr("Port"), tr("Direction"), tr("Type"), tr("Default"), tr("Description")});
    ports_->horizontalHeader()->setStretchLastSection(true);
    ports_->setColumnWidth(Name, 150);
    ports_->verticalHeader()->hide();
    ports_->setWordWrap(false);
    for (const PortModel& port : start.ports) {
        addPort(port);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("&Add a port"), QDialogButtonBox::ResetRole);
    QPushButton* remove = buttons->addButton(tr("&Remove the port"), QDialogButtonBox::ResetRole);
    add->setObjectName("addModelPort");
    connect(add, &QPushButton::clicked, this, [this] {
        addPort({});
        ports_->setCurrentCell(ports_->rowCount() - 1, Name);
        ports_->editItem(ports_->currentItem());
    });
    connect(remove, &QPushButton::clicked, this, [this] { ports_->removeRow(ports_->currentRow()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ModelDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Kind"), kind_);
    form->addRow(tr("&Description"), description_);
    form->addRow(ports_);
    form->addRow(problem_);
    form->addRow(buttons);
}

NodeModel ModelDialog::startingModel(bool subtree) const {
    for (const NodeModel& written : editing_.draft().reading.source->models) {
        if (written.id == oldType_ && (written.kind == DeclaredKind::SubTree) == subtree) {
            return written;
        }
    }
    NodeModel model{oldType_, subtree ? DeclaredKind::SubTree : DeclaredKind::Action};
    if (const NodeEntry* entry = editing_.catalog().find(oldType_, subtree)) {
        model.kind = kindOf(entry->role);
        for (const PortEntry& port : entry->ports) {
            model.ports.push_back({port.name, port.direction, port.type, port.fallback, port.description.text()});
        }
    }
    return model;
}

void ModelDialog::addPort(const PortModel& port) {
    const int row = ports_->rowCount();
    ports_->insertRow(row);
    for (const auto& [column, text] : {std::pair{Name, port.name},

                                       {Default, port.fallback.value_or("")},
                                       {Description, port.description}}) {
        ports_->setItem(row, column, new QTableWidgetItem(toQtExactly(text)));
    }
    ports_->setItem(row, Type, new QTableWidgetItem(plainTypeName(port.type)));
    ports_->item(row, Type)->setData(Qt::UserRole, toQtExactly(port.type));
    // An empty default is not the same as none, and an empty cell cannot show which it is.
    ports_->item(row, Default)->setData(Qt::UserRole, port.fallback == "");
    auto* direction = new QComboBox;
    direction->addItems({tr("Input"), tr("Output"), tr("Both")});
    direction->setCurrentIndex(static_cast<int>(port.direction));
    ports_->setCellWidget(row, Direction, direction);
}

NodeModel ModelDialog::model() const {
    NodeModel model{name_->text().trimmed().toStdString(),
                    static_cast<DeclaredKind>(kind_->currentData().toInt()),
                    {},
                    description_->text().toStdString()};
    for (int row = 0; row < ports_->rowCount(); ++row) {
        const auto cell = [&](Column column) { return ports_->item(row, column)->text().toStdString(); };
        const bool hasDefault = !cell(Default).empty() || ports_->item(row, Default)->data(Qt::UserRole).toBool();
        // A type that the user has left alone keeps its spelling.
        const QString plain = ports_->item(row, Type)->text();
        const std::string before = ports_->item(row, Type)->data(Qt::UserRole).toString().toStdString();
        const std::string type = plain == plainTypeName(before) ? before : writtenTypeName(plain);
        const int direction = static_cast<QComboBox*>(ports_->cellWidget(row, Direction))->currentIndex();
        model.ports.push_back({std::string(trimmed(cell(Name))), static_cast<PortDirection>(direction), type,
                               hasDefault ? std::optional(cell(Default)) : std::nullopt, cell(Description)});
    }
    return model;
}

void ModelDialog::accept() {
    name_->setFocus(); // A cell takes over what was typed into it when it loses the focus.
    const QMetaObject::Connection told = connect(&editing_, &TreeEditing::refused, problem_, &QLabel::setText);
    const bool written = editing_.edit(tr("Describe %1").arg(name_->text()), [this](TreeText& text) {
        setModel(text, oldType_, model());
        return NodePath();
    });
    disconnect(told);
    if (written) {
        QDialog::accept();
    }
}

} // namespace botscope
