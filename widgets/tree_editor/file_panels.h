// The tree editor's views of the whole file: its trees, its problems and its XML.
#pragma once

#include "widgets/tree_editor/tree_editing.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace botscope {

/// The file's own trees, then the included ones.
class TreeList : public QListWidget {
    Q_OBJECT

public:
    explicit TreeList(TreeEditing& editing, QWidget* parent = nullptr);

private:
    void refill();
    void showCurrent();

    TreeEditing& editing_;
    std::vector<TreePlace> places_;
};

class TreeProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit TreeProblemList(TreeEditing& editing, QWidget* parent = nullptr);

Q_SIGNALS:
    /// By a double click or Enter, once its node is selected.
    void fieldWanted(const std::string& attribute);

private:
    void refill();
    const TreeProblem* problemOf(const QListWidgetItem* item) const;

    TreeEditing& editing_;
};

/// The text as it will be saved. It marks the selected node, and a click in it selects.
class XmlView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit XmlView(TreeEditing& editing, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();

    TreeEditing& editing_;
    std::string shown_;
    bool clicking_ = false;
};

} // namespace botscope
