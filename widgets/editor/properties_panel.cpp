#include "widgets/editor/properties_panel.h"

#include "core/map/validation.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/door_list.h"

#include <QComboBox>
#include <QGridLayout>

namespace botscope {

PropertiesPanel::PropertiesPanel(MapEditor& editor, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      form_(new QGridLayout(this)),
      heading_(makeHeading({})),
      empty_(makeNote("noProperties")),
      order_(new NumberEdit("order", 1, mostMapObjects, {})),
      doors_(new DoorList(editor)) {
    heading_->setWordWrap(true);
    addRow({}, empty_);
    addRow({}, heading_);
    for (const ObjectProperty& property : properties_) {
        fields_ << makeField(property);
        addRow(property.title, fields_.back());
    }
    order_->setToolTip(tr("Checkpoints are visited in this order."));
    addRow(tr("Order"), order_);
    addRow({}, doors_);
    form_->setColumnStretch(1, 1);
    form_->setRowStretch(form_->rowCount(), 1);
    connect(order_, &NumberEdit::rejected, &editor, &MapEditor::refused);
    connect(order_, &NumberEdit::chosen, this, [this](double place) {
        if (const auto objects = editor_.editable(editor_.map()); !objects.empty()) {
            editor_.reorder(objects.front()->id, static_cast<std::size_t>(place) - 1);
        }
    });
    connect(&editor.session().document(), &MapDocument::shownChanged, this, &PropertiesPanel::refresh);
    connect(&editor.selection(), &Selection::objectsChanged, this, &PropertiesPanel::refresh);
    connect(&editor.selection(), &Selection::hiddenOrLockedChanged, this, &PropertiesPanel::refresh);
}

// A QFormLayout would be the natural choice, but in Qt 6.4 it writes out of bounds once rows are hidden.
void PropertiesPanel::addRow(const QString& title, QWidget* field) {
    const int row = form_->rowCount();
    if (title.isEmpty()) {
        form_->addWidget(field, row, 0, 1, 2);
        return;
    }
    auto* label = new QLabel(title);
    label->setBuddy(field);
    form_->addWidget(label, row, 0);
    form_->addWidget(field, row, 1);
    labels_[field] = label;
}

void PropertiesPanel::showRow(QWidget* field, bool shown) {
    field->setVisible(shown);
    if (QWidget* label = labels_.value(field)) {
        label->setVisible(shown);
    }
}

QWidget* PropertiesPanel::makeField(const ObjectProperty& property) {
    const auto apply = [this, &property](const QVariant& value) {
        editor_.edit(tr("Set %1").arg(property.title), editor_.toEach([&](MapObject& object) {
            if (property.get(object).isValid()) {
                property.set(object, value);
            }
        }));
    };
    if (property.kind == ObjectProperty::Kind::Number) {
        auto* field = new NumberEdit(property.id, property.least, property.most, property.unit);
        connect(field, &NumberEdit::chosen, this, apply);
        connect(field, &NumberEdit::rejected, &editor_, &MapEditor::refused);
        return field;
    }
    if (property.kind == ObjectProperty::Kind::Choice) {
        auto* field = new QComboBox;
        field->setObjectName(QLatin1StringView(property.id));
        field->setPlaceholderText(tr("Several"));
        field->addItems(property.choices);
        connect(field, &QComboBox::activated, this, apply);
        return field;
    }
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1StringView(property.id));
    connect(field, &QLineEdit::editingFinished, this, [field, apply] {
        if (field->isModified()) {
            field->setModified(false);
            apply(field->text());
        }
    });
    return field;
}

void PropertiesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PropertiesPanel::showProperty(const ObjectProperty& property, QWidget* field,
                                   std::span<const MapObject* const> objects) {
    const QVariant first = objects.empty() ? QVariant() : property.get(*objects.front());
    bool shared = first.isValid();
    bool same = true;
    for (std::size_t i = 1; shared && i < objects.size(); ++i) {
        const QVariant own = property.get(*objects[i]);
        shared = own.isValid();
        same = same && own == first;
    }
    showRow(field, shared);
    if (auto* number = qobject_cast<NumberEdit*>(field)) {
        number->showValue(same ? std::optional(first.toDouble()) : std::nullopt);
    } else if (auto* text = qobject_cast<QLineEdit*>(field)) {
        text->setText(same ? first.toString() : QString());
        text->setPlaceholderText(same ? QString() : tr("Several"));
    } else {
        qobject_cast<QComboBox*>(field)->setCurrentIndex(same ? first.toInt() : -1);
    }
}

void PropertiesPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Map& map = *editor_.session().document().shown();
    const std::vector<const MapObject*> objects = editor_.editable(map);
    const MapObject* only = objects.size() == 1 ? objects.front() : nullptr;
    empty_->setText(editor_.selection().objects().empty()
                        ? tr("Select objects, on the map or in the list, to edit them here.")
                        : tr("What is selected is locked."));
    showRow(empty_, objects.empty());
    showRow(heading_, !objects.empty());
    heading_->setText(only != nullptr ? capitalised(tr("%1 %2").arg(toQt(nameOf(only->kind()))).arg(only->id.value))
                                      : tr("%L1 objects").arg(objects.size()));
    for (std::size_t i = 0; i < properties_.size(); ++i) {
        showProperty(properties_[i], fields_[static_cast<qsizetype>(i)], objects);
    }
    const bool ordered = only != nullptr && only->kind() == ObjectKind::Checkpoint;
    showRow(order_, ordered);
    if (ordered) {
        order_->showValue(static_cast<double>(
            std::ranges::count(map.objects.data(), only + 1, ObjectKind::Checkpoint, &MapObject::kind)));
    }
    const auto* house = only != nullptr ? std::get_if<House>(&only->shape) : nullptr;
    showRow(doors_, house != nullptr);
    if (house != nullptr) {
        doors_->showDoors(house->doors);
    }
}

} // namespace botscope
