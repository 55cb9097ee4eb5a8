#include "core/explain/utility_facts.h"

#include "core/explain/choice_facts.h"
#include "core/explain/step_facts.h"

namespace botscope {
namespace {

/// One step of a Utility.
class Contest {
public:
    Contest(const Tree& tree, const Moment& utility)
        : tree_(tree), options_(tree.childrenOf(utility.node(), NodeType::Option)), values_(utility.valuesAtStart()) {
        const std::vector<Value> carried = utility.noteValues();
        const auto wasRunning = [&](NodeId option) { return !carried.empty() && carried.front().x == option.value; };
        if (const auto running = std::ranges::find_if(options_, wasRunning); running != options_.end()) {
            running_ = *running;
        }
        for (const Moment& result : utility.results()) {
            if (result.status() == Status::Running || result.status() == Status::Success) {
                winner_ = result.node();
            } else {
                failed_.push_back(result.node());
            }
        }
        const Binding& keep = tree[utility.node()].ports.front();
        keep_ = values_.empty() ? 0 : tree.lexicon.numberIn(keep.read(values_)).value_or(0);
    }

    const std::vector<NodeId>& options() const { return options_; }
    const std::vector<Value>& values() const { return values_; }
    NodeId winner() const { return winner_; }
    double keepOf(NodeId option) const { return option == running_ ? keep_ : 0; }

    /// Nothing if it is not a number.
    std::optional<double> plainScore(NodeId option, std::span<const Value> values) const {
        const Script& script = tree_[option].script;
        const Value score = script.empty() ? Value() : script.evaluate(script.result(), values);
        return score.isNumeric() ? std::optional(score.x) : std::nullopt;
    }

    /// 0 if it is ruled out.
    double score(NodeId option, std::span<const Value> values) const {
        const double plain = plainScore(option, values).value_or(0);
        return plain > 0 ? scoreWithKeep(plain, keepOf(option)) : 0;
    }

