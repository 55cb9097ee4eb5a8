// The doors of the selected house, a row of fields for each.
#pragma once

#include "widgets/editor/map_editor.h"

#include <QWidget>

class QComboBox;
class QGridLayout;

namespace botscope {

class NumberEdit;

class DoorList : public QWidget {
    Q_OBJECT

public:
    explicit DoorList(MapEditor& editor, QWidget* parent = nullptr);

    void showDoors(std::span<const Door> doors);

private:
    struct Row {
        QComboBox* side = nullptr;
        NumberEdit* offset = nullptr;
        NumberEdit* width = nullptr;
        QWidget* remove = nullptr;
    };

    void addRow();
    void changeHouse(const QString& description, const std::function<void(House&)>& change);
    void changeDoor(std::size_t index, const std::function<void(Door&)>& change);

    MapEditor& editor_;
    QGridLayout* grid_;
    /// Those past the house's last door are hidden.
    std::vector<Row> rows_;
};

} // namespace botscope
