#include "app/window/tree_commands.h"

#include "app/window/recent_files.h"
#include "core/base/output_files.h"
#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_models.h"
#include "widgets/common/qt_text.h"

#include <QMenuBar>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

QAction* actionNamed(const QWidget& holder, const char* name) {
    const QList<QAction*> actions = holder.actions();
    const auto found = std::ranges::find(actions, QLatin1StringView(name), &QObject::objectName);
    return found != actions.end() ? *found : nullptr;
}

/// A hidden action's shortcut is off, so two editors can have the same keys.
void setAllVisible(const QList<QAction*>& actions, bool visible) {
    for (QAction* action : actions) {
        action->setVisible(visible);
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            setAllVisible(menu->actions(), visible);
        }
    }
}

} // namespace

TreeCommands::TreeCommands(Session& session, TreeEditor& editor, FileDialogs& dialogs, Workspaces& workspaces)
    : QObject(dialogs.window()),
      session_(session),
      editor_(editor),
      dialogs_(dialogs),
      workspaces_(workspaces),
      guard_(editor.document(), dialogs, {tr("Behavior tree"), u"xml"_s},
             std::bind_front(&TreeCommands::recover, this)) {
    TreeDocument& document = editor.document();
    connect(&document, &Document::saved, this, [&document] { RecentFiles::add(document.path()); });
    connect(&document, &Document::replaced, this, [this] { unused_ = false; });
    connect(&editor.editing(), &TreeEditing::refused, &dialogs, &FileDialogs::done);
    connect(&editor, &TreeEditor::fileWanted, this, [this](const Path& path) { open(toUtf8(path)); });
    connect(&workspaces, &Workspaces::changed, this,
            [this](Workspace workspace) { setActive(workspace == Workspace::Trees); });
    connect(&session, &Session::opened, &workspaces, &Workspaces::showWorld);
    connect(&session, &Session::optionsChanged, this,
            [this] { editor_.editing().usePlugins(session_.options().plugins); });
}

void TreeCommands::setActive(bool active) {
    active_ = active;
    setAllVisible(own_, active);
    if (const bool displace = !showsWorld(workspaces_.current()); std::exchange(displacing_, displace) != displace) {
        setAllVisible(displaced_, !displace);
    }
    if (active && unused_) {
        const RunOptions& options = session_.options();
        const bool chosen = !options.squads.empty() && !options.squads.front().tree.empty();
        editor_.editing().preferGame(*options.game);
        // If the file cannot be read the editor stays empty, and the run has said why.
        std::ignore = editor_.open(chosen ? options.squads.front().tree : options.game->squads.front().defaultTree);
    }
    Q_EMIT activeChanged(active);
}

void TreeCommands::show() {
    workspaces_.show(Workspace::Trees);
    editor_.setFocus();
}

void TreeCommands::standInFor(const QList<QAction*>& actions) {
    displaced_ << actions;
}

bool TreeCommands::isOpen(const std::string& nameOrPath) const {
    const TreeDocument& document = editor_.document();
    std::error_code ignored;
    return document.path().empty() ? equalsIgnoringCase(document.copyOf(), nameOrPath) &&
                                         editor_.editing().game() == session_.options().game
                                   : std::filesystem::equivalent(document.path(), pathFromUtf8(nameOrPath), ignored);
}

bool TreeCommands::open(const std::string& nameOrPath) {
    if (!isOpen(nameOrPath)) {
        return openFor(*session_.options().game, nameOrPath);
    }
    show();
    return true;
}

bool TreeCommands::openRecorded(const TreeSource& source, const GameType* game) {
    Diagnostics ignored;
    const auto present = loadTree(*game, source.origin, ignored);
    const auto text = TreeText::parse(source.text);
    if ((present && (*present)->text == source.text) || !text) {
        return openFor(*game, source.origin);
    }
    if (!guard_.mayDrop()) {
        return false;
    }
    editor_.editing().preferGame(*game);
    editor_.document().replace({*text}, {}, toUtf8(pathFromUtf8(source.origin).stem()));
    show();
    return true;
}

bool TreeCommands::openFor(const GameType& game, const std::string& nameOrPath) {
    if (!guard_.mayDrop()) {
        return false;
    }
    editor_.editing().preferGame(game);
    if (const auto opened = editor_.open(nameOrPath); !opened) {
        dialogs_.showError(tr("%1 could not be opened.").arg(displayPath(pathFromUtf8(nameOrPath).filename())),
                           opened.error());
        return false;
    }
    if (!editor_.document().path().empty()) {
        RecentFiles::add(editor_.document().path());
    }
    show();
    return true;
}

void TreeCommands::recover(const Path& copy, const Path& origin, const std::function<void()>& done) {
    auto file = TreeFile::load(copy);
    if (!file) {
        dialogs_.showError(tr("The tree could not be recovered."), file.error());
        return;
    }
    editor_.document().replace(std::move(*file), origin);
    done();
    show();
}

