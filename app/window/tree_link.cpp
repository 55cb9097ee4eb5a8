#include "app/window/tree_link.h"

#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/tree/dry_run_dialog.h"

#include <QToolBar>

namespace botscope {

TreeLink::TreeLink(Session& session, TreeEditor& editor, TreeCommands& commands, Workspace& workspace)
    : QObject(&workspace), session_(session), editor_(editor), commands_(commands) {
    constexpr int typingMilliseconds = 300;
    const auto giveToSelectedTeam = [this] {
        typing_.stop();
        apply({selectedSquad()});
    };
    editor.toolBar().addSeparator();
    editor.toolBar().addActions(
        {makeAction(this, {"dryRun", tr("Dry run, with mocked leaves…"), "play", Qt::Key_F6}, [this] { openDryRun(); }),
         makeAction(this,
                    {"runEditedTree", tr("Give this tree to the selected agent's team, from the shown frame"),
                     "restart", Qt::Key_F5},
                    giveToSelectedTeam)});
    state_.hide();
    state_.setObjectName("reloadState");
    state_.setTextFormat(Qt::PlainText);
    state_.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    typing_.setSingleShot(true);
    typing_.setInterval(typingMilliseconds);
    TreeDocument& document = editor.document();
    connect(&typing_, &QTimer::timeout, this, [this] {
        apply(linkedSquads());
        if (dryRun_ && editor_.document().source()) {
            dryRun_->setSource(editor_.document().source());
        }
    });
    connect(&document, &Document::edited, &typing_, qOverload<>(&QTimer::start));
    connect(&document, &Document::saved, this, &TreeLink::followFile);
    connect(&document, &Document::replaced, this, [this] {
        typing_.stop();
        given_.reset();
        delete dryRun_;
        showState();
    });
    connect(&session, &Session::stateChanged, this, &TreeLink::showState);
    connect(&session.playback(), &Playback::frameSettled, this, &TreeLink::showState);
    connect(&workspace, &Workspace::activeChanged, this, [this](bool active) {
        if (active && commands_.followsRun() && !openShownTree() && !editor_.document().source()) {
            commands_.openTreeOfOptions();
        }
    });
    connect(&workspace, &Workspace::activeChanged, &state_, &QWidget::setVisible);
    connect(&workspace, &Workspace::activeChanged, this, &TreeLink::showState);
}

std::size_t TreeLink::selectedSquad() const {
    const Member agent = session_.playback().memberOf(session_.selection().agent());
    return agent.isAgent() ? agent.squad.index() : 0;
}

std::vector<std::size_t> TreeLink::linkedSquads() const {
    const auto& scene = session_.playback().scene();
    const TreeDocument& document = editor_.document();
    const GameType* game = editor_.editing().game();
    std::vector<std::size_t> squads;
    if (!scene) {
        return given_ ? std::vector{given_->first} : squads;
    }
    for (std::size_t i = 0; i < scene->squads.size(); ++i) {
        if (!scene->squads[i].tree) {
            continue;
        }
        const std::string& origin = scene->squads[i].tree->source->origin;
        std::error_code ignored;
        const bool sameFile = std::filesystem::equivalent(document.path(), pathFromUtf8(origin), ignored);
        const bool wasGiven =
            given_ && given_->first == i && (origin == given_->second->origin || origin == document.copyOf());
        // Where both teams run one shipped tree, a copy of it is for one of them.
        const bool isCopy = !given_ && !document.copyOf().empty() && document.copyOf() == origin && game != nullptr &&
                            game->id == scene->game;
        if (isCopy && (squads.empty() || i == selectedSquad())) {
            squads = {i};
        } else if (sameFile || wasGiven) {
            squads.push_back(i);
        }
    }
    return squads;
}

void TreeLink::apply(const std::vector<std::size_t>& squads) {
    const auto source = editor_.document().source();
    if (!source) {
        return;
    }
    for (const std::size_t squad : squads) {
        given_ = {squad, source};
        session_.reloadTree(squad, source, !editor_.document().modified() && !editor_.document().path().empty());
    }
}

void TreeLink::followFile() {
    const auto source = editor_.document().source();
    if (!source) {
        return;
    }
    for (const std::size_t squad : linkedSquads()) {
        session_.useTreeOnRestart(squad, source, true);
    }
}

bool TreeLink::openShownTree() {
    const FramePtr frame = session_.playback().frame();
    const Tree* tree = frame ? frame->treeOf(session_.selection().agent()) : nullptr;
    if (tree == nullptr) {
        return false;
    }
    const std::size_t squad = selectedSquad();
    if (std::ranges::count(linkedSquads(), squad) > 0) {
        commands_.show();
    } else if (commands_.openRecorded(*tree->source, findGame(frame->scene->game).value_or(session_.options().game))) {
        given_ = {squad, tree->source};
    } else {
        return false;
    }
    return true;
}

void TreeLink::editShownTree() {
    const FramePtr frame = session_.playback().frame();
    const AgentId agent = session_.selection().agent();
    if (!openShownTree()) {
        return;
    }
    const Tree& tree = *frame->treeOf(agent);
    const Mind* mind = frame->mindOf(agent);
    const NodeId action = mind != nullptr ? mind->decision.action : NodeId();
    const NodeId node = session_.selection().node().valid() ? session_.selection().node() : action;
    std::vector<std::string> names;
    for (const NodeId above : tree.pathTo(node)) {
        names.push_back(tree.label(above).name);
    }
    editor_.select(names);
    showState();
}

void TreeLink::openDryRun() {
    const auto source = editor_.document().source();
    if (!source) {
        editor_.editing().refuse(tr("A tree that is empty cannot be run."));
        return;
    }
    if (!dryRun_) {
        dryRun_ = new DryRunDialog(source, &editor_);
        dryRun_->setAttribute(Qt::WA_DeleteOnClose);
    }
    dryRun_->show();
    dryRun_->raise();
}

void TreeLink::showState() {
    if (!commands_.active()) {
        return;
    }
    const FramePtr& frame = session_.playback().frame();
    QString text = tr("The run does not use this tree. F5 gives it to the selected agent's team; F6 dry-runs it.");
    if (const auto squads = linkedSquads(); !session_.remark().isEmpty()) {
        text = session_.remark().section(u'\n', 0, 0);
    } else if (!squads.empty() && frame) {
        const AgentId agent = session_.selection().agent();
        const Mind* mind = frame->mindOf(agent);
        text = tr("Edits apply to the run at once. It stands at tick %1.").arg(frame->tick.value);
        if (mind != nullptr && mind->decision.action.valid()) {
            text = tr("%1 The action of %2 is %3.")
                       .arg(text, toQt(frame->nameOf(agent)),
                            toQt(frame->treeOf(agent)->label(mind->decision.action).name));
        }
    }
    state_.setText(text);
}

} // namespace botscope
