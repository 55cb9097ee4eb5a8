#include "core/explain/choice_facts.h"

#include "core/base/text.h"
#include "core/explain/step_facts.h"

namespace botscope {
namespace {

template <class T>
std::span<const T> takeFirst(std::span<const T>& from, std::size_t count) {
    const std::span<const T> taken = from.first(std::min(count, from.size()));
    from = from.subspan(taken.size());
    return taken;
}

/// One stored choice, with its share of the lists.
struct StoredChoice {
    const Choice& choice;
    std::span<const ChoiceOption> options;
    std::span<const ScorePart> parts;
};

std::vector<StoredChoice> choicesIn(const Thought& thought) {
    std::vector<StoredChoice> found;
    std::span<const ChoiceOption> options = thought.options;
    std::span<const ScorePart> parts = thought.scoreParts;
    for (const Choice& choice : thought.choices) {
        const auto own = takeFirst(options, choice.optionCount);
        std::size_t partCount = 0;
        for (const ChoiceOption& option : own) {
            partCount += option.partCount;
        }
        found.push_back({choice, own, takeFirst(parts, partCount)});
    }
    return found;
}

std::vector<StoredChoice> choicesOf(const Thought& thought, NodeId node) {
    std::vector<StoredChoice> found;
    std::ranges::copy_if(choicesIn(thought), std::back_inserter(found),
                         [&](const StoredChoice& stored) { return stored.choice.node == node; });
    return found;
}

class ChoiceReader {
public:
    /// A log's choice may have no node.
    ChoiceReader(const Tree& tree, const Thought& thought, NodeId node) : tree_(tree), thought_(thought) {
        if (node.valid()) {
            formulas_ = tree[node].formulas;
        }
        if (formulas_.size() == 2) {
            conjuncts_ = where().conjuncts();
            addends_ = score().addends();
        }
    }

    Ranking read(const StoredChoice& stored) const {
        const Choice& choice = stored.choice;
        Ranking ranking{.node = choice.node,
                        .topic = choice.topic,
                        .title = choice.node.valid() ? Message::verbatim(tree_.label(choice.node).name)
                                                     : lettersOf(choice.name),
                        .measure = choice.measure,
                        .tick = choice.weighed == Choice::unknownPast ? thought_.tick : choice.weighed,
                        .remark = phrase(choice.remark)};
        if (Message topic = choice.name.empty() ? phrase(choice.topic) : lettersOf(choice.name);
            !topic.empty() && topic != ranking.title) {
            ranking.title = Message::tr("%1 (%2)").arg(std::move(ranking.title)).arg(std::move(topic));
        }
        ranking.since = choice.since > Tick() ? std::optional(choice.since) : std::nullopt;
        std::vector<std::pair<Message, std::size_t>> tallies;
        std::span<const ScorePart> parts = stored.parts;
        for (const ChoiceOption& option : stored.options) {
            ranking.options.push_back(readOption(option, takeFirst(parts, option.partCount), choice.measure));
            ranking.options.back().chosen = ranking.options.size() - 1 == choice.chosen.index();
            ranking.total += std::size_t{1} + option.alike;
            if (option.isRuledOut()) {
                Message test = testOf(option);
                auto tally = std::ranges::find(tallies, test, &std::pair<Message, std::size_t>::first);
                tally = tally != tallies.end() ? tally : tallies.emplace(tally, std::move(test), 0);
                tally->second += std::size_t{1} + option.alike;
            }
        }
        for (auto& [test, count] : tallies) {
            ranking.tallies.push_back(Message::tr("%1 (%2)").arg(count).arg(std::move(test)));
        }
        sortOptions(ranking);
        return ranking;
    }

    Message nameOf(const ChoiceOption& option) const {
        if (!option.name.empty()) {
            return lettersOf(option.name);
        }
        if (!option.thing.empty()) {
            return tree_.lexicon.with(nullptr, thought_.namer).describe(Value::thing(option.thing));
        }
        return Message::tr("(%1, %2)").arg(option.at.x).arg(option.at.y);
    }

private:
    const Script& where() const { return formulas_.front(); }
    const Script& score() const { return formulas_.back(); }

