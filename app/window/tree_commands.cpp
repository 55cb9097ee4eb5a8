#include "app/window/tree_commands.h"

#include "app/window/recent_files.h"
#include "core/base/output_files.h"
#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_models.h"
#include "widgets/common/qt_text.h"

using namespace Qt::StringLiterals;

namespace botscope {

TreeCommands::TreeCommands(Session& session, TreeEditor& editor, FileDialogs& dialogs, Workspace& workspace)
    : QObject(&workspace),
      session_(session),
      editor_(editor),
      dialogs_(dialogs),
      workspace_(workspace),
      guard_(editor.document(), dialogs, {tr("Behavior tree"), u"xml"_s},
             std::bind_front(&TreeCommands::recover, this)) {
    TreeDocument& document = editor.document();
    connect(&document, &Document::saved, this, [this, &document] {
        isOfRun_ = false;
        RecentFiles::add(document.path());
    });
    connect(&document, &Document::replaced, this, [this] { isOfRun_ = false; });
    connect(&editor.editing(), &TreeEditing::refused, &dialogs, &FileDialogs::say);
    connect(&editor, &TreeEditor::fileWanted, this, [this](const Path& path) { open(toUtf8(path)); });

    connect(&session, &Session::optionsChanged, this,
            [this] { editor_.editing().usePlugins(session_.options().plugins); });
}

void TreeCommands::openTreeOfOptions() {
    const RunOptions& options = session_.options();
    const bool chosen = !options.squads.empty() && !options.squads.front().tree.empty();
    editor_.editing().preferGame(*options.game);
    // If the file cannot be read the editor stays empty, and the run has said why.
    std::ignore = editor_.open(chosen ? options.squads.front().tree : options.game->squads.front().defaultTree);
    isOfRun_ = true;
}

void TreeCommands::show() {
    workspace_.bringUp();
    editor_.setFocus();
}

bool TreeCommands::isOpen(const std::string& nameOrPath) const {
    const TreeDocument& document = editor_.document();
    if (document.path().empty()) {
        return equalsIgnoringCase(document.copyOf(), nameOrPath) && editor_.editing().game() == session_.options().game;
    }
    std::error_code ignored;
    return std::filesystem::equivalent(document.path(), pathFromUtf8(nameOrPath), ignored);
}

bool TreeCommands::open(const std::string& nameOrPath) {
    if (!isOpen(nameOrPath)) {
        return openFor(*session_.options().game, nameOrPath);
    }
    isOfRun_ = false;
    show();
    return true;
}

bool TreeCommands::openRecorded(const TreeSource& source, const GameType* game) {
    Diagnostics ignored;
    const auto present = loadTree(*game, source.origin, ignored);
    const auto text = TreeText::parse(source.text);
    if ((present && (*present)->text == source.text) || !text) {
        const bool opened = openFor(*game, source.origin);
        isOfRun_ = isOfRun_ || opened;
        return opened;
    }
    if (!guard_.mayDrop()) {
        return false;
    }
    editor_.editing().preferGame(*game);
    editor_.document().replace({*text}, {}, toUtf8(pathFromUtf8(source.origin).stem()));
    show();
    isOfRun_ = true;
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

void TreeCommands::openNew() {
    if (guard_.mayDrop()) {
        editor_.editing().preferGame(*session_.options().game);
        editor_.document().replace({newTreeText()}, {});
        show();
    }
}

void TreeCommands::loadModels() {
    const Path path =
        dialogs_.askWhatToOpen(tr("Load node types"), tr("Behavior trees and their models (*.xml *.btproj)"));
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
