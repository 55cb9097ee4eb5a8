// Shows and sets what the selected objects have in common.
#pragma once

#include "widgets/editor/map_editor.h"
#include "widgets/editor/object_properties.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace botscope {

class DoorList;
class NumberEdit;

class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(MapEditor& editor, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addRow(const QString& title, QWidget* field);
    void showRow(QWidget* field, bool shown);
    QWidget* makeField(const ObjectProperty& property);
    void refresh();
    void showProperty(const ObjectProperty& property, QWidget* field, std::span<const MapObject* const> objects);

    MapEditor& editor_;
    std::vector<ObjectProperty> properties_ = objectProperties();
    QList<QWidget*> fields_;
    QGridLayout* form_;
    QHash<QWidget*, QWidget*> labels_;
    QLabel* heading_;
    QLabel* empty_;
    NumberEdit* order_;
    DoorList* doors_;
};

} // namespace botscope