    Message lettersOf(TextKey text) const {
        return Message::verbatim(thought_.texts ? thought_.texts->lettersOf(text) : Texts().lettersOf(text));
    }

    Message phrase(std::size_t number) const {
        const std::vector<Message>& phrases = tree_.vocabulary->phrases;
        return number >= 1 && number <= phrases.size() ? phrases[number - 1] : Message();
    }

    /// What ruled it out, without its own values.
    Message testOf(const ChoiceOption& option) const {
        if (!option.rejected.empty()) {
            return lettersOf(option.rejected);
        }
        if (option.ruling == Ruling::Game && !phrase(option.test).empty()) {
            return phrase(option.test);
        }
        if (option.ruling == Ruling::Condition && option.test < conjuncts_.size()) {
            const Term& test = where().term(conjuncts_[option.test]);
            return test.op == Op::Not ? Message::tr("%1 is true").arg(where().textOf(test.first))
                                      : Message::tr("%1 is false").arg(where().textOf(conjuncts_[option.test]));
        }
        if (option.ruling == Ruling::Overridden) {
            return Message::tr("it would win, but the runner-up is taken");
        }
        if (option.ruling == Ruling::NoNumber) {
            return option.test < addends_.size()
                       ? Message::tr("%1 is not a number").arg(score().textOf(addends_[option.test].term))
                       : Message::tr("its score is not a number");
        }
        return option.ruling == Ruling::Hopeless ? Message::tr("its score is minus infinity")
                                                 : Message::tr("a test failed");
    }

    Message nameOfPart(const ScorePart& part, std::size_t place) const {
        if (!part.name.empty() || formulas_.empty()) {
            return lettersOf(part.name);
        }
        if (place >= addends_.size()) {
            return Message::verbatim("keep");
        }
        return nameOfAddend(score(), addends_[place]);
    }

    RankedOption readOption(const ChoiceOption& option, std::span<const ScorePart> parts, Measure measure) const {
        RankedOption ranked{nameOf(option), option.thing, option.hasPlace ? std::optional(option.at) : std::nullopt};
        const bool wasScored = !option.isRuledOut() || measure != Measure::Score || !option.rejected.empty();
        if (wasScored && !std::isnan(option.score)) {
            ranked.score = option.score;
        }
        if (option.isRuledOut()) {
            ranked.rejected = testOf(option);
        }
        if (option.ruling != Ruling::Condition) {
            for (const ScorePart& part : parts) {
                ranked.parts.push_back({nameOfPart(part, ranked.parts.size()), part.value});
            }
        } else if (parts.size() == 2 && option.test < conjuncts_.size() &&
                   isComparison(where().term(conjuncts_[option.test]).op)) {
            ranked.rejected = explainMiss(where(), conjuncts_[option.test], parts[0].value, parts[1].value);
        }
        return ranked;
    }

