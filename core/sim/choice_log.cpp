#include "core/sim/choice_log.h"

#include <cassert>

namespace botscope {
namespace {

// docs/choices.md states these.
constexpr std::size_t fewOptions = 32;
constexpr int freshTicksOfLargeChoice = 15;
constexpr int freshTicksInCrowd = 10 * ticksPerSecond;

/// How much of a choice is kept.
struct Allowance {
    /// The best ones keep their scores in parts.
    std::size_t leaders = 0;
    /// So many more, evenly spread, colour the map.
    std::size_t samples = 0;
};

Allowance allowanceFor(const Weighing& weighing, bool inCrowd) {
    constexpr std::size_t leadersOfMany = 8;
    constexpr std::size_t samplesOfMany = 400;
    constexpr std::size_t leadersInCrowd = 4;
    constexpr std::size_t samplesInCrowd = 24;
    if (inCrowd) {
        return {leadersInCrowd, weighing.choice.measure == Measure::Score ? samplesInCrowd : 0};
    }
    return weighing.options.size() <= fewOptions ? Allowance{fewOptions, fewOptions}
                                                 : Allowance{leadersOfMany, samplesOfMany};
}

/// The lowest score that still belongs to a leader. A distance counts also for an option that is ruled out.
double lowestLeadingScore(const Weighing& weighing, std::size_t leaders) {
    if (weighing.options.size() <= leaders) {
        return -infinity;
    }
    std::vector<double> best(leaders, -infinity);
    for (const ChoiceOption& option : weighing.options) {
        if (option.score > best.back() && (!option.isRuledOut() || weighing.choice.measure != Measure::Score)) {
            best.pop_back();
            best.insert(std::ranges::upper_bound(best, option.score, std::greater()), option.score);
        }
    }
    return best.back();
}

bool faredAlike(const ChoiceOption& one, const ChoiceOption& other) {
    return one.ruling == other.ruling && one.test == other.test && one.rejected == other.rejected;
}

/// Gives the choice its winner and its count of options.
void storeOptions(const Weighing& weighing, const Allowance& allowance, Choice& choice, MindDraft& into) {
    const std::size_t count = weighing.options.size();
    const double leading = lowestLeadingScore(weighing, allowance.leaders);
    const std::size_t stride = allowance.samples > 0 ? count / allowance.samples + 1 : 0;
    const std::size_t firstOption = into.options.size();
    // For each way in which options fared, the first stored one, which stands for those that are left out.
    std::vector<std::size_t> examples;
    std::size_t leaders = 0;
    std::span<const ScorePart> parts = weighing.parts;
    for (std::size_t i = 0; i < count; ++i) {
        const ChoiceOption& option = weighing.options[i];
        const std::span<const ScorePart> own = parts.first(option.partCount);
        parts = parts.subspan(option.partCount);
        const auto example = std::ranges::find_if(
            examples, [&](std::size_t stored) { return faredAlike(into.options[stored], option); });
        const bool wins = i == weighing.choice.chosen.index();
        const bool leads = count <= allowance.leaders || (option.score >= leading && leaders < allowance.leaders &&
                                                          (!option.isRuledOut() || choice.measure != Measure::Score));
        const bool isFirstOfItsKind = example == examples.end();
        const bool inFull = wins || leads || isFirstOfItsKind;
        if (!inFull && (stride == 0 || i % stride != 0)) {
            ++into.options[*example].alike;
            continue;
        }
        // Ties with the last leader must not crowd out better options that come later.
        leaders += leads && option.score == leading ? 1 : 0;
        if (wins) {
            choice.chosen = decltype(choice.chosen)(into.options.size() - firstOption);
        }
        if (isFirstOfItsKind) {
            examples.push_back(into.options.size());
        }
        ChoiceOption& stored = into.options.emplace_back(option);
        stored.score = rounded(option.score, inFull && choice.measure == Measure::Score ? thousandths : hundredths);
        stored.partCount = inFull ? option.partCount : 0;
        for (const ScorePart& part : own.first(stored.partCount)) {
            into.scoreParts.push_back({part.name, rounded(part.value, thousandths)});
        }
    }
    choice.optionCount = static_cast<std::uint32_t>(into.options.size() - firstOption);
}

void pointTo(LeafCall& call, Tick storedAt, Phrase topic) {
    call.board().note(Value::point({static_cast<double>(storedAt.value), static_cast<double>(topic)}),
                      NoteRole::StoredChoice);
}

} // namespace

std::optional<Spot> Weighing::winner() const {
    if (!choice.chosen.valid()) {
        return std::nullopt;
    }
    const ChoiceOption& option = options[choice.chosen.index()];
    return Spot{option.at, option.thing};
}

void Weighing::choose(const std::optional<Spot>& winner) {
    for (std::size_t i = 0; winner && i < options.size(); ++i) {
        if (winner->isSameAs({options[i].at, options[i].thing})) {
            choice.chosen = decltype(choice.chosen)(i);
            return;
        }
    }
}

std::size_t ChoiceLog::placeOf(NodeId node, Phrase topic) const {
    std::size_t place = 0;
    while (place < entries_.size() && (entries_[place].node != node || entries_[place].topic != topic)) {
        ++place;
    }
    return place;
}

bool ChoiceLog::isDue(LeafCall& call, Phrase topic, const std::optional<Spot>& winner, TextKey name) {
    const std::size_t place = placeOf(call.node(), topic);
    if (place == entries_.size()) {
        entries_.push_back({call.node(), topic, winner, name, call.now(), past_});
        return true;
    }
    Entry& entry = entries_[place];
    const bool isSame = winner && entry.winner
                            ? name == entry.name && (!name.empty() || winner->isSameAs(*entry.winner))
                            : !winner && !entry.winner;
    if (!isSame) {
        entry.earlier = entry.winner ? entry.storedAt : entry.earlier;
        entry.winner = winner;
        entry.name = name;
        entry.since = call.now();
        return true;
    }
    if (call.now() >= entry.staleAt) {
        return true;
    }
    pointTo(call, entry.storedAt, topic);
    return false;
}

void ChoiceLog::recall(LeafCall& call, Phrase topic) const {
    const std::size_t place = placeOf(call.node(), topic);
    if (place < entries_.size() && entries_[place].storedAt != call.now()) {
        pointTo(call, entries_[place].storedAt, topic);
    }
}

void ChoiceLog::store(const LeafCall& call, const Weighing& weighing, bool inCrowd, MindDraft& into) {
    const std::size_t place = placeOf(call.node(), weighing.choice.topic);
    assert(place < entries_.size());
    Entry& entry = entries_[place];
    const int freshTicks = weighing.options.size() <= fewOptions ? 1 : freshTicksOfLargeChoice;
    entry.storedAt = call.now();
    entry.staleAt = call.now() + (inCrowd ? freshTicksInCrowd : freshTicks);

    Choice choice = weighing.choice;
    choice.node = call.node();
    choice.since = entry.since;
    choice.earlier = entry.earlier;
    storeOptions(weighing, allowanceFor(weighing, inCrowd), choice, into);
    into.choices.push_back(choice);
}

} // namespace botscope
