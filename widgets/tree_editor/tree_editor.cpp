#include "widgets/tree_editor/tree_editor.h"

#include "core/run/catalog.h"
#include "core/tree_xml/tree_spelling.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/tree_editor/file_panels.h"
#include "widgets/tree_editor/node_form.h"
#include "widgets/tree_editor/node_palette.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolBar>

#include <set>

namespace botscope {
namespace {

/// The widget at `growing` takes what room there is to spare.
QSplitter* split(Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& sizes, int growing) {
    auto* splitter = new QSplitter(orientation);
    for (QWidget* widget : widgets) {
        splitter->addWidget(widget);
    }
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(growing, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

TreeEditor::TreeEditor(TreeEditing& editing, QWidget* parent)
    : QWidget(parent),
      editing_(editing),
      actions_(new TreeActions(editing_, this)),
      graph_(new EditorGraph(editing_)),
      palette_(new NodePalette(editing_)),
      form_(new NodeForm(editing_, {actions_->buttons().makeMainTree, actions_->buttons().treePorts},
                         {actions_->buttons().enterSubtree})),
      toolBar_(new QToolBar) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    form_->setMinimumWidth(220);
    layout->addWidget(split(Qt::Horizontal, {makeLeft(), makeMiddle(), form_}, {230, 600, 310}, 1));
    setFocusProxy(graph_);

    const auto toGraph = [this] { graph_->setFocus(); };
    connect(form_, &NodeForm::finished, this, toGraph);
    connect(palette_, &NodePalette::finished, this, toGraph);
    connect(palette_, &NodePalette::modelWanted, actions_, &TreeActions::editModel);
    connect(actions_, &TreeActions::searchWanted, palette_, &NodePalette::beginSearch);
    connect(actions_, &TreeActions::nameWanted, form_, &NodeForm::focusName);
    connect(graph_, &EditorGraph::menuWanted, this, &TreeEditor::showMenu);
    connect(graph_, &EditorGraph::fieldsWanted, this, [this] {
        const NodeEntry entry = editing_.catalog().describe(editing_.selected());
        form_->focusField(entry.ports.empty() ? "name" : entry.ports.front().name);
    });
    const auto turnToNewNode = [this] {
        if (!form_->focusMissingPort()) {
            graph_->setFocus();
        }
    };
    connect(palette_, &NodePalette::nodeAdded, this, turnToNewNode);
    connect(graph_, &EditorGraph::nodeDropped, this, turnToNewNode);
}

QWidget* TreeEditor::makeLeft() {
    auto* list = new TreeList(editing_);
    list->addActions(actions_->onTree());
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(list, &QListWidget::itemDoubleClicked, form_, &NodeForm::focusName);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeHeading(tr("Trees")), 1);
    heading->addWidget(makeToolButton(actions_->buttons().addTree));
    auto* trees = new QWidget;
    auto* layout = new QVBoxLayout(trees);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(list);
    auto* types = new QWidget;
    auto* below = new QVBoxLayout(types);
    below->setContentsMargins({});
    below->setSpacing(0);
    below->addWidget(makeGameChoice());
    below->addWidget(palette_);
    return split(Qt::Vertical, {trees, types}, {140, 400}, 1);
}

QWidget* TreeEditor::makeGameChoice() {
    auto* choice = new QComboBox;
    choice->setObjectName("treeGame");
    choice->setToolTip(tr("Whose leaves, senses and rules the file is checked against"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const GameType* game : games()) {
        choice->addItem(toQt(game->title));
    }
    choice->addItem(tr("Another program"));
    connect(choice, &QComboBox::activated, this,
            [this](int index) { editing_.setGame(index < std::ssize(games()) ? games()[index] : nullptr); });
    connect(&editing_, &TreeEditing::changed, choice, [this, choice] {
        choice->setCurrentIndex(static_cast<int>(std::ranges::find(games(), editing_.game()) - games().begin()));
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 2, 0, 0);
    auto* label = new QLabel(tr("Leaves of"));
    label->setBuddy(choice);
    layout->addWidget(label);
    layout->addWidget(choice, 1);
    return row;
}

QWidget* TreeEditor::makeIncludeNotice() {
    auto* notice = new QWidget;
    QLabel* text = makeNote("includeNotice");
    auto* button = new QPushButton(tr("Open that file"));
    button->setObjectName("openIncluded");
    auto* layout = new QHBoxLayout(notice);
    layout->setContentsMargins(6, 2, 2, 2);
    layout->addWidget(text, 1);
    layout->addWidget(button);
    notice->hide();
    connect(button, &QPushButton::clicked, this,
            [this] { Q_EMIT fileWanted(pathFromUtf8(editing_.selection().file)); });
    connect(&editing_, &TreeEditing::selectionChanged, notice, [this, notice, text] {
        text->setText(tr("This tree is included from %1, and can be changed there.")
                          .arg(displayPath(pathFromUtf8(editing_.selection().file).filename())));
        notice->setVisible(!editing_.editable());
    });
    return notice;
}

void TreeEditor::makeViewActions(QWidget& graphBar, QAction* showXml) {
    constexpr double zoomStep = 1.5;
    viewActions_ = {showXml,
                    makeAction(this, {"findNode", tr("&Find a node"), nullptr, QKeySequence::Find},
                               [&graphBar] { graphBar.setFocus(Qt::ShortcutFocusReason); }),
                    makeAction(this, {"showWholeTree", tr("Show the &whole tree"), nullptr, Qt::CTRL | Qt::Key_0},
                               [this] { graph_->showWhole(); }),
                    makeAction(this, {"zoomTreeIn", tr("Zoom &in"), nullptr, QKeySequence::ZoomIn},
                               [this] { graph_->zoomBy(zoomStep); }),
                    makeAction(this, {"zoomTreeOut", tr("Zoom &out"), nullptr, QKeySequence::ZoomOut},
                               [this] { graph_->zoomBy(1 / zoomStep); })};
}

QWidget* TreeEditor::makeMiddle() {
    auto* xml = new XmlView(editing_);
    auto* problems = new TreeProblemList(editing_);
    problems->setMinimumHeight(fontMetrics().height() + 8);
    connect(problems, &TreeProblemList::fieldWanted, this, [this](const std::string& attribute) {
        if (!form_->focusField(attribute)) {
            form_->focusMissingPort();
        }
    });
    QWidget* graphBar = makeGraphBar(*graph_, "editorSearch");
    QAction* showXml = makeToggle(this, {"showXml", tr("The file's &XML"), "code", Qt::CTRL | Qt::Key_U}, false,
                                  [xml](bool on) { xml->setVisible(on); });
    makeViewActions(*graphBar, showXml);
    const TreeActions::Buttons& buttons = actions_->buttons();
    toolBar_->setObjectName("treeToolBar");
    toolBar_->setIconSize({18, 18});
    toolBar_->addAction(buttons.leaveSubtree);
    toolBar_->addSeparator();
    toolBar_->addActions(
        {buttons.addNode, buttons.wrapNode, buttons.switchBranch, buttons.extractSubtree, buttons.deleteNode});
    toolBar_->addSeparator();
    toolBar_->addAction(showXml);
    auto* bars = new QHBoxLayout;
    bars->addWidget(toolBar_);
    bars->addStretch(1);
    bars->addWidget(graphBar, 2);
    graphBar->setMaximumWidth(340);
    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bars);
    layout->addWidget(makeIncludeNotice());
    layout->addWidget(split(Qt::Vertical, {graph_, xml, problems}, {300, 200, 66}, 0), 1);
    xml->hide();
    return middle;
}

void TreeEditor::showMenu(QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (editing_.hasNode()) {
        menu->addActions(actions_->onNode());
        menu->addSeparator();
        menu->addActions(actions_->clipboard());
    } else {
        menu->addActions({actions_->buttons().addNode, actions_->buttons().pasteNode});
        menu->addSeparator();
        menu->addActions(actions_->onTree());
    }
    menu->popup(at);
}

Result<void> TreeEditor::open(const std::string& nameOrPath) {
    for (const ShippedFile& tree : shippedTrees(editing_.preferredGame())) {
        if (equalsIgnoringCase(tree.name, nameOrPath)) {
            document().replace({*TreeText::parse(std::string(tree.text))}, {}, tree.name);
            return {};
        }
    }
    const Path path = pathFromUtf8(nameOrPath);
    auto file = TreeFile::load(path);
    if (!file) {
        return fail(file);
    }
    document().replace(std::move(*file), path);
    return {};
}

bool TreeEditor::select(const std::vector<std::string>& names) {
    const TreeDraft& draft = editing_.draft();
    const TreeSource& source = *draft.reading.source;
    if (source.trees.empty()) {
        return false;
    }
    // Siblings may have the same name, so all that match are followed.
    std::set<TreePlace> parents{draft.placeOfTree(source.trees[source.main].id)};
    TreePlace reached = *parents.begin();
    for (const std::string& name : names) {
        std::set<TreePlace> next;
        for (const TreePlace& parent : parents) {
            const auto& children = draft.textOf(parent.file)[parent.path].children;
            for (std::size_t index = 0; index < children.size() && !parent.path.empty(); ++index) {
                if (titleOf(children[index]) == name) {
                    const TreePlace child{parent.file, childOf(parent.path, index)};
                    const bool calls = editing_.catalog().roleOf(children[index]) == NodeRole::SubTree;
                    if (next.empty()) {
                        reached = child;
                    }
                    next.insert(calls ? draft.placeOfTree(writtenTypeOf(children[index])) : child);
                }
            }
        }
        parents = std::move(next);
    }
    editing_.select(reached);
    return !parents.empty();
}

} // namespace botscope
