#include "widgets/tree_editor/tree_editing.h"

#include "core/run/catalog.h"
#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_spelling.h"
#include "widgets/common/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace botscope {
namespace {

void putAttribute(TreeText& text, const NodePath& node, const std::string& name, const std::string& value) {
    if (value.empty()) {
        text.removeAttribute(node, name);
    } else {
        text.setAttribute(node, name, value);
    }
}

} // namespace

TreeEditing::TreeEditing(QObject* parent) : QObject(parent), preferredGame_(games().front()) {
    connect(&document_, &Document::replaced, this, &TreeEditing::startAfresh);
    connect(&document_, &TreeDocument::draftChanged, this,
            [this](const NodePath& interest) { refresh(interest.empty() ? selection_ : TreePlace{{}, interest}); });
    startAfresh();
}

void TreeEditing::startAfresh() {
    callers_.clear();
    problems_.clear();
    selection_ = mainTree();
    setGame(likelyGame(*draft().reading.source, preferredGame_));
}

void TreeEditing::setGame(const GameType* game) {
    game_ = game;
    vocabulary_ = game != nullptr ? vocabularyOf(*game, game->defaultRules(), plugins_) : nullptr;
    refresh(selection_);
}

void TreeEditing::usePlugins(PluginLeaves plugins) {
    if (plugins != plugins_) {
        plugins_ = std::move(plugins);
        setGame(game_);
    }
}

void TreeEditing::addToLibrary(std::span<const NodeModel> models) {
    library_.insert(library_.begin(), models.begin(), models.end());
    refresh(selection_);
}

void TreeEditing::refresh(TreePlace wanted) {
    catalog_ = std::make_shared<const NodeCatalog>(*draft().reading.source, vocabulary(), library_);
    selection_ = nearestExisting(std::move(wanted));
    Q_EMIT changed();
    Q_EMIT selectionChanged();
    check();
}

TreePlace TreeEditing::nearestExisting(TreePlace place) const {
    const TreeText& within = draft().textOf(place.file);
    while (within.find(place.path) == nullptr) {
        place.path.pop_back();
    }
    const bool fileExists = place.file.empty() || draft().included.contains(place.file);
    if (fileExists && !place.path.empty() && within[{place.path.front()}].tag == "BehaviorTree") {
        return place;
    }
    if (TreePlace main = mainTree(); main.file.empty() && !main.path.empty()) {
        return main;
    }
    const std::vector<NodePath> trees = treesIn(draft().text);
    return {{}, trees.empty() ? NodePath() : trees.front()};
}

TreePlace TreeEditing::mainTree() const {
    const TreeSource& source = *draft().reading.source;
    return source.trees.empty() ? TreePlace() : draft().placeOfTree(source.trees[source.main].id);
}

bool TreeEditing::editFile(const QString& description, const std::function<void(TreeText&)>& change) {
    const TreePlace shown = selection_;
    if (!editable()) {
        select({});
    }
    const bool made = edit(description, [&](TreeText& text) {
        change(text);
        return selection_.path;
    });
    select(shown);
    return made;
}

void TreeEditing::select(TreePlace place) {
    if (place = nearestExisting(std::move(place)); place != selection_) {
        selection_ = std::move(place);
        Q_EMIT selectionChanged();
    }
}

NodePath TreeEditing::shownTree() const {
    return selection_.path.empty() ? NodePath() : NodePath{selection_.path.front()};
}

TreePlace TreeEditing::calledTree() const {
    const bool calls = hasNode() && catalog().roleOf(selected()) == NodeRole::SubTree;
    return calls ? draft().placeOfTree(writtenTypeOf(selected())) : TreePlace();
}

void TreeEditing::enterSubtree() {
    if (const TreePlace called = calledTree(); !called.path.empty()) {
        callers_.push_back(selection_);
        select({called.file, childOf(called.path, 0)});
    }
}

void TreeEditing::goBack() {
    if (canGoBack()) {
        selection_ = nearestExisting(callers_.back());
        callers_.pop_back();
        Q_EMIT selectionChanged();
    }
}

void TreeEditing::startCheck(std::function<std::shared_ptr<const TreeDraft>()> draftToCheck) {
    checking_.start([make = std::move(draftToCheck), game = game_, catalog = catalog_,
                     plugins = plugins_] { return findProblems(*make(), game, *catalog, plugins); },
                    [this](std::vector<TreeProblem> found) {
                        problems_ = std::move(found);
                        Q_EMIT problemsChanged();
                    });
}

void TreeEditing::check() {
    startCheck([now = document_.draft()] { return now; });
}

void TreeEditing::tryAttribute(const std::string& name, const std::string& value) {
    startCheck([=, now = document_.draft(), node = selection_.path, origin = document_.origin()] {
        TreeText tried = now->text;
        putAttribute(tried, node, name, value);
        return TreeDraft::of(std::move(tried), origin);
    });
}

