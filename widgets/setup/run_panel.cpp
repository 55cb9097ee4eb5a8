#include "widgets/setup/run_panel.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/setup/rules_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

/// The rows of the form before those of the teams.
constexpr int fixedRows = 2;
constexpr std::string_view budgetRule = "path_budget";

QSpinBox* makeNumberField(const QString& name, int least, int most) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

RunPanel::RunPanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      rules_(new RulesModel(session, RulesModel::Scope::Run, this)),
      form_(new QFormLayout),
      game_(new QComboBox),
      seed_(makeNumberField(u"seed"_s, 0, std::numeric_limits<int>::max())),
      unbudgeted_(new QCheckBox(tr("Unbudgeted path searches"))) {
    game_->setObjectName("game");
    for (const GameType* game : games()) {
        game_->addItem(toQt(game->title));
    }
    unbudgeted_->setObjectName("unbudgeted");
    unbudgeted_->setToolTip(tr("Search every path at once, on the simulation's thread.\nThe frame-time chart then "
                               "shows the stutter that the workers remove."));
    form_->addRow(tr("Game"), game_);
    form_->addRow(tr("Seed"), seed_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    QLabel* elsewhere = makeNote("runNote", tr("These settings are for the map. The run on show has its own."));
    elsewhere->hide();
    connect(&session, &Session::shownChanged, elsewhere,
            [elsewhere, &session] { elsewhere->setVisible(!session.showsMap()); });
    layout->addWidget(elsewhere);
    layout->addLayout(form_);
    layout->addWidget(unbudgeted_);
    layout->addWidget(new RulesEditor("rules", *rules_), 1);

    connect(game_, &QComboBox::activated, this, [this](int index) {
        if (games()[index] != session_.options().game) {
            session_.setOptions(
                {.game = games()[index], .seed = session_.options().seed, .plugins = session_.options().plugins});
        }
    });
    connect(seed_, &QSpinBox::valueChanged, this, [this](int seed) {
        change([&](RunOptions& options) { options.seed = {static_cast<std::uint64_t>(seed)}; });
    });
    connect(unbudgeted_, &QCheckBox::clicked, this,
            [this](bool on) { rules_->setRule(budgetRule, on ? 0 : rules_->rules().find(budgetRule)->fallback); });
    connect(&session, &Session::optionsChanged, this, &RunPanel::refresh);
    refresh();
}

void RunPanel::change(const std::function<void(RunOptions&)>& edit) {
    RunOptions options = session_.options();
    options.squads.resize(options.game->squads.size());
    edit(options);
    session_.setOptions(std::move(options));
}

void RunPanel::buildSquadFields() {
    builtFor_ = session_.options().game;
    while (form_->rowCount() > fixedRows) {
        form_->removeRow(fixedRows);
    }
    squads_.clear();
    for (const SquadSpec& spec : builtFor_->squads) {
        const std::size_t index = squads_.size();
        const QString team = spec.team.valid() ? toQt(builtFor_->teams[spec.team.index()].title) : QString();
        SquadFields fields{new QComboBox};
        fields.tree->setObjectName(u"tree%1"_s.arg(index));
        fields.tree->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const ShippedFile& tree : shippedTrees(*builtFor_)) {
            fields.tree->addItem(toQt(tree.name), toQt(tree.name));
        }
        fields.tree->addItem(tr("From a file…"));
        connect(fields.tree, &QComboBox::activated, this, [this, index] { chooseTree(index); });
        form_->addRow(team.isEmpty() ? tr("Tree") : tr("%1 tree").arg(team), fields.tree);
        if (spec.largestSize > 1) {
            fields.size = makeNumberField(u"size%1"_s.arg(index), 1, static_cast<int>(spec.largestSize));
            connect(fields.size, &QSpinBox::valueChanged, this, [this, index](int size) {
                change([&](RunOptions& options) { options.squads[index].size = size; });
            });
            form_->addRow(tr("%1 bots").arg(team), fields.size);
        }
        squads_.push_back(fields);
    }
}

void RunPanel::refresh() {
    const RunOptions& options = session_.options();
    if (builtFor_ != options.game) {
        buildSquadFields();
    }
    const QSignalBlocker quiet(seed_);
    game_->setCurrentText(toQt(options.game->title));
    seed_->setValue(static_cast<int>(options.seed.value));
    unbudgeted_->setChecked(rules_->rules()[budgetRule] == 0);
    for (std::size_t i = 0; i < squads_.size(); ++i) {
        const SquadSpec& spec = options.game->squads[i];
        const SquadChoice choice = i < options.squads.size() ? options.squads[i] : SquadChoice();
        const QString tree = toQtExactly(choice.tree.empty() ? spec.defaultTree : choice.tree);
        QComboBox* trees = squads_[i].tree;
        if (trees->findData(tree) < 0) {
            trees->insertItem(trees->count() - 1, QFileInfo(tree).fileName(), tree);
        }
        trees->setCurrentIndex(choice.edited ? -1 : trees->findData(tree));
        trees->setPlaceholderText(tr("%1, as edited").arg(QFileInfo(tree).fileName()));
        if (squads_[i].size != nullptr) {
            const QSignalBlocker alsoQuiet(squads_[i].size);
            squads_[i].size->setValue(static_cast<int>(choice.size.value_or(spec.defaultSize)));
        }
    }
}

void RunPanel::chooseTree(std::size_t squad) {
    QString tree = squads_[squad].tree->currentData().toString();
    if (tree.isEmpty()) {
        tree = QFileDialog::getOpenFileName(this, tr("Choose a tree"), {},
                                            tr("Behavior trees (*.xml *.btproj);;All files (*)"));
    }
    if (!tree.isEmpty()) {
        change([&](RunOptions& options) { options.squads[squad] = {tree.toStdString(), options.squads[squad].size}; });
    }
    refresh();
}

} // namespace botscope