QMenu* TreeCommands::makeShippedMenu(QWidget* parent) {
    auto* menu = new QMenu(tr("Open a copy of a s&hipped tree"), parent);
    for (const GameType* game : games()) {
        for (const ShippedFile& tree : shippedTrees(*game)) {
            menu->addAction(makeAction(
                this,
                {("tree-" + game->id + "-" + tree.name).c_str(), tr("%1: %2").arg(toQt(game->title), toQt(tree.name))},
                [this, game, name = tree.name] { openFor(*game, name); }));
        }
    }
    return menu;
}

void TreeCommands::addToFileMenu(QMenu& menu, QToolBar& toolBar) {
    menu.insertAction(actionNamed(menu, "newWindow"),
                      makeAction(this, {"newTree", tr("New tree &file"), nullptr, Qt::CTRL | Qt::Key_T}, [this] {
                          if (guard_.mayDrop()) {
                              editor_.editing().preferGame(*session_.options().game);
                              editor_.document().replace({newTreeText()}, {});
                              show();
                          }
                      }));
    QAction* recoverTree =
        makeAction(this, {"recoverTree", tr("Recover an unsaved tree…")}, [this] { guard_.offerRecovery(); });
    connect(&menu, &QMenu::aboutToShow, recoverTree,
            [this, recoverTree] { recoverTree->setVisible(guard_.canRecover()); });
    menu.insertMenu(actionNamed(menu, "recover"), makeShippedMenu(&menu));
    menu.insertAction(actionNamed(menu, "recover"), recoverTree);

    const auto replace = [&](const char* name, QAction* action) {
        QAction* old = actionNamed(menu, name);
        menu.insertAction(old, action);
        own_ << action;
        displaced_ << old;
    };
    QAction* save =
        makeAction(this, {"saveTree", tr("&Save tree"), "save", QKeySequence::Save}, [this] { guard_.save(); });
    replace("save", save);
    replace("saveAs", makeAction(this, {"saveTreeAs", tr("Save tree &as…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                 [this] { guard_.saveAs(); }));
    QAction* picture = makeAction(
        this, {"exportTreePicture", tr("Export a &picture of this tree…"), "camera", Qt::CTRL | Qt::Key_E},
        [this] { dialogs_.exportImage(tr("Export the tree"), guard_.baseName(), editor_.graph().drawing()); });
    connect(&editor_.editing(), &TreeEditing::selectionChanged, picture,
            [this, picture] { picture->setEnabled(!editor_.graph().picture().outline.entries.empty()); });
    replace("exportImage", picture);

    // All that follows Open on the tool bar is the map's.
    displaced_ << toolBar.actions().mid(toolBar.actions().indexOf(actionNamed(toolBar, "open")) + 1);
    toolBar.addActions({save, picture});
    own_ << toolBar.addSeparator();
    toolBar.addActions(editor_.commands().history());
    own_ << editor_.commands().history();
}

void TreeCommands::addMenus(QMenuBar& bar, QMenu& view) {
    const TreeActions& commands = editor_.commands();
    auto* edit = new QMenu(tr("&Edit"), &bar);
    edit->addActions(commands.history());
    edit->addSeparator();
    edit->addActions(commands.clipboard());
    auto* node = new QMenu(tr("&Node"), &bar);
    node->addActions(commands.onNode());
    auto* tree = new QMenu(tr("&Tree"), &bar);
    tree->addActions(commands.onTree());
    tree->addAction(makeAction(this, {"loadModels", tr("&Load node types from a file…")}, [this] { loadModels(); }));
    tree->addAction(
        makeAction(this, {"exportModels", tr("Export the game's leaves for &Groot2…")}, [this] { exportModels(); }));
    for (QMenu* menu : {edit, node, tree}) {
        own_ << bar.insertMenu(view.menuAction(), menu);
    }
    view.insertActions(view.actions().front(), editor_.viewActions());
    own_ << editor_.viewActions();
}

void TreeCommands::loadModels() {
    const Path path = dialogs_.askWhatToOpen(tr("Load node types"), tr("Behavior trees and their models (*.xml)"));
    if (path.empty()) {
        return;
    }
    Diagnostics ofItsTrees;
    const auto source = loadTreeXml(path, ofItsTrees);
    if (!source || (*source)->models.empty()) {
        dialogs_.showError(tr("No node types were loaded from %1.").arg(displayPath(path.filename())),
                           source ? fail(Message::tr("it has no <TreeNodesModel>")).error() : source.error());
        return;
    }
    editor_.editing().addToLibrary((*source)->models);
    dialogs_.say(tr("%Ln node type(s) added to the palette", nullptr, static_cast<int>((*source)->models.size())));
}

void TreeCommands::exportModels() {
    const GameType* own = editor_.editing().game();
    const GameType& game = own != nullptr ? *own : *session_.options().game;
    const Path path = dialogs_.askWhereToSave(tr("Export the leaves of %1").arg(toQt(game.title)),
                                              tr("%1-leaves").arg(toQt(game.id)), {{tr("Node models"), u"xml"_s}});
    if (!path.empty()) {
        dialogs_.report(writeAtomically(path, formatModelFile(*vocabularyOf(game, game.defaultRules(),
                                                                            session_.options().plugins))),
                        path);
    }
}

} // namespace botscope
