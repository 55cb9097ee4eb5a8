#include "core/analysis/findings.h"

#include "core/explain/faults.h"
#include "core/frame/naming.h"

#include <algorithm>
#include <set>
#include <utility>

namespace botscope {

namespace {

// docs/experiments.md states these.
constexpr double stuckSeconds = 3;
constexpr double stuckMetres = 1;
constexpr int ditherSwitches = 8;
constexpr double ditherSpanSeconds = 1.5;
constexpr double ditherMetresPerSecond = 0.5;
constexpr int pathFailures = 3;
constexpr double pathSeconds = 1;
constexpr double pathPauseSeconds = 10;
constexpr double budgetMicroseconds = 1e6 / ticksPerSecond;
constexpr double spikeFactor = 3;

std::vector<std::uint8_t> noPathNotesOf(const Tree& tree, const Scene& scene) {
    const std::string& wanted = scene.noPathNote.pattern();
    std::vector<std::uint8_t> notes(tree.nodes.size());
    for (std::size_t i = 0; i < notes.size(); ++i) {
        if (const LeafType* leaf = tree.nodes[i].leaf) {
            const auto note =
                std::ranges::find(leaf->notes, wanted, [](const Note& one) { return one.text.pattern(); });
            notes[i] = note == leaf->notes.end() ? 0 : static_cast<std::uint8_t>(note - leaf->notes.begin() + 1);
        }
    }
    return notes;
}

/// The things in an agent's inventory that the scene declares as remedies for its death in that frame.
std::vector<Message> unusedRemedies(const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    if (mind == nullptr) {
        return {};
    }
    std::vector<Message> things;
    for (const Possession& thing : frame.inventory[mind->inventory]) {
        const auto helps = [&](const Remedy& remedy) {
            return remedy.label == thing.label &&
                   (remedy.emptyKey.empty() || frame.valueOf(agent, remedy.emptyKey).x <= 0) &&
                   (!remedy.event.valid() || std::ranges::count(frame.events, remedy.event, &Event::kind) > 0);
        };
        if (thing.amount > 0 && std::ranges::any_of(frame.scene->remedies, helps)) {
            things.push_back(frame.scene->labels[thing.label]);
        }
    }
    return things;
}

/// The name of the thing that a leaf heads for, or else its place. Empty if the leaf does not say.
Message goalOf(const Frame& frame, AgentId agent, NodeId node) {
    const auto thought = frame.thoughtOf(agent);
    const auto step = thought && !thought->values.empty() ? thought->resultOf(node) : std::nullopt;
    if (!step) {
        return {};
    }
    std::vector<Value> mentioned;
    for (const NoteValue& noted : thought->noteValues) {
        if (noted.step == *step && noted.role == NoteRole::Carried) {
            mentioned.push_back(noted.value);
        }
    }
    for (const Binding& port : (*frame.treeOf(agent))[node].ports) {
        mentioned.push_back(port.read(thought->values));
    }
    const auto isGoal = [](const Value& value) {
        return value.type == ValueType::Point || value.type == ValueType::Thing;
    };
    const auto goal = std::ranges::find_if(mentioned, isGoal);
    if (goal == mentioned.end()) {
        return {};
    }
    // The namer is used up at once, so it need not own the frame.
    FramePtr borrowed(FramePtr(), &frame);
    return Lexicon()
        .with(nullptr, std::make_shared<const FrameNamer>(borrowed, agent, [&] { return borrowed; }))
        .describe(*goal);
}

Message linkTo(const Scene& scene, const Member& agent) {
    return Message::link(scene.nameOf(agent), Thing::entity(agent.id.value).value);
}

Message withGoal(Message text, const Message& goal) {
    return goal.empty() ? text : Message::tr("%1, on the way to %2").arg(std::move(text)).arg(goal);
}

} // namespace

Message nameOf(FindingKind kind) {
    const std::array<Message, findingKindCount> names{
        Message::tr("Stuck"),      Message::tr("Dithering"),   Message::tr("Failing path"), Message::tr("Unused item"),
        Message::tr("Never runs"), Message::tr("Frame spike"), Message::tr("Fault")};
    return names[static_cast<std::size_t>(kind)];
}

void Detector::add(Finding finding, std::shared_ptr<const Tree> tree) {
    finding.tree = std::move(tree);
    if (found_.size() < mostFindings) {
        found_.push_back(std::move(finding));
    }
}

void Detector::enter(const std::shared_ptr<const Scene>& scene, Tick tick) {
    closeAll();
    scene_ = scene;
    current_.assign(scene->squads.size(), std::nullopt);
    for (std::size_t i = 0; i < scene->squads.size(); ++i) {
        const std::shared_ptr<const Tree>& tree = scene->squads[i].tree;
        if (!tree) {
            continue;
        }
        const auto known = std::ranges::find_if(coverages_, [&](const Coverage& one) {
            return one.squad == SquadId(i) && one.tree->source->text == tree->source->text &&
                   one.tree->nodes.size() == tree->nodes.size();
        });
        current_[i] = known - coverages_.begin();
        if (known == coverages_.end()) {
            const std::vector<bool> none(tree->nodes.size());
            coverages_.push_back({tree, SquadId(i), {}, {tick, tick}, none, none, noPathNotesOf(*tree, *scene)});
        }
    }
}

/// Opens a case for each agent that has come, and closes those of the agents that have left or changed their squad.
void Detector::seat(const Frame& frame) {
    roster_ = frame.roster;
    const std::vector<Case> old = std::exchange(cases_, {});
    auto next = old.begin();
    for (const std::uint32_t place : frame.agents()) {
        const Member& member = frame.members()[place];
        Case own;
        for (; next != old.end() && next->member.id <= member.id; ++next) {
            if (next->member.id == member.id && next->member.squad == member.squad) {
                own = *next;
            } else {
                close(*next);
            }
        }
        own.member = member;
        cases_.push_back(std::move(own));
    }
    for (; next != old.end(); ++next) {
        close(*next);
    }
}

void Detector::see(const Frame& frame) {
    if (frame.scene != scene_ || frame.tick != last_ + 1) {
        enter(frame.scene, frame.tick);
    }
    if (frame.roster != roster_) {
        seat(frame);
    }
    last_ = frame.tick;
    for (std::size_t i = 0; i < cases_.size(); ++i) {
        Case& own = cases_[i];
        const std::optional<std::size_t> covered = current_[own.member.squad.index()];
        if (!covered) {
            continue;
        }
        Coverage& coverage = coverages_[*covered];
        if (!coverage.agent.valid()) {
            coverage.agent = own.member.agent();
            coverage.ticks.from = frame.tick;
        }
        coverage.ticks.to = frame.tick;
        if (frame.mindAt(frame.agents()[i]) != nullptr) {
            watch(frame, frame.agents()[i], own, coverage);
        } else if (!scene_->holds().allMinds && scene_->squad(own.member.squad).size != 1) {
            coverage.partial = true;
        }
    }
    watchDeaths(frame);
    watchTime(frame);
}

void Detector::watch(const Frame& frame, std::size_t place, Case& own, Coverage& coverage) {
    Case::DeadEnd& deadEnd = own.deadEnd;
    for (const Step& step : frame.steps[frame.minds[place].steps]) {
        coverage.ticked[step.node.index()] = true;
        if (step.note == 0 || step.note != coverage.noPathNote[step.node.index()]) {
            continue;
        }
        if (scene_->rate.secondsOf(frame.tick - deadEnd.ticks.to) > pathPauseSeconds) {
            closeDeadEnd(own);
            deadEnd = {step.node, {frame.tick, frame.tick}, 0, goalOf(frame, own.member.agent(), step.node)};
        }
        deadEnd.ticks.to = frame.tick;
        ++deadEnd.failures;
    }
    watchStandstill(frame, place, own, coverage);
    watchDithering(frame, place, own);
    watchFaults(frame, place, own);
}

/// One finding stands for all agents of a squad, from the first tick with that fault to the last.
void Detector::watchFaults(const Frame& frame, std::size_t place, const Case& own) {
    const Mind& mind = frame.minds[place];
    const std::shared_ptr<const Tree>& tree = scene_->squad(own.member.squad).tree;
    for (const NoteValue& noted : frame.noteValues[mind.noteValues]) {
        const NodeId node = isFault(noted.role) ? culpritOf(*tree, frame.steps[mind.steps], noted) : NodeId();
        if (!node.valid() || found_.size() == mostFindings) {
            continue;
        }
        const auto [known, isNew] = faults_.try_emplace({tree.get(), node, noted.role}, found_.size());
        if (const auto thought = isNew ? frame.thoughtOf(own.member.agent()) : std::nullopt) {
            add({FindingKind::Fault,
                 own.member.agent(),
                 {frame.tick, frame.tick},
                 node,
                 Message::tr("%1: %2").arg(linkTo(*scene_, own.member)).arg(describeFault(*tree, *thought, noted))},
                tree);
        }
        found_[known->second].ticks.to = frame.tick;
    }
}

void Detector::watchStandstill(const Frame& frame, std::size_t place, Case& own, Coverage& coverage) {
    const Entity& body = frame.entities[place];
    const Mind& mind = frame.minds[place];
    const NodeId action = mind.decision.action;
    const bool moved = own.position != body.position;
    own.position = body.position;
    // Without any action, a tree that is ticked has left its agent standing.
    bool wantsToMove = mind.steps.count > 0 && !action.valid() && scene_->holds().positions;
    if (action.valid() && mind.intent == Intent::Unknown) {
        // In its first second the body may still be braking from the action before.
        const bool settled = scene_->rate.secondsOf(frame.tick - mind.decision.since) > 1;
        coverage.moves[action.index()] = coverage.moves[action.index()] || (moved && settled);
        wantsToMove = coverage.moves[action.index()];
    } else if (action.valid()) {
        wantsToMove = mind.intent == Intent::Moves;
    }
    if (!wantsToMove || !body.present) {
        // A tick or two of waiting for a new path does not end it.
        return;
    }
    Case::Standstill& stretch = own.standstill;
    if (frame.tick - stretch.ticks.to > scene_->rate.ticksOf(0.25) + 1 ||
        distanceSquared(stretch.at, body.position) > square(stuckMetres)) {
        closeStandstill(own);
        stretch = {body.position, {frame.tick, frame.tick}};
    }
    stretch.ticks.to = frame.tick;
    stretch.action = action;
    if (stretch.goal.empty() && frame.tick - stretch.ticks.from == scene_->rate.ticksOf(stuckSeconds - 1) &&
        action.valid()) {
        stretch.goal = goalOf(frame, own.member.agent(), action);
    }
}

void Detector::watchDithering(const Frame& frame, std::size_t place, Case& own) {
    const Decision& decision = frame.minds[place].decision;
    if (decision.since != frame.tick || !decision.action.valid() || !decision.previous.valid()) {
        return;
    }
    Case::Dithering& stretch = own.dithering;
    const std::array between{std::min(decision.action, decision.previous),
                             std::max(decision.action, decision.previous)};
    const Vec2 position = frame.entities[place].position;
    if (between != stretch.between || scene_->rate.secondsOf(frame.tick - stretch.ticks.to) > ditherSpanSeconds) {
        closeDithering(own);
        stretch = {between, {frame.tick, frame.tick}, position};
    }
    stretch.ticks.to = frame.tick;
    stretch.to = position;
    ++stretch.switches;
    stretch.interruptions += decision.interrupted ? 1 : 0;
}

void Detector::watchDeaths(const Frame& frame) {
    for (const Event& event : frame.events) {
        if (scene_->eventKind(event.kind).effect != Effect::Dies) {
            continue;
        }
        const AgentId agent(event.actor.value);
        if (const std::vector<Message> things = unusedRemedies(frame, agent); !things.empty()) {
            add({FindingKind::UnusedItem,
                 agent,
                 {frame.tick, frame.tick},
                 {},
                 Message::tr("%1 dies with something that could have helped: %2")
                     .arg(linkTo(*scene_, *frame.memberOf(agent)))
                     .arg(Message::list(things))});
        }
    }
}

void Detector::watchTime(const Frame& frame) {
    constexpr double memory = 0.02;
    const double taken = frame.totalMicroseconds();
    if (!(taken > 0)) {
        return;
    }
    if (usualMicroseconds_ <= 0) {
        usualMicroseconds_ = taken;
    }
    if (taken > budgetMicroseconds && taken > spikeFactor * usualMicroseconds_ && found_.size() < mostFindings) {
        if (!spike_ || scene_->rate.secondsOf(frame.tick - found_[spike_->first].ticks.to) > 1) {
            spike_ = {found_.size(), 0};
            add({FindingKind::FrameSpike, {}, {frame.tick, frame.tick}});
        }
        Finding& finding = found_[spike_->first];
        finding.ticks.to = frame.tick;
        if (taken > spike_->second) {
            spike_->second = taken;
            finding.text = Message::tr("Tick %1 takes %2 ms, more than a frame at 60 Hz")
                               .arg(frame.tick.value)
                               .arg(rounded(taken / thousandths, tenths));
        }
    }
    usualMicroseconds_ += (taken - usualMicroseconds_) * memory;
}

void Detector::closeStandstill(const Case& own) {
    const Case::Standstill& stretch = own.standstill;
    const double seconds = rounded(scene_->rate.secondsOf(stretch.ticks.to - stretch.ticks.from), tenths);
    if (seconds < stuckSeconds) {
        return;
    }
    const Message name = linkTo(*scene_, own.member);
    add({FindingKind::Stuck, own.member.agent(), stretch.ticks, stretch.action,
         stretch.action.valid()
             ? withGoal(Message::tr("%1 gets nowhere for %2 s in %3")
                            .arg(name)
                            .arg(seconds)
                            .arg(scene_->squad(own.member.squad).tree->label(stretch.action).name),
                        stretch.goal)
             : Message::tr("%1 stands for %2 s, and its tree finds no action").arg(name).arg(seconds)},
        scene_->squad(own.member.squad).tree);
}

/// Two actions that finish in turn, such as aiming and firing, are no dithering. If only one of them is cut short, it
/// counts when the agent gets nowhere.
void Detector::closeDithering(const Case& own) {
    const Case::Dithering& stretch = own.dithering;
    const double seconds = scene_->rate.secondsOf(stretch.ticks.to - stretch.ticks.from);
    const bool inPlace =
        seconds >= stuckSeconds && distance(stretch.from, stretch.to) < ditherMetresPerSecond * seconds;
    const int needed = inPlace ? stretch.switches / 2 : stretch.switches - 1;
    if (stretch.switches < ditherSwitches || stretch.interruptions < needed) {
        return;
    }
    const Tree& tree = *scene_->squad(own.member.squad).tree;
    const bool areNamesakes = tree.label(stretch.between[0]).name == tree.label(stretch.between[1]).name;
    const auto actionName = [&](NodeId action) {
        return areNamesakes ? tree.pathName(action) : tree.label(action).name;
    };
    add({FindingKind::Dithering, own.member.agent(), stretch.ticks, stretch.between[0],
         Message::tr("%1 switches between %2 and %3, %4 times in %5 s")
             .arg(linkTo(*scene_, own.member))
             .arg(actionName(stretch.between[0]))
             .arg(actionName(stretch.between[1]))
             .arg(stretch.switches)
             .arg(rounded(seconds, tenths))},
        scene_->squad(own.member.squad).tree);
}

void Detector::closeDeadEnd(const Case& own) {
    const Case::DeadEnd& stretch = own.deadEnd;
    const double seconds = scene_->rate.secondsOf(stretch.ticks.to - stretch.ticks.from);
    if (stretch.failures >= pathFailures && seconds >= pathSeconds) {
        add({FindingKind::FailingPath, own.member.agent(), stretch.ticks, stretch.node,
             withGoal(Message::tr("%1 finds no path in %2, %3 times in %4 s")
                          .arg(linkTo(*scene_, own.member))
                          .arg(scene_->squad(own.member.squad).tree->label(stretch.node).name)
                          .arg(stretch.failures)
                          .arg(rounded(seconds, tenths)),
                      stretch.goal)},
            scene_->squad(own.member.squad).tree);
    }
}

void Detector::close(const Case& own) {
    closeStandstill(own);
    closeDithering(own);
    closeDeadEnd(own);
}

void Detector::closeAll() {
    for (const Case& own : cases_) {
        close(own);
    }
    cases_.clear();
    roster_ = nullptr;
}

std::vector<Finding> Detector::findings() const {
    Detector ended = *this;
    ended.closeAll();
    std::ranges::stable_sort(ended.found_, {}, [](const Finding& one) { return std::pair(one.ticks.from, one.agent); });
    for (const Coverage& coverage : coverages_) {
        if (coverage.partial) {
            continue;
        }
        const Tree& tree = *coverage.tree;
        // Of a branch that never runs, only its top; and of a sequence, only the first node that it never gets to.
        std::set<NodeId> brokenOff;
        for (std::size_t i = 1; coverage.ticked.front() && i < tree.nodes.size(); ++i) {
            const NodeId node(i);
            const NodeId parent = tree[node].parent;
            if (!coverage.ticked[i] && coverage.ticked[parent.index()] && tree[node].type != NodeType::Transition &&
                !tree.isSwitchedOff(node) && !tree.isSwitchedOff(parent) &&
                (!isSequence(tree[parent].type) || brokenOff.insert(parent).second)) {
                const TeamId team = scene_->squads[coverage.squad.index()].team;
                ended.add({.kind = FindingKind::NeverRuns,
                           .agent = coverage.agent,
                           .ticks = coverage.ticks,
                           .node = node,
                           .text = Message::tr("%1 never runs").arg(tree.pathName(node)),
                           .team = scene_->teams.size() > 1 && team.valid() ? scene_->titleOf(team) : Message()},
                          coverage.tree);
            }
        }
    }
    return std::move(ended.found_);
}

std::vector<Finding> findingsOf(const Recording& recording, const Sweep& sweep) {
    Detector detector;
    forEachFrame(recording, sweep, [&](const Frame& frame) { detector.see(frame); });
    return detector.findings();
}

} // namespace botscope
