// Lets the user say what their program registers in C++: the enums of its scripts, and what its own controls act like.
#pragma once

#include "widgets/tree_editor/tree_editing.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace botscope {

class DeclarationsDialog : public QDialog {
    Q_OBJECT

public:
    explicit DeclarationsDialog(TreeEditing& editing, QWidget* parent = nullptr);

    /// It stays open, and says why, if what was typed cannot be read.
    void accept() override;

private:
    QWidget* makeControls(const Declarations& declared);
    Result<Declarations> declarations() const;

    TreeEditing& editing_;
    QPlainTextEdit* enums_;
    /// By the type of node.
    std::map<std::string, QComboBox*> likenesses_;
    QLabel* problem_;
};

} // namespace botscope
