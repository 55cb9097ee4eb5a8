#include "core/run/findings.h"

#include "core/run/catalog.h"
#include "core/sim/shared_leaves.h"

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

bool drives(const Force& force) {
    return force.behaviour < Behaviour::Brake;
}

std::vector<std::uint8_t> noPathNotesOf(const Tree& tree) {
    const std::string wanted = travelNotes()[static_cast<std::size_t>(TravelNote::NoPath)].pattern();
    std::vector<std::uint8_t> notes(tree.nodes.size());
    for (std::size_t i = 0; i < notes.size(); ++i) {
        if (const LeafType* leaf = tree.nodes[i].leaf) {
            const auto note = std::ranges::find(leaf->notes, wanted, &Message::pattern);
            notes[i] = note == leaf->notes.end() ? 0 : static_cast<std::uint8_t>(note - leaf->notes.begin() + 1);
        }
    }
    return notes;
}

} // namespace

Message nameOf(FindingKind kind) {
    const std::array<Message, findingKindCount> names{Message::tr("Stuck"),        Message::tr("Dithering"),
                                                      Message::tr("Failing path"), Message::tr("Unused item"),
                                                      Message::tr("Never runs"),   Message::tr("Frame spike")};
    return names[static_cast<std::size_t>(kind)];
}

void Examiner::add(Finding finding) {
    if (found_.size() < mostFindings) {
        found_.push_back(std::move(finding));
    }
}

void Examiner::enter(const std::shared_ptr<const Scene>& scene, Tick tick) {
    closeAll();
    scene_ = scene;
    cases_.assign(scene->agentCount(), {});
    current_.clear();
    std::size_t first = 0;
    for (const Squad& squad : scene->squads) {
        const Tree& tree = *squad.tree;
        const auto known = std::ranges::find_if(coverages_, [&](const Coverage& one) {
            return one.agent.index() == first && one.tree->source->text == tree.source->text &&
                   one.tree->nodes.size() == tree.nodes.size();
        });
        current_.push_back(known - coverages_.begin());
        if (known == coverages_.end()) {
            const std::vector<bool> none(tree.nodes.size());
            coverages_.push_back({squad.tree, AgentId(first), {tick, tick}, none, none, noPathNotesOf(tree)});
        }
        first += squad.size;
    }
}

void Examiner::see(const Frame& frame) {
    if (frame.scene != scene_ || frame.tick != last_ + 1) {
        enter(frame.scene, frame.tick);
    }
    last_ = frame.tick;
    std::size_t agent = 0;
    for (std::size_t i = 0; i < current_.size(); ++i) {
        Coverage& coverage = coverages_[current_[i]];
        coverage.ticks.to = frame.tick;
        for (const std::size_t end = agent + scene_->squads[i].size; agent < end; ++agent) {
            if (frame.mindOf(AgentId(agent)) != nullptr) {
                watch(frame, AgentId(agent), coverage);
            } else if (scene_->origin == Origin::Network && scene_->squads[i].size > 1) {
                coverage.partial = true;
            }
        }
    }
    watchDeaths(frame);
    watchTime(frame);
}

void Examiner::watch(const Frame& frame, AgentId agent, Coverage& coverage) {
    Case::DeadEnd& deadEnd = cases_[agent.index()].deadEnd;
    for (const Step& step : frame.stepsOf(agent)) {
        coverage.ticked[step.node.index()] = true;
        if (step.note == 0 || step.note != coverage.noPathNote[step.node.index()]) {
            continue;
        }
        if (scene_->rate.secondsOf(frame.tick - deadEnd.ticks.to) > pathPauseSeconds) {
            close(deadEnd, agent);
            deadEnd = {step.node, {frame.tick, frame.tick}};
        }
        deadEnd.ticks.to = frame.tick;
        ++deadEnd.failures;
    }
    watchStandstill(frame, agent, coverage);
    watchWavering(frame, agent);
}

void Examiner::watchStandstill(const Frame& frame, AgentId agent, Coverage& coverage) {
    const Entity& body = frame.entities[agent.index()];
    const Mind& mind = frame.minds[agent.index()];
    const NodeId action = mind.decision.action;
    Case& own = cases_[agent.index()];
    const bool moved = std::exchange(own.position, body.position) != body.position;
    // Without any action, a tree that is ticked has left its agent standing.
    bool wantsToMove = mind.steps.count > 0 && !action.valid() && scene_->origin != Origin::BtLog;
    if (action.valid() && scene_->origin == Origin::JsonLog && frame.forces.elements.empty()) {
        // In its first second the body may still be braking from the action before.
        const bool settled = scene_->rate.secondsOf(frame.tick - mind.decision.since) > 1;
        coverage.moves[action.index()] = coverage.moves[action.index()] || (moved && settled);
        wantsToMove = coverage.moves[action.index()];
    } else if (action.valid()) {
        wantsToMove = mind.path.count > 0 || std::ranges::any_of(frame.forces[mind.forces], drives);
    }
    if (!wantsToMove || !body.present) {
        // A tick or two of waiting for a new path does not end it.
        return;
    }
    Case::Standstill& stretch = own.standstill;
    if (frame.tick - stretch.ticks.to > scene_->rate.ticksOf(0.25) + 1 ||
        distanceSquared(stretch.at, body.position) > square(stuckMetres)) {
        close(stretch, agent);
        stretch = {body.position, {frame.tick, frame.tick}};
    }
    stretch.ticks.to = frame.tick;
    stretch.action = action;
}

