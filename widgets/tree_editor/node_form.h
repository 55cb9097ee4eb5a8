// The fields of the selected node: its type, name, ports and conditions. With no node selected, those of the tree.
#pragma once

#include "widgets/tree_editor/tree_editing.h"
#include "widgets/tree_editor/value_field.h"

#include <QPointer>
#include <QScrollArea>

class QCheckBox;
class QLabel;
class QVBoxLayout;

namespace botscope {

class NodeForm : public QScrollArea {
    Q_OBJECT

public:
    /// The actions become buttons: `forTree` while no node is selected, `forCall` for a subtree's call.
    NodeForm(TreeEditing& editing, QList<QAction*> forTree, QList<QAction*> forCall, QWidget* parent = nullptr);

    void focusName();
    /// False if there is no such field.
    bool focusField(const std::string& attribute);
    /// The first port that must be given and is not. False if there is none.
    bool focusMissingPort();

Q_SIGNALS:
    /// The user is done with a field.
    void finished();

private:
    struct Row {
        PortEntry port;
        ValueField* field = nullptr;
        QLabel* problem = nullptr;
    };

    void refresh();
    /// All that decides which fields there are.
    QStringList shape(const NodeEntry& entry) const;
    std::vector<PortEntry> portsOf(const NodeEntry& entry) const;
    void rebuild(const NodeEntry& entry);
    void addTreeFields();
    void addTypeChoice(const NodeEntry& entry);
    void addPortAdder();
    void addSharing();
    void addConditions();
    ValueField* addRow(const PortEntry& port, const QString& title, ValueField::Completions completions);
    void addButtons(const QList<QAction*>& actions);
    void reveal(const std::string& attribute);
    void showValues();
    void showProblems();
    std::string sharingAttribute() const;

    TreeEditing& editing_;
    QList<QAction*> forTree_;
    QList<QAction*> forCall_;
    TreePlace place_;
    QStringList shape_;
    /// Attributes that have a field though the node does not have them yet, or no longer.
    std::vector<std::string> revealed_;
    std::vector<Row> rows_;
    QVBoxLayout* layout_ = nullptr;
    QLabel* problem_ = nullptr;
    QPointer<QCheckBox> sharing_;
};

} // namespace botscope
