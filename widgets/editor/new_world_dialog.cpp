#include "widgets/editor/new_world_dialog.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace botscope {
namespace {

constexpr int usualDensity = 100;

int memorableSeed() {
    constexpr int seeds = 10'000;
    return QRandomGenerator::global()->bounded(seeds);
}

} // namespace

NewWorldDialog::NewWorldDialog(const GameType& game, QWidget* parent)
    : QDialog(parent),
      game_(new QComboBox),
      seed_(new QSpinBox),
      size_(new QSpinBox),
      density_(makeSeekSlider("worldDensity", tr("Density"))),
      preview_(new MapPreview) {
    setWindowTitle(tr("New random world"));
    game_->setObjectName("worldGame");
    for (const GameType* one : games()) {
        game_->addItem(toQt(one->title));
    }
    game_->setCurrentText(toQt(game.title));
    seed_->setObjectName("worldSeed");
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(memorableSeed());
    seed_->setToolTip(tr("The same choices always give the same world."));
    QWidget* roll = makeToolButton(
        makeAction(this, {"rollSeed", tr("Another seed"), "dice"}, [this] { seed_->setValue(memorableSeed()); }));
    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(seed_, 1);
    seedRow->addWidget(roll);
    size_->setObjectName("worldSize");
    size_->setRange(0, static_cast<int>(largestGeneratedMap));
    size_->setSingleStep(static_cast<int>(smallestGeneratedMap));
    size_->setSpecialValueText(tr("The game's usual"));
    size_->setSuffix(tr(" m"));
    density_->setRange(0, 3 * usualDensity);
    density_->setSingleStep(usualDensity / 10);
    density_->setValue(usualDensity);
    auto* share = new QLabel;
    QLabel* summary = makeNote("worldSummary");
    summary->setAlignment(Qt::AlignTop);
    summary->setFixedWidth(250);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout;
    form->addRow(tr("&Game"), game_);
    form->addRow(tr("Seed"), seedRow);
    form->addRow(tr("&Width"), size_);
    form->addRow(tr("&Density"), density_);
    form->addRow({}, share);
    auto* layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0);
    layout->addWidget(summary, 1, 0);
    layout->addWidget(preview_, 0, 1, 2, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);

    const auto regenerate = [this, share] {
        share->setText(tr("%1% of the usual").arg(density_->value()));
        preview_->load(generator());
    };
    connect(game_, &QComboBox::currentIndexChanged, this, regenerate);
    connect(seed_, &QSpinBox::valueChanged, this, regenerate);
    connect(size_, &QSpinBox::valueChanged, this, regenerate);
    connect(density_, &QSlider::valueChanged, this, regenerate);
    connect(preview_, &MapPreview::changed, this, [this, summary, buttons] {
        const bool failed = !preview_->busy() && hasErrors(preview_->problems());
        summary->setText(failed ? toQt(preview_->problems()) : preview_->summary());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!failed);
    });
    regenerate();
}

MapLoader NewWorldDialog::generator() const {
    const GameType* game = games()[game_->currentIndex()];
    std::vector<RuleSetting> rules;
    if (density_->value() != usualDensity) {
        rules.push_back({game->densityRule,
                         nearestWhole(game->defaultRules()[game->densityRule] * density_->value() / usualDensity)});
    }
    const auto size = size_->value() == 0 ? std::nullopt : std::optional<double>(size_->value());
    return [game, rules, size, seed = Seed{static_cast<std::uint64_t>(seed_->value())}](
               Diagnostics&, const std::stop_token& stop) { return generateMap(*game, seed, size, rules, stop); };
}

} // namespace botscope
