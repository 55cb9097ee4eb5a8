#include "widgets/editor/new_map_dialog.h"

#include "core/run/setup.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace botscope {

QStringList symmetryTitles() {
    return {NewMapDialog::tr("No symmetry"), NewMapDialog::tr("Through the centre"), NewMapDialog::tr("Left and right"),
            NewMapDialog::tr("Top and bottom")};
}

NewMapDialog::NewMapDialog(const GameType& game, QWidget* parent)
    : QDialog(parent),
      name_(new QLineEdit),
      game_(new QComboBox),
      width_(makeNumberField("newMapWidth", {smallestGeneratedMap, largestGeneratedMap, 10, 0}, tr(" m"))),
      height_(makeNumberField("newMapHeight", {smallestGeneratedMap, largestGeneratedMap, 10, 0}, tr(" m"))),
      symmetry_(new QComboBox) {
    constexpr double usualWidth = 160;
    constexpr double usualHeight = 120;
    setWindowTitle(tr("New map"));
    name_->setObjectName("newMapName");
    name_->setPlaceholderText(tr("Untitled"));
    game_->setObjectName("newMapGame");
    for (const GameType* one : games()) {
        game_->addItem(toQt(one->title));
    }
    game_->setCurrentText(toQt(game.title));
    width_->setValue(usualWidth);
    height_->setValue(usualHeight);
    symmetry_->setObjectName("newMapSymmetry");
    symmetry_->addItems(symmetryTitles());
    symmetry_->setToolTip(tr("Each edit is repeated on the other half, so that neither team is favoured."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Game"), game_);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(tr("S&ymmetry"), symmetry_);
    form->addRow(buttons);

    connect(game_, &QComboBox::currentIndexChanged, this, &NewMapDialog::suggestForGame);
    suggestForGame();
}

void NewMapDialog::suggestForGame() {
    const bool hasTwoSides = games()[game_->currentIndex()]->squads.size() == 2;
    symmetry_->setCurrentIndex(static_cast<int>(hasTwoSides ? Symmetry::Centre : Symmetry::None));
}

Map NewMapDialog::map() const {
    width_->interpretText();
    height_->interpretText();
    Map map{.name = name_->text().trimmed().toStdString(),
            .bounds = {{0, 0}, {width_->value(), height_->value()}},
            .game = games()[game_->currentIndex()]->id,
            .symmetry = static_cast<Symmetry>(symmetry_->currentIndex())};
    for (const GameType* game : games()) {
        makeBodiesSolid(map, *game);
    }
    return map;
}

} // namespace botscope
