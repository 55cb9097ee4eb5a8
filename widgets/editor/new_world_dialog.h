// Makes a random world from a game, a seed, a size and a density, and shows it as they change.
#pragma once

#include "core/run/setup.h"
#include "widgets/editor/map_preview.h"

#include <QDialog>

class QComboBox;
class QSlider;
class QSpinBox;

namespace botscope {

class NewWorldDialog : public QDialog {
    Q_OBJECT

public:
    NewWorldDialog(const GameType& game, QWidget* parent);

    /// Makes the world that was chosen.
    MapLoader generator() const;

private:
    QComboBox* game_;
    QSpinBox* seed_;
    QSpinBox* size_;
    QSlider* density_;
    MapPreview* preview_;
};

} // namespace botscope