    const Tree& tree_;
    const Thought& thought_;
    std::span<const Script> formulas_;
    std::vector<TermId> conjuncts_;
    std::vector<Addend> addends_;
};

std::optional<Thought> storedAt(const Thought& thought, double tick) {
    return thought.stored && tick >= 0 && tick < thought.tick.value ? thought.stored(Tick(static_cast<int>(tick)))
                                                                    : std::nullopt;
}

/// Calls `visit(the thought that stores it, the choice)` for each choice of the step.
void forEachChoice(const Thought& thought, std::size_t step, const auto& visit) {
    const NodeId node = thought.steps[step].node;
    for (const NoteValue& noted : thought.noteValues) {
        const auto then = noted.step == step && noted.role == NoteRole::StoredChoice ? storedAt(thought, noted.value.x)
                                                                                     : std::nullopt;
        for (const StoredChoice& stored : then ? choicesOf(*then, node) : std::vector<StoredChoice>()) {
            if (stored.choice.topic == noted.value.y) {
                visit(*then, stored);
            }
        }
    }
    for (const StoredChoice& stored : choicesOf(thought, node)) {
        visit(thought, stored);
    }
}

/// Of the node's choice in an earlier tick: its winner's name, which is empty without a winner, and the choice itself.
std::optional<std::pair<Message, Choice>> earlierChoice(const Tree& tree, const Thought& thought, const Choice& now,
                                                        Tick tick) {
    const auto then = storedAt(thought, tick.value);
    const auto step = then ? then->resultOf(now.node) : std::nullopt;
    std::optional<std::pair<Message, Choice>> found;
    if (step) {
        forEachChoice(*then, *step, [&](const Thought& holder, const StoredChoice& stored) {
            const std::size_t winner = stored.choice.chosen.index();
            if (stored.choice.topic == now.topic) {
                found = {winner < stored.options.size()
                             ? ChoiceReader(tree, holder, now.node).nameOf(stored.options[winner])
                             : Message(),
                         stored.choice};
            }
        });
    }
    return found;
}

/// A branch starts without knowing what was chosen before it, so its first choice is held against the one before.
void addPast(const Tree& tree, const Thought& thought, Choice choice, Ranking& ranking) {
    constexpr int farthestLook = 10 * ticksPerSecond;
    const Message& winner = ranking.winner()->name;
    while (choice.earlier == Choice::unknownPast) {
        std::optional<std::pair<Message, Choice>> before;
        for (Tick tick = choice.since - 1; !before && storedAt(thought, tick.value); tick = tick - 1) {
            if (choice.since - tick > farthestLook) {
                ranking.since.reset();
                return;
            }
            before = earlierChoice(tree, thought, choice, tick);
        }
        if (!before || before->first != winner || before->second.since >= choice.since) {
            ranking.before = before && before->first != winner ? before->first : Message();
            return;
        }
        choice = before->second;
        ranking.since = choice.since;
    }
    const auto before = choice.earlier != Tick() ? earlierChoice(tree, thought, choice, choice.earlier) : std::nullopt;
    if (before && before->first != winner) {
        ranking.before = before->first;
    }
}

Message standingOf(double score, std::optional<double> best, Measure measure) {
    const double steps = measure == Measure::Score ? thousandths : tenths;
    const double shown = rounded(measure == Measure::Nearness ? 0 - score : score, steps);
    if (!best) {
        return (measure == Measure::Score ? Message::tr("score %1") : Message::tr("%1 m")).arg(shown);
    }
    const double gap =
        score == *best ? 0 : rounded(std::abs(score - *best), std::abs(score - *best) < 1 ? thousandths : steps);
    if (measure == Measure::Score) {
        return (gap == 0        ? Message::tr("score %1: a tie")
                : score < *best ? Message::tr("score %1: %2 less")
                                : Message::tr("score %1: %2 more"))
            .arg(shown)
            .arg(gap);
    }
    const bool isFarther = (score < *best) == (measure == Measure::Nearness);
    return (gap == 0    ? Message::tr("%1 m: a tie")
            : isFarther ? Message::tr("%1 m: %2 farther")
                        : Message::tr("%1 m: %2 nearer"))
        .arg(shown)
        .arg(gap);
}

} // namespace

Message nameOfAddend(const Script& score, const Addend& addend) {
    const Op op = score.term(addend.term).op;
    const std::string text(score.textOf(addend.term));
    const bool needsBrackets =
        op == Op::Add || op == Op::Subtract || op == Op::Choose || (op >= Op::Equal && op <= Op::Or);
    return Message::verbatim(!addend.subtracted ? text : needsBrackets ? "-(" + text + ")" : "-" + text);
}

void sortOptions(Ranking& ranking) {
    std::ranges::stable_sort(ranking.options, {}, [](const RankedOption& option) {
        return std::tuple(!option.chosen, !option.rejected.empty(), -option.score.value_or(-infinity));
    });
    const RankedOption* winner = ranking.winner();
    std::size_t ahead = 0;
    for (RankedOption& option : ranking.options) {
        if (option.score) {
            option.standing = standingOf(
                *option.score, winner != nullptr && !option.chosen ? winner->score : std::nullopt, ranking.measure);
            ahead += winner != nullptr && option.rejected.empty() && option.score > winner->score ? 1 : 0;
        }
    }
    if (ahead > 0 && ranking.remark.empty() && ranking.measure == Measure::Nearness) {
        ranking.remark = Message::tr("its rank passes over the nearer ones");
    }
}

std::vector<Ranking> rankingsOf(const Tree& tree, const Moment& moment) {
    std::vector<Ranking> rankings;
    forEachChoice(moment.thought(), moment.index(), [&](const Thought& holder, const StoredChoice& stored) {
        Ranking& ranking = rankings.emplace_back(ChoiceReader(tree, holder, moment.node()).read(stored));
        if (ranking.winner() != nullptr) {
            addPast(tree, moment.thought(), stored.choice, ranking);
        }
    });
    std::ranges::stable_sort(rankings, {}, &Ranking::topic);
    return rankings;
}

std::vector<Ranking> standingRankings(const Tree& tree, const Thought& thought) {
    std::vector<Ranking> rankings;
    for (const StoredChoice& stored : choicesIn(thought)) {
        if (stored.choice.weighed != Choice::unknownPast) {
            rankings.push_back(ChoiceReader(tree, thought, stored.choice.node).read(stored));
        }
    }
    return rankings;
}

std::vector<Message> RankedOption::describeParts() const {
    std::vector<Message> all;
    for (const Part& part : parts.size() > 1 ? std::span(parts) : std::span<const Part>()) {
        const bool isPlainNumber = parseNumber(part.name.text()) == part.value;
        all.push_back(isPlainNumber ? part.name
                                    : Message::tr("%1: %2").arg(part.name).arg(rounded(part.value, thousandths)));
    }
    return all;
}

Message Ranking::summary() const {
    if (winner() == nullptr) {
        return total == 0 ? Message::tr("it had no candidate")
                          : Message::tr("of %1 it ruled out %2").arg(total).arg(Message::list(tallies));
    }
    Message text = Message::tr("it chose %1 among %2").arg(winner()->name).arg(total);
    return remark.empty() ? text : Message::tr("%1; %2").arg(std::move(text)).arg(remark);
}

std::vector<std::optional<double>> Ranking::shares() const {
    const auto counts = [](const RankedOption& option) {
        return option.rejected.empty() && option.score && std::isfinite(*option.score);
    };
    // A Utility's scores count from zero.
    double lowest = !options.empty() && options.front().node.valid() ? 0 : infinity;
    double highest = -infinity;
    for (const RankedOption& option : options) {
        if (counts(option)) {
            lowest = std::min(lowest, option.score.value_or(0));
            highest = std::max(highest, option.score.value_or(0));
        }
    }
    std::vector<std::optional<double>> all;
    for (const RankedOption& option : options) {
        const double share =
            counts(option) && highest > lowest ? (option.score.value_or(0) - lowest) / (highest - lowest) : 1;
        all.push_back(option.rejected.empty() ? std::optional(share) : std::nullopt);
    }
    return all;
}

std::vector<const RankedOption*> Ranking::shortlist() const {
    constexpr std::size_t mostRows = 12;
    constexpr std::size_t mostLeaders = 5;
    constexpr std::size_t mostRuledOut = 3;
    std::vector<const RankedOption*> rows;
    std::size_t ruledOut = 0;
    for (const RankedOption& option : options) {
        const bool hasRoom = option.rejected.empty() ? rows.size() < mostLeaders : ruledOut < mostRuledOut;
        if (options.size() <= mostRows || option.node.valid() || hasRoom) {
            rows.push_back(&option);
            ruledOut += option.rejected.empty() ? 0 : 1;
        }
    }
    return rows;
}

Message Ranking::describeRest(std::size_t rows) const {
    if (rows >= total) {
        return {};
    }
    return (tallies.empty() ? Message::tr("and %1 more") : Message::tr("and %1 more; in all it ruled out %2"))
        .arg(total - rows)
        .arg(Message::list(tallies));
}

Message Ranking::heading(Tick now) const {
    Message text = Message::tr("%1: %2").arg(title).arg(summary());
    return tick == now ? text : Message::tr("%1 (at tick %2)").arg(std::move(text)).arg(tick.value);
}

} // namespace botscope
