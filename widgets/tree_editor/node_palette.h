// The node types that can be added, by group, with a search and the description of the current one.
#pragma once

#include "widgets/tree_editor/tree_editing.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace botscope {

class NodePalette : public QWidget {
    Q_OBJECT

public:
    explicit NodePalette(TreeEditing& editing, QWidget* parent = nullptr);

    /// Enter then adds the best match, or with `toWrap` puts it around the selected node.
    void beginSearch(bool toWrap);

Q_SIGNALS:
    void nodeAdded();
    /// The user has given the search up.
    void finished();
    void modelWanted(const std::string& type, bool subtree);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refill();
    void endSearch();
    void use(bool toWrap);
    void showMenu(QPoint at);
    void describeCurrent();
    /// Null on a heading.
    const NodeEntry* current() const;

    TreeEditing& editing_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QLabel* description_;
    bool toWrap_ = false;
    /// What the list shows, to tell whether it has to be filled again.
    QStringList listed_;
};

} // namespace botscope