    /// Whether it would be tried before all others that are not known to fail.
    bool wins(NodeId option, std::span<const Value> values) const {
        const double own = score(option, values);
        return own > 0 && std::ranges::all_of(options_, [&](NodeId other) {
                   const bool isRival = other != option && std::ranges::count(failed_, other) == 0;
                   return !isRival || (other < option ? score(other, values) < own : score(other, values) <= own);
               });
    }

private:
    const Tree& tree_;
    std::vector<NodeId> options_;
    std::vector<Value> values_;
    std::vector<NodeId> failed_;
    NodeId running_;
    NodeId winner_;
    double keep_ = 0;
};

bool isCount(const Tree& tree, Slot slot) {
    const auto isIt = [&](const Sense& sense) { return sense.whole && sense.name == tree.keys[slot.index()]; };
    return std::ranges::any_of(tree.vocabulary->senses, isIt) ||
           std::ranges::any_of(tree.vocabulary->optionalSenses, isIt);
}

/// The nearest number in one direction that `wins`, as a multiple of 1 / `steps`. It does not cross zero.
std::optional<double> searchFrom(double start, double steps, int direction, const auto& wins) {
    constexpr double farthest = 1e7;
    const double origin = nearestWhole(start * steps);
    const double room = origin * direction <= 0 && (origin != 0 || direction < 0) ? std::abs(origin) : farthest;
    const auto numberAt = [&](double moves) { return (origin + direction * moves) / steps; };
    double losing = -1;
    double winning = 0;
    while (!wins(numberAt(winning))) {
        if (winning >= room) {
            return std::nullopt;
        }
        losing = winning;
        winning = std::min(room, 2 * winning + 1);
    }
    while (winning - losing > 1) {
        const double middle = std::floor((winning + losing) / 2);
        (wins(numberAt(middle)) ? winning : losing) = middle;
    }
    return numberAt(winning);
}

/// With the size of the change, as a share of the value.
std::optional<std::pair<double, Value>> tip(const Tree& tree, const Contest& contest, NodeId option, Slot slot) {
    constexpr double largestStart = 1000;
    std::vector<Value> values = contest.values();
    const Value now = values[slot.index()];
    const auto winsWith = [&](const Value& value) {
        values[slot.index()] = value;
        return contest.wins(option, values);
    };
    if (now.type == ValueType::Bool && winsWith(Value::boolean(!now.isTrue()))) {
        return std::pair(1.0, Value::boolean(!now.isTrue()));
    }
    if (now.type != ValueType::Number) {
        return std::nullopt;
    }
    const double start = std::isfinite(now.x) ? now.x : std::copysign(largestStart, now.x);
    const double steps = isCount(tree, slot) ? 1 : (std::abs(start) <= 1 ? hundredths : tenths);
    std::optional<std::pair<double, Value>> best;
    for (const int direction : {-1, 1}) {
        if (const auto found =
                searchFrom(start, steps, direction, [&](double number) { return winsWith(Value::number(number)); })) {
            const double change = std::abs(*found - start) / std::max(1.0, std::abs(start));
            best = !best || change < best->first ? std::pair(change, Value::number(*found)) : best;
        }
    }
    return best;
}

double shownScore(double score) {
    return rounded(score, thousandths);
}

/// Why an option's score rules it out; empty if it does not.
Message whyRuledOut(const Tree& tree, const Contest& contest, NodeId option, const Lexicon& lexicon) {
    if (contest.score(option, contest.values()) > 0) {
        return {};
    }
    const Script& script = tree[option].script;
    const auto plain = contest.plainScore(option, contest.values());
    Message fact =
        plain ? Message::tr("its score is %1").arg(shownScore(*plain > 0 ? *plain + contest.keepOf(option) : *plain))
              : Message::tr("its score is not a number");
    Message keys = script.empty() ? Message() : explainScore(script, contest.values(), lexicon);
    return keys.empty() ? fact : Message::tr("%1 (%2)").arg(std::move(fact)).arg(std::move(keys));
}

std::vector<RankedOption::Part> partsOf(const Tree& tree, const Contest& contest, NodeId option) {
    const Script& script = tree[option].script;
    std::vector<RankedOption::Part> parts;
    for (const Addend& addend : script.addends()) {
        const double value = script.evaluate(addend.term, contest.values()).x;
        parts.push_back({nameOfAddend(script, addend), addend.subtracted ? 0 - value : value});
    }
    if (contest.keepOf(option) != 0) {
        parts.push_back({Message::verbatim("keep"), contest.keepOf(option)});
    }
    return parts;
}

} // namespace

std::optional<Ranking> rankUtility(Inquiry& inquiry, const Moment& utility) {
    if (isOverruled(utility.step()) || !utility.hasValues()) {
        return std::nullopt;
    }
    const Tree& tree = inquiry.tree();
    const Contest contest(tree, utility);
    const Lexicon lexicon = utility.lexicon(tree);
    const std::vector<Moment> results = utility.results();
    Ranking ranking{.node = utility.node(),
                    .title = Message::verbatim(tree.label(utility.node()).name),
                    .tick = utility.tick(),
                    .total = contest.options().size()};
    for (const NodeId option : contest.options()) {
        RankedOption ranked{.name = Message::verbatim(tree.label(option).name),
                            .node = option,
                            .score = contest.plainScore(option, contest.values()),
                            .rejected = whyRuledOut(tree, contest, option, lexicon),
                            .chosen = option == contest.winner()};
        if (ranked.chosen) {
            ranked.rejected = {}; // One that is forced runs with any score.
        }
        if (ranked.rejected.empty()) {
            ranked.score = contest.score(option, contest.values());
            ranked.parts = partsOf(tree, contest, option);
        }
        if (const auto tried = std::ranges::find(results, option, &Moment::node);
            tried != results.end() && !ranked.chosen) {
            ranked.rejected = Message::tr("it scores %1, but cannot run: %2")
                                  .arg(shownScore(ranked.score.value_or(0)))
                                  .arg(reasonFor(inquiry, *tried, Stance::Blocks, utility.tick(), option).dated());
        }
        ranking.options.push_back(std::move(ranked));
    }
    if (!contest.winner().valid()) {
        ranking.tallies.push_back(Message::tr("all"));
    }
    sortOptions(ranking);
    return ranking;
}

Message describeIdleUtility(const Tree& tree, const Moment& utility) {
    return Message::tr("no option of %1 has a score above 0").arg(tree.label(utility.node()).name);
}

std::optional<TippingPoint> findTippingPoint(const Tree& tree, const Moment& utility, NodeId option) {
    constexpr std::size_t mostKeysTried = 16;
    const Contest contest(tree, utility);
    // The option's own keys come first. The winner's count only if none of those will do.
    for (const NodeId owner : {option, contest.winner()}) {
        std::optional<TippingPoint> best;
        double least = infinity;
        const std::span<const KeyUse> uses =
            owner.valid() && utility.hasValues() ? tree.keysUsedBy(owner) : std::span<const KeyUse>();
        for (const KeyUse& use : uses.first(std::min(uses.size(), mostKeysTried))) {
            const auto found = use.reads ? tip(tree, contest, option, use.slot) : std::nullopt;
            if (found && found->first < least) {
                least = found->first;
                best = {use.slot, found->second};
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

Reason whyNotOption(const Tree& tree, const Moment& utility, NodeId option) {
    const Contest contest(tree, utility);
    const std::string& name = tree.label(option).name;
    const NodeId winner = contest.winner();
    Reason reason{
        .node = option, .cause = utility.node(), .verdict = Verdict::NotChosen, .causes = {utility.asCause()}};
    if (!utility.hasValues()) {
        reason.text = Message::tr("its score is not on record");
        return reason;
    }
    const Lexicon lexicon = utility.lexicon(tree);
    if (Message ruledOut = whyRuledOut(tree, contest, option, lexicon); !ruledOut.empty() || !winner.valid()) {
        reason.text = withDetail(Message::tr("%1 is ruled out").arg(name), std::move(ruledOut));
    } else {
        const double own = contest.score(option, contest.values());
        const double best = contest.score(winner, contest.values());
        const double margin = best - own < 1 / thousandths ? rounded(best - own, nanometres) : shownScore(best - own);
        Message theirs = Message::number(shownScore(best));
        if (contest.keepOf(winner) != 0) {
            theirs =
                Message::tr("%1, of which %2 is for keeping on").arg(std::move(theirs)).arg(contest.keepOf(winner));
        }
        reason.verdict = Verdict::Outranked;
        reason.text = (own == best ? Message::tr("%1 ties at %3 with %4, which comes first")
                                   : Message::tr("%1 lost by %2: it scores %3, and %4 %5"))
                          .arg(name)
                          .arg(margin)
                          .arg(shownScore(own))
                          .arg(tree.label(winner).name)
                          .arg(std::move(theirs));
    }
    if (const auto point = findTippingPoint(tree, utility, option)) {
        reason.text = Message::tr("%1; it would win at %2 %3")
                          .arg(std::move(reason.text))
                          .arg(tree.keys[point->key.index()])
                          .arg(lexicon.describe(point->value));
    }
    return reason;
}

} // namespace botscope
