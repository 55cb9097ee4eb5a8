// A condition to search the past for with its matches, and the list of those that pause the run.
#pragma once

#include "widgets/timeline/match_model.h"
#include "widgets/timeline/watches.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QMenu;
class QTableView;

namespace botscope {

class FindPanel : public QWidget {
    Q_OBJECT

public:
    FindPanel(Session& session, Watches& watches, QWidget* parent = nullptr);

    /// For a menu, which makes their keys work.
    QList<QAction*> commands() const { return {find_, previous_, next_, breakAtNode_}; }

Q_SIGNALS:
    /// It should be brought to the front.
    void wanted();

private:
    void addCommands();
    void setUpTable();
    Watch typed() const;
    void search();
    void addBreakpoint();
    void breakAtSelectedNode();
    /// Empty if none is selected.
    std::string selectedNode() const;
    void fillQuestions(QMenu& menu);
    void insert(const std::string& text);
    QString describe(const Matches& matches) const;
    void showSearch();
    void showBreakpoints();

    Session& session_;
    Watches& watches_;
    QLineEdit* condition_;
    QComboBox* whose_;
    QLabel* result_;
    MatchModel matches_;
    QTableView* table_;
    QListWidget* list_;
    QLabel* advice_;
    QAction* find_ = nullptr;
    QAction* previous_ = nullptr;
    QAction* next_ = nullptr;
    QAction* breakAtNode_ = nullptr;
    /// Submenus of what can be inserted.
    QMenu* events_;
    QMenu* keys_;
    QTimer typing_;
    QTimer progress_;
};

} // namespace botscope
