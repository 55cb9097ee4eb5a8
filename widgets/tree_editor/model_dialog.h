// Describes a node type or a subtree for the file's <TreeNodesModel>: its kind, what it does, and its ports.
#pragma once

#include "widgets/tree_editor/tree_editing.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace botscope {

class ModelDialog : public QDialog {
    Q_OBJECT

public:
    /// An empty `type` starts a new one.
    ModelDialog(TreeEditing& editing, std::string type, bool subtree, QWidget* parent);

    /// Stays open, and says why, if the model cannot be written.
    void accept() override;

private:
    NodeModel startingModel(bool subtree) const;
    void addPort(const PortModel& port);
    NodeModel model() const;

    TreeEditing& editing_;
    std::string oldType_;
    QLineEdit* name_;
    QComboBox* kind_;
    QLineEdit* description_;
    QTableWidget* ports_;
    QLabel* problem_;
};

} // namespace botscope
