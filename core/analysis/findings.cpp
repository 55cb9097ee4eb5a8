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
constexpr int fewestFalseStarts = 12;
constexpr double falseStartSeconds = 1;
constexpr double falseStartPauseSeconds = 5;
/// The times above are at least so many of an agent's thoughts, for one that thinks seldom.
constexpr double ditherSpanThoughts = 3;
constexpr double falseStartThoughts = 2;
constexpr double falseStartPauseThoughts = 10;
constexpr double microseconds = 1e6;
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

bool staysInPlace(Vec2 from, Vec2 to, double seconds) {
    return seconds >= stuckSeconds && distance(from, to) < ditherMetresPerSecond * seconds;
}

Message withGoal(Message text, const Message& goal) {
    return goal.empty() ? text : Message::tr("%1, on the way to %2").arg(std::move(text)).arg(goal);
}

} // namespace

Message nameOf(FindingKind kind) {
    const std::array<Message, findingKindCount> names{
        Message::tr("Stuck"),      Message::tr("Dithering"),   Message::tr("Failing path"), Message::tr("Unused item"),
        Message::tr("Never runs"), Message::tr("Frame spike"), Message::tr("Fault"),        Message::tr("Jam")};
    return names[static_cast<std::size_t>(kind)];
}

void Detector::Span::extendTo(const Frame& frame) {
    ticks.to = frame.tick;
    to = frame.seconds;
}

// Times are rounded, so that 90 ticks at 60 Hz are 1.5 s wherever they lie.
double Detector::Span::seconds() const {
    return ticks.from == longAgo ? 0 : rounded(to - from, microseconds);
}

double Detector::Span::secondsUntil(double later) const {
    return ticks.from == longAgo ? infinity : rounded(later - to, microseconds);
}

Finding Detector::findingOn(const Member& agent, FindingKind kind, TickRange ticks, NodeId node, Message text) const {
    return {kind, agent.agent(),        ticks, node, std::move(text), scene_->squad(agent.squad).tree,
            {},   scene_->nameOf(agent)};
}

void Detector::add(Finding finding) {
    if (found_.size() < mostFindings) {
        found_.push_back(std::move(finding));
    }
}

void Detector::enter(const std::shared_ptr<const Scene>& scene, Tick tick) {
    if (!scene_ || tick != last_ + 1 || !scene->hasGrownFrom(*scene_)) {
        closeAll();
    }
    scene_ = scene;
    // A log's agents have a squad for each kind and team, so what one of them runs counts for all with that tree.
    const bool sharesTrees = scene->origin == Origin::JsonLog && scene->plannedAgentCount() == 0;
    current_.assign(scene->squads.size(), std::nullopt);
    for (std::size_t i = 0; i < scene->squads.size(); ++i) {
        const std::shared_ptr<const Tree>& tree = scene->squads[i].tree;
        if (!tree) {
            continue;
        }
        const auto known = std::ranges::find_if(coverages_, [&](const Coverage& one) {
            return (sharesTrees || one.squad == SquadId(i)) && one.tree->source->text == tree->source->text &&
                   one.tree->nodes.size() == tree->nodes.size();
        });
        current_[i] = known - coverages_.begin();
        if (known == coverages_.end()) {
            const std::vector<bool> none(tree->nodes.size());
            const bool namesTeam = scene->teams.size() > 1 && !sharesTrees;
            coverages_.push_back({tree,
                                  SquadId(i),
                                  namesTeam ? scene->titleOf(scene->squads[i].team) : Message(),
                                  {},
                                  {tick, tick},
                                  none,
                                  none,
                                  noPathNotesOf(*tree, *scene)});
        }
    }
}

