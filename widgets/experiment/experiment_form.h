// Where the user says what an experiment compares.
#pragma once

#include "core/tuning/tuning_plan.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/session/session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace botscope {

class ParameterTable;

class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    ExperimentForm(Session& session, FileDialogs& dialogs, QWidget* parent = nullptr);

    /// The game, the teams' sizes, the rules and the plugins are those of the session.
    Result<ExperimentRequest> request() const;
    /// Whether the user wants a search for parameters, and not a batch.
    bool wantsTuning() const;
    Result<TuningRequest> tuningRequest() const;

    /// Sets it to play the open map against itself, with the run's tree. The game must have two sides.
    void chooseFairness();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addField(const QString& title, QWidget* field);
    void adoptGame();
    void fillTrees(QComboBox& box, std::size_t squad, const std::string& chosen);
    void chooseFile(QComboBox& box);
    void showFields();
    /// The options of the Run panel, with the trees that are chosen here.
    RunOptions chosenOptions() const;
    void listRules();
    SquadChoice choiceOf(const QComboBox& box, std::size_t squad) const;

    Session& session_;
    FileDialogs& dialogs_;
    const GameType* game_ = nullptr;
    /// The parameters of the trees, and then the game's rules.
    std::vector<RuleSpec> sweepable_;
    QComboBox* kind_;
    QComboBox* first_;
    QComboBox* second_;
    QComboBox* opponent_;
    QComboBox* rule_;
    QLineEdit* values_;
    ParameterTable* parameters_;
    QSpinBox* runs_;
    QComboBox* maps_;
    QLineEdit* seeds_;
    QDoubleSpinBox* minutes_;
    QCheckBox* untilSure_;
    QLabel* note_;
    QHash<QWidget*, QLabel*> titles_;
};

} // namespace botscope
