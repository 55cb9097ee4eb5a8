// Changes the run at the shown frame: a tree, a rule, a stat, a node's decision, an agent's place, or one more enemy or
// item.
#pragma once

#include "widgets/common/file_dialogs.h"
#include "widgets/session/session.h"

class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace botscope {

class WhatIfPanel : public QWidget {
    Q_OBJECT

public:
    /// It takes over `runList`, and shows it below its form.
    WhatIfPanel(Session& session, FileDialogs& dialogs, QWidget* runList, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The user is to click a place of the world, which `use` then gets.
    void placeWanted(const QString& hint, const std::function<void(botscope::Vec2)>& use);

private:
    QPushButton* addRow(const char* name, const QString& title, QWidget* choice, QWidget* value, const QString& verb,
                        void (WhatIfPanel::*apply)());
    void adoptScene();
    void showFrame();
    void listRules();
    void listNodes();
    void showRule();
    void showStat();
    void changeTree();
    void changeRule();
    void changeStat();
    void overrideNode();
    void moveAgent();
    void placeThing();

    Session& session_;
    FileDialogs& dialogs_;
    /// Null for a run that cannot be simulated.
    const GameType* game_ = nullptr;
    /// The parameters of the scene's trees and then the game's rules, each under the name that sets it and with its
    /// present value.
    std::vector<RuleSpec> settable_;
    QLabel* heading_;
    QWidget* form_;
    QGridLayout* grid_;
    QComboBox* tree_;
    QComboBox* rule_;
    QDoubleSpinBox* ruleValue_;
    QComboBox* stat_;
    QDoubleSpinBox* statValue_;
    /// Whose nodes are listed.
    std::shared_ptr<const Tree> listedTree_;
    QComboBox* node_;
    QComboBox* nodeChange_;
    QDoubleSpinBox* nodeSeconds_;
    QComboBox* thing_;
    QPushButton* place_ = nullptr;
};

} // namespace botscope