/// Opens a case for each agent that has come, and closes those of the agents that have left or changed their squad.
void Detector::seat(const Frame& frame) {
    roster_ = frame.roster;
    std::vector<Case> old = std::exchange(cases_, {});
    auto next = old.begin();
    for (const std::uint32_t place : frame.agents()) {
        const Member& member = frame.members()[place];
        Case own;
        for (; next != old.end() && next->member.id <= member.id; ++next) {
            if (next->member.id == member.id && next->member.squad == member.squad) {
                own = std::move(*next);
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
        Coverage* coverage = covered ? &coverages_[*covered] : nullptr;
        if (coverage != nullptr && !coverage->agent.valid()) {
            coverage->agent = own.member.agent();
            coverage->nameOfAgent = scene_->nameOf(own.member);
            coverage->ticks.from = frame.tick;
        }
        if (coverage != nullptr) {
            coverage->ticks.to = frame.tick;
        }
        if (frame.mindAt(frame.agents()[i]) != nullptr) {
            watch(frame, frame.agents()[i], own, coverage);
        } else if (coverage != nullptr && !scene_->holds().allMinds && scene_->squad(own.member.squad).size != 1) {
            coverage->partial = true;
        }
    }
    watchDeaths(frame);
    watchTime(frame);
    lastSeconds_ = frame.seconds;
}

void Detector::watch(const Frame& frame, std::size_t place, Case& own, Coverage* coverage) {
    const Mind& mind = frame.minds[place];
    if (mind.sinceThought == 0) {
        own.thinkingSeconds = own.thought.ticks.to == longAgo ? 0 : frame.seconds - own.thought.to;
        own.thought = Span::at(frame);
    }
    if (mind.decision.since != own.action.ticks.from) {
        if (coverage != nullptr) {
            watchFalseStarts(frame, place, own);
        }
        const double began = frame.seconds - scene_->rate.secondsOf(frame.tick - mind.decision.since);
        own.action = {{mind.decision.since, mind.decision.since}, began, began};
    }
    if (coverage != nullptr) {
        watchSteps(frame, place, own, *coverage);
        watchFaults(frame, place, own);
    }
    watchPosition(frame, place, own);
    watchStandstill(frame, place, own, coverage);
    jams_.watch(frame, place, own.wait);
    watchDithering(frame, place, own);
}

void Detector::watchSteps(const Frame& frame, std::size_t place, Case& own, Coverage& coverage) {
    Case::DeadEnd& deadEnd = own.deadEnd;
    for (const Step& step : frame.steps[frame.minds[place].steps]) {
        coverage.ticked[step.node.index()] = true;
        if (step.note == 0 || step.note != coverage.noPathNote[step.node.index()]) {
            continue;
        }
        if (deadEnd.span.secondsUntil(frame.seconds) > pathPauseSeconds) {
            closeDeadEnd(own);
            deadEnd = {step.node, Span::at(frame), 0, goalOf(frame, own.member.agent(), step.node)};
        }
        deadEnd.span.extendTo(frame);
        ++deadEnd.failures;
    }
}

void Detector::watchPosition(const Frame& frame, std::size_t place, Case& own) {
    const std::span<const double> numbers = frame.ownPlace[frame.minds[place].ownPlace];
    if (std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); })) {
        return;
    }
    if (own.lost.ticks.to + 1 != frame.tick) {
        closeLost(own);
        own.lost = Span::at(frame);
        own.lostAt = describePlace(numbers);
    }
    own.lost.extendTo(frame);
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
            add(findingOn(
                own.member, FindingKind::Fault, {frame.tick, frame.tick}, node,
                Message::tr("%1: %2").arg(linkTo(*scene_, own.member)).arg(describeFault(*tree, *thought, noted))));
        }
        found_[known->second].ticks.to = frame.tick;
    }
}

/// Where the source does not tell, an action counts as a move once it has been seen to move any agent.
bool Detector::wantsToMove(const Frame& frame, std::size_t place, const Case& own, Act action, Coverage* coverage) {
    const Mind& mind = frame.minds[place];
    if (!action.valid()) {
        // Without any action, a tree that is ticked has left its agent standing.
        return (mind.steps.count > 0 || mind.sinceThought > 0) && scene_->holds().positions;
    }
    if (mind.intent != Intent::Unknown) {
        return mind.intent == Intent::Moves;
    }
    // In its first second the body may still be braking from the action before.
    const bool isMoved = own.position != frame.entities[place].position && own.action.secondsUntil(frame.seconds) > 1;
    if (coverage != nullptr) {
        coverage->moves[action.node.index()] = coverage->moves[action.node.index()] || isMoved;
        return coverage->moves[action.node.index()];
    }
    if (isMoved) {
        movingActivities_.insert(action.activity);
    }
    return movingActivities_.contains(action.activity);
}

