// Asks what an empty map is for, and how large it is.
#pragma once

#include "core/run/catalog.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace botscope {

class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    NewMapDialog(const GameType& game, QWidget* parent);

    Map map() const;

private:
    void suggestForGame();

    QLineEdit* name_;
    QComboBox* game_;
    QDoubleSpinBox* width_;
    QDoubleSpinBox* height_;
    QComboBox* symmetry_;
};

/// In the order of Symmetry.
QStringList symmetryTitles();

} // namespace botscope
