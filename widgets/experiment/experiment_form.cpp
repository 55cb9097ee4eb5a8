#include "widgets/experiment/experiment_form.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/experiment/parameter_table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

enum Kind : std::uint8_t { TwoTrees, OneTree, RuleSweep, Tuning, Fairness };
constexpr int generatedMaps = 1;
// What the entries of a list of trees hold that are no names.
constexpr int ofTheRun = 1;
constexpr int fromAFile = 2;

QLineEdit* makeField(const char* name, const QString& text, const QString& help) {
    auto* field = new QLineEdit(text);
    field->setObjectName(QLatin1StringView(name));
    field->setToolTip(help);
    return field;
}

} // namespace

ExperimentForm::ExperimentForm(Session& session, FileDialogs& dialogs, QWidget* parent)
    : QWidget(parent),
      session_(session),
      dialogs_(dialogs),
      kind_(makeChoice("experimentKind")),
      first_(makeChoice("treeA")),
      second_(makeChoice("treeB")),
      opponent_(makeChoice("opponentTree")),
      rule_(makeChoice("sweptRule")),
      values_(makeField("sweptValues", {}, tr("Such as 1,2,4 or 0..10:2, with a point before decimals"))),
      parameters_(new ParameterTable),
      runs_(new QSpinBox),
      maps_(makeChoice("experimentMaps")),
      seeds_(makeField("seeds", u"1..100"_s, tr("The first and the last, such as 1..100"))),
      minutes_(makeNumberField("experimentMinutes", {0, 100'000, 1, 1}, tr(" min"))),
      untilSure_(new QCheckBox(tr("Stop as soon as it is sure"))),
      note_(makeNote("experimentNote")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    kind_->addItems({tr("Two trees"), tr("One tree"), tr("The values of a rule"), tr("The best parameters")});
    runs_->setObjectName("tuningRuns");
    runs_->setRange(fewestTuningRuns, mostTrials);
    runs_->setSingleStep(usualTuningRuns / 10);
    runs_->setValue(usualTuningRuns);
    untilSure_->setObjectName("untilSure");
    untilSure_->setToolTip(tr("Uses a sequential test, which needs only a few seeds if the difference is large."));
    maps_->addItems({tr("The open map"), tr("A generated one for each seed")});
    maps_->setCurrentIndex(generatedMaps);
    minutes_->setSpecialValueText(tr("As the game has it"));
    addField(tr("Try out"), kind_);
    addField(tr("Tree A"), first_);
    addField(tr("Tree B"), second_);
    addField(tr("Opponent"), opponent_);
    addField(tr("Rule"), rule_);
    addField(tr("Values"), values_);
    addField(tr("Parameters"), parameters_);
    addField(tr("Runs of the search"), runs_);
    addField(tr("Map"), maps_);
    addField(tr("Seeds"), seeds_);
    addField(tr("Longest run"), minutes_);
    layout->addSpacing(6);
    layout->addWidget(untilSure_);
    layout->addWidget(note_);
    layout->addStretch();

    connect(kind_, &QComboBox::currentIndexChanged, this, &ExperimentForm::showFields);
    for (QComboBox* box : {first_, second_, opponent_}) {
        connect(box, &QComboBox::activated, this, [this, box] {
            chooseFile(*box);
            listRules();
        });
    }
    connect(rule_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0) {
            const RuleSpec& rule = sweepable_[index];
            const auto within = [&](double factor) {
                return toQt(formatNumber(rounded(std::clamp(rule.fallback * factor, rule.least, rule.most),
                                                 rule.isWhole() ? 1 : thousandths)));
            };
            values_->setText(QStringList{within(0.5), within(1), within(1.5)}.join(u", "_s));
            rule_->setToolTip(plainTooltip(toQt(rule.description)));
        }
    });
    connect(&session, &Session::optionsChanged, this, &ExperimentForm::adoptGame);
    adoptGame();
}

void ExperimentForm::chooseFairness() {
    kind_->setCurrentIndex(Fairness);
    first_->setCurrentIndex(0);
}

void ExperimentForm::showEvent(QShowEvent* /*event*/) {
    adoptGame();
}

void ExperimentForm::addField(const QString& title, QWidget* field) {
    auto* label = new QLabel(title);
    label->setContentsMargins(0, 5, 0, 0);
    label->setBuddy(field);
    field->setAccessibleName(title);
    layout()->addWidget(label);
    layout()->addWidget(field);
    titles_[field] = label;
}

void ExperimentForm::fillTrees(QComboBox& box, std::size_t squad, const std::string& chosen) {
    box.clear();
    box.addItem({}, ofTheRun);
    for (const ShippedFile& tree : shippedTrees(*game_)) {
        box.addItem(toQt(tree.name), toQt(tree.name));
    }
    box.addItem(tr("From a file…"), fromAFile);
    box.setCurrentIndex(squad < game_->squads.size() ? std::max(0, box.findData(toQtExactly(chosen))) : 0);
}

void ExperimentForm::adoptGame() {
    const RunOptions& options = session_.options();
    if (std::exchange(game_, options.game) != options.game) {
        fillTrees(*first_, 0, {});
        fillTrees(*second_, 0, "veteran");
        fillTrees(*opponent_, 1, {});
    }
    // Only a game of two sides can be unfair.
    if (game_->squads.size() < 2) {
        kind_->removeItem(Fairness);
    } else if (kind_->count() == Fairness) {
        kind_->addItem(tr("Whether the map is fair"));
    }
    listRules();
    for (QComboBox* box : {first_, second_, opponent_}) {
        const std::size_t squad = box == opponent_ ? game_->squads.size() - 1 : 0;
        const SquadChoice own = squad < options.squads.size() ? options.squads[squad] : SquadChoice();
        const QString name = toQt(own.tree.empty() ? game_->squads[squad].defaultTree : nameOfTree(own));
        box->setItemText(0, own.edited ? tr("The run's, as edited") : tr("The run's: %1").arg(name));
    }
    showFields();
}

void ExperimentForm::chooseFile(QComboBox& box) {
    if (box.currentData() != fromAFile) {
        return;
    }
    const Path file = dialogs_.askWhatToOpen(tr("Choose a tree"), tr("Behavior trees (*.xml *.btproj)"));
    if (!file.empty()) {
        box.insertItem(1, displayPath(file.filename()), exactPath(file));
    }
    box.setCurrentIndex(file.empty() ? 0 : 1);
}

void ExperimentForm::showFields() {
    const auto show = [this](QWidget* field, bool shown) {
        field->setVisible(shown);
        titles_[field]->setVisible(shown);
    };
    const bool hasOpponent = game_->squads.size() > 1;
    show(second_, kind_->currentIndex() == TwoTrees);
    show(opponent_, hasOpponent && kind_->currentIndex() != Fairness);
    show(maps_, kind_->currentIndex() != Fairness);
    show(rule_, kind_->currentIndex() == RuleSweep);
    show(values_, kind_->currentIndex() == RuleSweep);
    show(parameters_, wantsTuning());
    show(runs_, wantsTuning());
    untilSure_->setVisible(kind_->currentIndex() == TwoTrees || (kind_->currentIndex() == OneTree && hasOpponent));
    if (kind_->currentIndex() == Fairness) {
        note_->setText(tr("The open map, with the rules of the Run panel. Red and blue both play tree A, with as many "
                          "bots as red has, and keep their sides."));
        return;
    }
    note_->setText((hasOpponent
                        ? tr("%1, with the rules and teams of the Run panel. Each match is played from both sides.")
                        : tr("%1, with the rules of the Run panel."))
                       .arg(toQt(game_->title)));
}

SquadChoice ExperimentForm::choiceOf(const QComboBox& box, std::size_t squad) const {
    const std::vector<SquadChoice>& squads = session_.options().squads;
    const SquadChoice own = squad < squads.size() ? squads[squad] : SquadChoice();
    return box.currentIndex() == 0 ? own : SquadChoice{box.currentData().toString().toStdString(), own.size};
}

RunOptions ExperimentForm::chosenOptions() const {
    RunOptions options = session_.options();
    options.squads = {choiceOf(*first_, 0)};
    if (game_->squads.size() > 1) {
        options.squads.push_back(choiceOf(*opponent_, 1));
    }
    return withoutStaleParameters(std::move(options));
}

void ExperimentForm::listRules() {
    std::vector<RuleSpec> all = parameterSpecsOf(chosenOptions());
    parameters_->showParameters(all);
    all.insert(all.end(), game_->rules.begin(), game_->rules.end());
    if (std::ranges::equal(all, sweepable_, {}, &RuleSpec::name, &RuleSpec::name)) {
        return;
    }
    rule_->clear();
    sweepable_ = std::move(all);
    for (const RuleSpec& rule : sweepable_) {
        rule_->addItem(toQt(rule.name));
    }
}

Result<ExperimentRequest> ExperimentForm::request() const {
    ExperimentRequest request{.options = chosenOptions(), .swapSides = game_->squads.size() > 1};
    request.map = maps_->currentIndex() == generatedMaps ? nullptr : session_.document().map();
    const RunOptions named = spelledOut(request.options);
    const bool meetsItself =
        kind_->currentIndex() == OneTree && request.swapSides && named.squads.front() == named.squads.back();
    if (kind_->currentIndex() == Fairness) {
        request.map = session_.document().map();
        request.selfPlay = true;
    }
    if (request.selfPlay || meetsItself) {
        request.swapSides = false; // The swapped match would be the same one again.
    }
    request.untilSure = !untilSure_->isHidden() && untilSure_->isChecked();
    minutes_->interpretText();
    if (minutes_->value() > 0) {
        request.lastTick = Tick(ticksIn(60 * minutes_->value()));
    }
    auto read = request.setSeeds(seeds_->text().toStdString());
    if (kind_->currentIndex() == TwoTrees) {
        request.versus = choiceOf(*second_, 0);
    } else if (read && kind_->currentIndex() == RuleSweep) {
        request.sweptRule = rule_->currentText().toStdString();
        read = request.setSweptValues(values_->text().toStdString());
    }
    return read ? Result<ExperimentRequest>(std::move(request)) : fail(read);
}

bool ExperimentForm::wantsTuning() const {
    return kind_->currentIndex() == Tuning;
}

Result<TuningRequest> ExperimentForm::tuningRequest() const {
    auto experiment = request();
    RETURN_IF_FAILED(experiment);
    auto ranges = parameters_->ranges();
    RETURN_IF_FAILED(ranges);
    runs_->interpretText();
    return TuningRequest{std::move(*experiment), std::move(*ranges), static_cast<std::size_t>(runs_->value())};
}

} // namespace botscope