void Detector::watchStandstill(const Frame& frame, std::size_t place, Case& own, Coverage* coverage) {
    constexpr double longestPauseSeconds = 0.25;
    const Entity& body = frame.entities[place];
    const std::span<const Activity> activities = frame.activities[frame.minds[place].activities];
    const Act action{frame.minds[place].decision.action,
                     coverage == nullptr && !activities.empty() ? activities.front().name : TextKey()};
    const bool tries = wantsToMove(frame, place, own, action, coverage);
    own.position = body.position;
    if (!tries || !body.present || !body.placed) {
        // A tick or two of waiting for a new path does not end it.
        return;
    }
    Case::Standstill& stretch = own.standstill;
    if (stretch.span.secondsUntil(lastSeconds_) > longestPauseSeconds ||
        distanceSquared(stretch.at, body.position) > square(stuckMetres)) {
        closeStandstill(own);
        stretch = {body.position, Span::at(frame)};
    }
    stretch.span.extendTo(frame);
    stretch.ticksHeldUp += isHeldUp(frame, place) ? 1 : 0;
    if (std::exchange(stretch.action, action) != action) {
        stretch.goal.reset();
        if (!action.activity.empty()) {
            stretch.name = frame.lettersOf(action.activity);
        }
    }
    if (!stretch.goal && action.node.valid() && stretch.span.seconds() >= stuckSeconds - 1) {
        stretch.goal = goalOf(frame, own.member.agent(), action.node);
    }
}

void Detector::watchDithering(const Frame& frame, std::size_t place, Case& own) {
    const Mind& mind = frame.minds[place];
    const Decision& decision = mind.decision;
    if (decision.since == frame.tick && decision.action.valid() && decision.previous.valid()) {
        noteSwitch(frame, place, own, {Act{decision.action}, Act{decision.previous}}, decision.interrupted);
    }
    // A state or an option does not finish, so each change cuts one short.
    for (const Activity& activity : frame.activities[mind.activities]) {
        if (activity.since == frame.tick && !activity.before.empty()) {
            noteSwitch(frame, place, own, {Act{{}, activity.name}, Act{{}, activity.before}}, true);
        }
    }
}

void Detector::noteSwitch(const Frame& frame, std::size_t place, Case& own, std::array<Act, 2> between,
                          bool interrupted) {
    Case::Dithering& stretch = own.dithering[between.front().node.valid() ? 0 : 1];
    const Vec2 position = frame.entities[place].position;
    const double longestPause = std::max(ditherSpanSeconds, ditherSpanThoughts * own.thinkingSeconds);
    const std::array<Act, 2> asSeen{between[1], between[0]};
    std::ranges::sort(between);
    if (between != stretch.between || stretch.span.secondsUntil(frame.seconds) > longestPause) {
        closeDithering(own, stretch);
        stretch = {between,
                   {frame.lettersOf(asSeen[0].activity), frame.lettersOf(asSeen[1].activity)},
                   Span::at(frame),
                   position};
    }
    stretch.span.extendTo(frame);
    stretch.to = position;
    ++stretch.switches;
    stretch.interruptions += interrupted ? 1 : 0;
}

/// For the tick in which the action changes, while the case still has the time of the one before.
void Detector::watchFalseStarts(const Frame& frame, std::size_t place, Case& own) {
    const Decision& decision = frame.minds[place].decision;
    if (!decision.previous.valid() || decision.since != frame.tick) {
        return;
    }
    const double ran = own.action.secondsUntil(frame.seconds);
    const bool isFalse =
        decision.interrupted && ran <= std::max(falseStartSeconds, falseStartThoughts * own.thinkingSeconds);
    const double longestPause = std::max(falseStartPauseSeconds, falseStartPauseThoughts * own.thinkingSeconds);
    auto stretch = std::ranges::find(own.falseStarts, decision.previous, &Case::FalseStarts::node);
    if (stretch != own.falseStarts.end() && (!isFalse || stretch->span.secondsUntil(own.action.from) > longestPause)) {
        closeFalseStarts(own, *stretch);
        own.falseStarts.erase(stretch);
        stretch = own.falseStarts.end();
    }
    if (!isFalse) {
        return;
    }
    const Vec2 position = frame.entities[place].position;
    if (stretch == own.falseStarts.end()) {
        stretch = own.falseStarts.insert(stretch, {decision.previous, own.action, position});
    }
    stretch->span.ticks.to = own.action.ticks.from;
    stretch->span.to = own.action.from;
    stretch->to = position;
    ++stretch->count;
    stretch->seconds += ran;
}

