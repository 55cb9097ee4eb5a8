// Chooses the map's reference image, and sets its place, scale and opacity.
#pragma once

#include "widgets/common/file_dialogs.h"
#include "widgets/editor/map_editor.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace botscope {

class NumberEdit;

class ReferencePanel : public QWidget {
    Q_OBJECT

public:
    ReferencePanel(MapEditor& editor, FileDialogs& dialogs, QWidget* parent = nullptr);

    /// Asks for a file, and lays it over the map's bounds.
    void choose();

private:
    NumberEdit* addNumber(const char* name, const QString& title, double least, const QString& unit,
                          const std::function<void(ReferenceImage&, double)>& set);
    void refresh();

    MapEditor& editor_;
    FileDialogs& dialogs_;
    QLabel* file_;
    QPushButton* remove_;
    QWidget* settings_;
    NumberEdit* left_;
    NumberEdit* top_;
    NumberEdit* scale_;
    NumberEdit* width_;
    QSlider* opacity_;
};

} // namespace botscope