bool TreeEditing::edit(const QString& description, const std::function<NodePath(TreeText&)>& change) {
    if (!editable()) {
        Q_EMIT refused(tr("This tree stands in an included file. Open that file to change it."));
        return false;
    }
    TreeText edited = draft().text;
    NodePath after = change(edited);
    if (!edited.errors().empty()) {
        Q_EMIT refused(tr("%1.").arg(capitalised(toQt(edited.errors().front().cause))));
        return false;
    }
    document_.commit(description, edited, selection_.path, std::move(after));
    return true;
}

void TreeEditing::setAttribute(const std::string& name, const std::string& value) {
    edit(tr("Change %1").arg(toQt(name)), [&](TreeText& text) {
        putAttribute(text, selection_.path, name, value);
        return selection_.path;
    });
}

bool TreeEditing::add(std::string_view xml) {
    const auto fragment = NodeFragment::parse(xml);
    if (!fragment) {
        Q_EMIT refused(tr("Nothing was added: %1.").arg(toQt(fragment.error().front().cause)));
        return false;
    }
    return edit(tr("Add %1").arg(toQt(titleOf(fragment->nodes.front()))),
                [&](TreeText& text) { return addNear(text, catalog(), selection_.path, *fragment, true); });
}

bool TreeEditing::wrapIn(const NodeEntry& type) {
    if (!type.isParent() || !hasNode()) {
        Q_EMIT refused(tr("Select a node, and a control or a decorator to put around it."));
        return false;
    }
    return addAt({DropTarget::Kind::Around, selection_.path}, *NodeFragment::parse(type.xml()));
}

NodePath TreeEditing::placeFor(const DropTarget& target) const {
    if (target.kind == DropTarget::Kind::Inside) {
        return childOf(target.node, text()[target.node].children.size());
    }
    return childOf(parentOf(target.node), target.node.back() + (target.kind == DropTarget::Kind::After ? 1 : 0));
}

bool TreeEditing::addAt(const DropTarget& target, const NodeFragment& fragment) {
    return edit(tr("Add %1").arg(toQt(titleOf(fragment.nodes.front()))), [&](TreeText& text) {
        if (target.kind == DropTarget::Kind::Around) {
            text.wrap(target.node, fragment.xml);
            return target.node;
        }
        if (target.kind == DropTarget::Kind::Before) {
            text.insert(target.node, fragment.xml);
            return target.node;
        }
        return addNear(text, catalog(), target.node, fragment, target.kind == DropTarget::Kind::Inside);
    });
}

void TreeEditing::moveTo(const DropTarget& target) {
    edit(tr("Move %1").arg(toQt(titleOf(selected()))),
         [&](TreeText& text) { return text.move(selection_.path, placeFor(target)); });
}

void TreeEditing::shift(bool later) {
    NodePath sibling = selection_.path;
    sibling.back() = later ? sibling.back() + 1 : sibling.back() - 1;
    if (text().find(sibling) != nullptr) {
        moveTo({later ? DropTarget::Kind::After : DropTarget::Kind::Before, sibling});
    }
}

void TreeEditing::outdent() {
    if (const auto place = placeBeside(text(), catalog(), parentOf(selection_.path), false)) {
        moveTo({DropTarget::Kind::After, *place});
    } else {
        Q_EMIT refused(tr("There is no room beside its parent."));
    }
}

void TreeEditing::indent() {
    NodePath sibling = selection_.path;
    if (sibling.back()-- > 0 && hasRoom(text(), catalog(), sibling)) {
        moveTo({DropTarget::Kind::Inside, sibling});
    } else {
        Q_EMIT refused(tr("There is no node before it that has room for a child."));
    }
}

void TreeEditing::remove() {
    edit(tr("Delete %1").arg(toQt(titleOf(selected()))), [&](TreeText& text) {
        NodePath next = selection_.path;
        text.remove(next);
        if (text.find(next) == nullptr && next.back() > 0) {
            --next.back();
        }
        return next;
    });
}

void TreeEditing::unwrap() {
    edit(tr("Take %1 out").arg(toQt(titleOf(selected()))), [&](TreeText& text) {
        if (selected().children.size() > 1 && !hasRoom(text, catalog(), parentOf(selection_.path))) {
            text.refuse(Message::tr("its parent has room for only one of its children"));
        }
        text.unwrap(selection_.path);
        return selection_.path;
    });
}

void TreeEditing::duplicate() {
    if (const auto fragment = NodeFragment::parse(text().copy(selection_.path))) {
        addAt({DropTarget::Kind::After, selection_.path}, *fragment);
    }
}

void TreeEditing::copy() const {
    QGuiApplication::clipboard()->setText(toQtExactly(text().copy(selection_.path)));
}

void TreeEditing::paste() {
    add(QGuiApplication::clipboard()->text().toStdString());
}

} // namespace botscope