void Examiner::watchWavering(const Frame& frame, AgentId agent) {
    const Decision& decision = frame.minds[agent.index()].decision;
    if (decision.since != frame.tick || !decision.action.valid() || !decision.previous.valid()) {
        return;
    }
    Case::Wavering& stretch = cases_[agent.index()].wavering;
    const std::array between{std::min(decision.action, decision.previous),
                             std::max(decision.action, decision.previous)};
    const Vec2 position = frame.entities[agent.index()].position;
    if (between != stretch.between || scene_->rate.secondsOf(frame.tick - stretch.ticks.to) > ditherSpanSeconds) {
        close(stretch, agent);
        stretch = {between, {frame.tick, frame.tick}, position};
    }
    stretch.ticks.to = frame.tick;
    stretch.to = position;
    ++stretch.switches;
    stretch.interruptions += decision.interrupted ? 1 : 0;
}

void Examiner::watchDeaths(const Frame& frame) {
    for (const Event& event : frame.events) {
        if (event.kind != EventKind::Death || event.actor.index() >= cases_.size()) {
            continue;
        }
        const GameType* game = findGame(scene_->game).value_or(nullptr);
        std::vector<Message> things;
        for (const Label label :
             game != nullptr && game->unusedHelp != nullptr ? game->unusedHelp(frame, event) : std::vector<Label>()) {
            things.push_back(scene_->labels[label]);
        }
        if (const AgentId agent(event.actor.value); !things.empty()) {
            add({FindingKind::UnusedItem,
                 agent,
                 {frame.tick, frame.tick},
                 {},
                 Message::tr("%1 dies with something that could have helped: %2")
                     .arg(scene_->nameOf(agent))
                     .arg(Message::list(things))});
        }
    }
}

void Examiner::watchTime(const Frame& frame) {
    constexpr double memory = 0.02;
    const double taken = frame.timings.total();
    if (!(taken > 0)) {
        return;
    }
    usualMicroseconds_ = usualMicroseconds_ > 0 ? usualMicroseconds_ : taken;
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

void Examiner::close(Case::Standstill& stretch, AgentId agent) {
    const double seconds = rounded(scene_->rate.secondsOf(stretch.ticks.to - stretch.ticks.from), tenths);
    if (seconds < stuckSeconds) {
        return;
    }
    const Message name = scene_->nameOf(agent);
    add({FindingKind::Stuck, agent, stretch.ticks, stretch.action,
         stretch.action.valid()
             ? Message::tr("%1 gets nowhere for %2 s in %3")
                   .arg(name)
                   .arg(seconds)
                   .arg(scene_->treeOf(agent).label(stretch.action).name)
             : Message::tr("%1 stands for %2 s, and its tree finds no action").arg(name).arg(seconds)});
}

/// Two actions that finish in turn, such as aiming and firing, are no dithering. If only one of them is cut short, it
/// counts when the agent gets nowhere.
void Examiner::close(Case::Wavering& stretch, AgentId agent) {
    const double seconds = scene_->rate.secondsOf(stretch.ticks.to - stretch.ticks.from);
    const bool inPlace =
        seconds >= stuckSeconds && distance(stretch.from, stretch.to) < ditherMetresPerSecond * seconds;
    const int needed = inPlace ? stretch.switches / 2 : stretch.switches - 1;
    if (stretch.switches < ditherSwitches || stretch.interruptions < needed) {
        return;
    }
    const Tree& tree = scene_->treeOf(agent);
    add({FindingKind::Dithering, agent, stretch.ticks, stretch.between[0],
         Message::tr("%1 switches between %2 and %3, %4 times in %5 s")
             .arg(scene_->nameOf(agent))
             .arg(tree.label(stretch.between[0]).name)
             .arg(tree.label(stretch.between[1]).name)
             .arg(stretch.switches)
             .arg(rounded(seconds, tenths))});
}

void Examiner::close(Case::DeadEnd& stretch, AgentId agent) {
    const double seconds = scene_->rate.secondsOf(stretch.ticks.to - stretch.ticks.from);
    if (stretch.failures >= pathFailures && seconds >= pathSeconds) {
        add({FindingKind::FailingPath, agent, stretch.ticks, stretch.node,
             Message::tr("%1 finds no path in %2, %3 times in %4 s")
                 .arg(scene_->nameOf(agent))
                 .arg(scene_->treeOf(agent).label(stretch.node).name)
                 .arg(stretch.failures)
                 .arg(rounded(seconds, tenths))});
    }
}

void Examiner::closeAll() {
    for (std::size_t i = 0; i < cases_.size(); ++i) {
        close(cases_[i].standstill, AgentId(i));
        close(cases_[i].wavering, AgentId(i));
        close(cases_[i].deadEnd, AgentId(i));
    }
    cases_.clear();
}

std::vector<Finding> Examiner::findings() const {
    Examiner ended = *this;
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
            if (!coverage.ticked[i] && coverage.ticked[parent.index()] && !tree.isSwitchedOff(node) &&
                !tree.isSwitchedOff(parent) && (!isSequence(tree[parent].type) || brokenOff.insert(parent).second)) {
                ended.add({FindingKind::NeverRuns, coverage.agent, coverage.ticks, node,
                           Message::tr("%1 never runs").arg(tree.pathName(node))});
            }
        }
    }
    return std::move(ended.found_);
}

std::vector<Finding> findingsOf(const Recording& recording, const Sweep& sweep) {
    Examiner examiner;
    forEachFrame(recording, sweep, [&](const Frame& frame) { examiner.see(frame); });
    return examiner.findings();
}

} // namespace botscope
