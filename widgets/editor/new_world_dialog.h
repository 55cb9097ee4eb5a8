// Asks for the game, the seed and the size of a random world.
#pragma once

#include "core/games/setup.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace botscope {

class NewWorldDialog : public QDialog {
    Q_OBJECT

public:
    NewWorldDialog(const GameType& game, QWidget* parent);

    const GameType& game() const;
    Seed seed() const;
    /// Nothing for the game's usual size.
    std::optional<double> worldSize() const;

private:
    QComboBox* game_;
    QSpinBox* seed_;
    QSpinBox* size_;
};

} // namespace botscope
