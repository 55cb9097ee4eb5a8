#include "widgets/editor/door_list.h"

#include "core/map/transform.h"
#include "core/map/validation.h"
#include "widgets/common/actions.h"
#include "widgets/common/number_edit.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace botscope {

DoorList::DoorList(MapEditor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(3);
    int column = 0;
    for (const QString& title : {tr("Doors"), tr("Offset"), tr("Width")}) {
        grid_->addWidget(new QLabel(title), 0, column++);
    }
    const auto add = [](House& house) {
        const Side side =
            std::ranges::min(allSides, {}, [&](Side one) { return std::ranges::count(house.doors, one, &Door::side); });
        house.doors.push_back(fitted({side}, house));
    };
    grid_->addWidget(makeToolButton(makeAction(this, {"addDoor", tr("Add a door"), "add"},
                                               [this, add] { changeHouse(tr("Add a door"), add); })),
                     0, column);
}

void DoorList::changeHouse(const QString& description, const std::function<void(House&)>& change) {
    editor_.edit(description, editor_.toEach([&](MapObject& object) {
        if (auto* house = std::get_if<House>(&object.shape)) {
            change(*house);
        }
    }));
}

void DoorList::changeDoor(std::size_t index, const std::function<void(Door&)>& change) {
    changeHouse(tr("Change a door"), [&](House& house) {
        if (index < house.doors.size()) {
            change(house.doors[index]);
            house.doors[index] = fitted(house.doors[index], house);
        }
    });
}

void DoorList::addRow() {
    const std::size_t index = rows_.size();
    const auto remove = [index](House& house) {
        house.doors.erase(house.doors.begin() + static_cast<std::ptrdiff_t>(index));
    };
    const Row row{new QComboBox, new NumberEdit("doorOffset", -largestCoordinate, largestCoordinate, tr("m")),
                  new NumberEdit("doorWidth", 0.1, largestCoordinate, tr("m")),
                  makeToolButton(makeAction(this, {"removeDoor", tr("Remove this door"), "delete"},
                                            [this, remove] { changeHouse(tr("Remove a door"), remove); }))};
    row.side->addItems({tr("North"), tr("East"), tr("South"), tr("West")});
    row.side->setAccessibleName(tr("Side"));
    row.offset->setAccessibleName(tr("Offset"));
    row.width->setAccessibleName(tr("Width"));
    row.side->setToolTip(tr("As before the house was turned"));
    row.offset->setToolTip(tr("From the middle of the side"));
    connect(row.side, &QComboBox::activated, this,
            [this, index](int side) { changeDoor(index, [side](Door& door) { door.side = allSides[side]; }); });
    for (const auto& [field, member] : {std::pair(row.offset, &Door::offset), std::pair(row.width, &Door::width)}) {
        connect(field, &NumberEdit::rejected, &editor_, &MapEditor::refused);
        connect(field, &NumberEdit::chosen, this, [this, index, member](double metres) {
            changeDoor(index, [&](Door& door) { door.*member = metres; });
        });
    }
    int column = 0;
    for (QWidget* widget : std::initializer_list<QWidget*>{row.side, row.offset, row.width, row.remove}) {
        grid_->addWidget(widget, static_cast<int>(index) + 1, column++);
    }
    rows_.push_back(row);
}

void DoorList::showDoors(std::span<const Door> doors) {
    while (rows_.size() < doors.size()) {
        addRow();
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& row = rows_[i];
        for (QWidget* widget : std::initializer_list<QWidget*>{row.side, row.offset, row.width, row.remove}) {
            widget->setVisible(i < doors.size());
        }
        if (i < doors.size()) {
            row.side->setCurrentIndex(static_cast<int>(doors[i].side));
            row.offset->showValue(doors[i].offset);
            row.width->showValue(doors[i].width);
        }
    }
}

} // namespace botscope
