#include "widgets/editor/new_world_dialog.h"

#include "widgets/common/qt_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>

namespace botscope {

NewWorldDialog::NewWorldDialog(const GameType& game, QWidget* parent)
    : QDialog(parent), game_(new QComboBox), seed_(new QSpinBox), size_(new QSpinBox) {
    constexpr int memorableSeeds = 10'000;
    constexpr int sizeStep = 20;
    setWindowTitle(tr("New random world"));
    for (const GameType* one : games()) {
        game_->addItem(toQt(one->title));
    }
    game_->setCurrentText(toQt(game.title));
    seed_->setObjectName("worldSeed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(QRandomGenerator::global()->bounded(memorableSeeds));
    seed_->setToolTip(tr("The same seed always gives the same world."));
    size_->setRange(0, static_cast<int>(largestGeneratedMap));
    size_->setSingleStep(sizeStep);
    size_->setSpecialValueText(tr("The game's usual"));
    size_->setSuffix(tr(" m"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Game"), game_);
    form->addRow(tr("&Seed"), seed_);
    form->addRow(tr("&Width"), size_);
    form->addRow(buttons);
    setMinimumWidth(300);
}

const GameType& NewWorldDialog::game() const {
    return *games()[game_->currentIndex()];
}

Seed NewWorldDialog::seed() const {
    return {static_cast<std::uint64_t>(seed_->value())};
}

std::optional<double> NewWorldDialog::worldSize() const {
    return size_->value() == 0 ? std::nullopt : std::optional<double>(size_->value());
}

} // namespace botscope
