// Where the user chooses the game, the seed, each team's tree and size, and the rules.
#pragma once

#include "widgets/session/session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace botscope {

class RulesModel;

class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(Session& session, QWidget* parent = nullptr);

private:
    struct SquadFields {
        QComboBox* tree = nullptr;
        QSpinBox* size = nullptr;
    };

    void buildSquadFields();
    void refresh();
    void chooseTree(std::size_t squad);
    void change(const std::function<void(RunOptions&)>& edit);

    Session& session_;
    RulesModel* rules_;
    QFormLayout* form_;
    QComboBox* game_;
    QSpinBox* seed_;
    QCheckBox* unbudgeted_;
    const GameType* builtFor_ = nullptr;
    std::vector<SquadFields> squads_;
};

} // namespace botscope