void Detector::watchDeaths(const Frame& frame) {
    for (const Event& event : frame.events) {
        if (scene_->eventKind(event.kind).effect != Effect::Dies) {
            continue;
        }
        const AgentId agent(event.actor.value);
        if (const std::vector<Message> things = unusedRemedies(frame, agent); !things.empty()) {
            add(findingOn(*frame.memberOf(agent), FindingKind::UnusedItem, {frame.tick, frame.tick}, {},
                          Message::tr("%1 dies with something that could have helped: %2")
                              .arg(linkTo(*scene_, *frame.memberOf(agent)))
                              .arg(Message::list(things))));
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
    const double budget = scene_->rate.secondsOf(1) * microseconds;
    if (taken > budget && taken > spikeFactor * usualMicroseconds_ && found_.size() < mostFindings) {
        if (spikeSpan_.secondsUntil(frame.seconds) > 1) {
            spike_ = {found_.size(), 0};
            add({FindingKind::FrameSpike, {}, {frame.tick, frame.tick}});
        }
        Finding& finding = found_[spike_->first];
        finding.ticks.to = frame.tick;
        spikeSpan_ = Span::at(frame);
        if (taken > spike_->second) {
            spike_->second = taken;
            finding.text = Message::tr("Tick %1 takes %2 ms, more than a frame at %3 Hz")
                               .arg(frame.tick.value)
                               .arg(rounded(taken / thousandths, tenths))
                               .arg(scene_->rate.perSecond);
        }
    }
    usualMicroseconds_ += (taken - usualMicroseconds_) * memory;
}

void Detector::closeStandstill(const Case& own) {
    const Case::Standstill& stretch = own.standstill;
    const double seconds = rounded(stretch.span.seconds(), tenths);
    if (seconds < stuckSeconds) {
        return;
    }
    if (2 * stretch.ticksHeldUp > stretch.span.ticks.to - stretch.span.ticks.from) {
        jams_.close({own.wait.agent, own.wait.name, own.wait.other, stretch.at, stretch.span.ticks, stretch.span.from,
                     stretch.span.to});
        return;
    }
    const std::shared_ptr<const Tree>& tree = scene_->squad(own.member.squad).tree;
    const NodeId node = stretch.action.node;
    const Message name = linkTo(*scene_, own.member);
    add(findingOn(own.member, FindingKind::Stuck, stretch.span.ticks, node,
                  stretch.action.valid()
                      ? withGoal(Message::tr("%1 gets nowhere for %2 s in %3")
                                     .arg(name)
                                     .arg(seconds)
                                     .arg(node.valid() ? tree->label(node).name : stretch.name),
                                 stretch.goal.value_or(Message()))
                      : Message::tr("%1 stands for %2 s, and its tree finds no action").arg(name).arg(seconds)));
}

/// Two actions that finish in turn, such as aiming and firing, are no dithering. If only one of them is cut short, it
/// counts when the agent gets nowhere.
void Detector::closeDithering(const Case& own, const Case::Dithering& stretch) {
    const double seconds = stretch.span.seconds();
    const int needed = staysInPlace(stretch.from, stretch.to, seconds) ? stretch.switches / 2 : stretch.switches - 1;
    if (stretch.switches < ditherSwitches || stretch.interruptions < needed) {
        return;
    }
    const std::shared_ptr<const Tree>& tree = scene_->squad(own.member.squad).tree;
    std::array<std::string, 2> names = stretch.names;
    const std::array nodes{stretch.between[0].node, stretch.between[1].node};
    if (nodes[0].valid()) {
        names = {tree->label(nodes[0]).name, tree->label(nodes[1]).name};
    }
    if (nodes[0].valid() && names[0] == names[1]) {
        names = {tree->pathName(nodes[0]), tree->pathName(nodes[1])};
    }
    add(findingOn(own.member, FindingKind::Dithering, stretch.span.ticks, nodes[0],
                  Message::tr("%1 switches between %2 and %3, %4 times in %5 s")
                      .arg(linkTo(*scene_, own.member))
                      .arg(names[0])
                      .arg(names[1])
                      .arg(stretch.switches)
                      .arg(rounded(seconds, tenths))));
}

void Detector::closeFalseStarts(const Case& own, const Case::FalseStarts& stretch) {
    const double seconds = stretch.span.seconds();
    if (stretch.count < fewestFalseStarts || !staysInPlace(stretch.from, stretch.to, seconds) ||
        falseStarts_.size() == mostFindings) {
        return;
    }
    const std::shared_ptr<const Tree>& tree = scene_->squad(own.member.squad).tree;
    Message text = Message::tr("%1: %2 starts %3 times in %4 s, and is cut short each time")
                       .arg(linkTo(*scene_, own.member))
                       .arg(tree->label(stretch.node).name)
                       .arg(stretch.count)
                       .arg(rounded(seconds, 1));
    falseStarts_.emplace_back(
        findingOn(own.member, FindingKind::Dithering, stretch.span.ticks, stretch.node, std::move(text)),
        stretch.seconds / stretch.count);
}

/// Of those that overlap, the briefest action tells the most.
void Detector::addFalseStarts() {
    std::multimap<AgentId, TickRange> told;
    for (const Finding& finding : found_) {
        if (finding.kind == FindingKind::Dithering) {
            told.emplace(finding.agent, finding.ticks);
        }
    }
    std::ranges::stable_sort(falseStarts_, {}, &std::pair<Finding, double>::second);
    for (const auto& [finding, meanSeconds] : falseStarts_) {
        const auto [first, last] = told.equal_range(finding.agent);
        const bool isTold = std::any_of(first, last, [ticks = finding.ticks](const auto& other) {
            return other.second.from <= ticks.to && ticks.from <= other.second.to;
        });
        if (!isTold) {
            told.emplace(finding.agent, finding.ticks);
            add(finding);
        }
    }
}

void Detector::closeDeadEnd(const Case& own) {
    const Case::DeadEnd& stretch = own.deadEnd;
    const double seconds = stretch.span.seconds();
    if (stretch.failures >= pathFailures && seconds >= pathSeconds) {
        add(findingOn(own.member, FindingKind::FailingPath, stretch.span.ticks, stretch.node,
                      withGoal(Message::tr("%1 finds no path in %2, %3 times in %4 s")
                                   .arg(linkTo(*scene_, own.member))
                                   .arg(scene_->squad(own.member.squad).tree->label(stretch.node).name)
                                   .arg(stretch.failures)
                                   .arg(rounded(seconds, tenths)),
                               stretch.goal)));
    }
}

void Detector::closeLost(const Case& own) {
    if (!own.lostAt.empty()) {
        add(findingOn(own.member, FindingKind::Fault, own.lost.ticks, {},
                      Message::tr("%1 has a position that is not a number: %2")
                          .arg(linkTo(*scene_, own.member))
                          .arg(own.lostAt)));
    }
}

void Detector::close(const Case& own) {
    closeStandstill(own);
    jams_.close(own.wait);
    for (const Case::Dithering& stretch : own.dithering) {
        closeDithering(own, stretch);
    }
    for (const Case::FalseStarts& stretch : own.falseStarts) {
        closeFalseStarts(own, stretch);
    }
    closeDeadEnd(own);
    closeLost(own);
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
    ended.addFalseStarts();
    for (const auto& [first, text] : ended.jams_.jams()) {
        ended.add(
            {.kind = FindingKind::Jam, .agent = first.agent, .ticks = first.ticks, .text = text, .name = first.name});
    }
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
                ended.add({.kind = FindingKind::NeverRuns,
                           .agent = coverage.agent,
                           .ticks = coverage.ticks,
                           .node = node,
                           .text = Message::tr("%1 never runs").arg(tree.pathName(node)),
                           .tree = coverage.tree,
                           .team = coverage.team,
                           .name = coverage.nameOfAgent});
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
