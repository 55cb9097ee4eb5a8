#include "core/explain/condition_facts.h"

#include "core/base/text.h"

namespace botscope {
namespace {

/// The comparison that holds when this one does not.
Op opposite(Op op) {
    switch (op) {
    case Op::Equal:
        return Op::NotEqual;
    case Op::NotEqual:
        return Op::Equal;
    case Op::Less:
        return Op::GreaterEqual;
    case Op::LessEqual:
        return Op::Greater;
    case Op::Greater:
        return Op::LessEqual;
    default:
        return Op::Less;
    }
}

/// The same comparison, read from its other side.
Op mirrored(Op op) {
    switch (op) {
    case Op::Less:
        return Op::Greater;
    case Op::LessEqual:
        return Op::GreaterEqual;
    case Op::Greater:
        return Op::Less;
    case Op::GreaterEqual:
        return Op::LessEqual;
    default:
        return op;
    }
}

Message needs(Op op) {
    switch (op) {
    case Op::Equal:
        return Message::tr("%1, needs to be %2");
    case Op::NotEqual:
        return Message::tr("%1, needs to be other than %2");
    case Op::Less:
        return Message::tr("%1, needs to be below %2");
    case Op::LessEqual:
        return Message::tr("%1, needs to be at most %2");
    case Op::Greater:
        return Message::tr("%1, needs to be above %2");
    default:
        return Message::tr("%1, needs to be at least %2");
    }
}

Message meets(Op op) {
    switch (op) {
    case Op::Equal:
        return Message::tr("%1, the same as %2");
    case Op::NotEqual:
        return Message::tr("%1, other than %2");
    case Op::Less:
        return Message::tr("%1, below %2");
    case Op::LessEqual:
        return Message::tr("%1, at most %2");
    case Op::Greater:
        return Message::tr("%1, above %2");
    default:
        return Message::tr("%1, at least %2");
    }
}

/// Adds by how much an order was missed.
Message withMargin(Message fact, Op needed, const Value& have, const Value& limit, double steps) {
    // Finer than this, the error of the subtraction would show.
    constexpr double finest = 1e9;
    const double gap = rounded(std::abs(have.x - limit.x), steps > 0 ? steps : finest);
    if (needed == Op::Equal || needed == Op::NotEqual || have.type != ValueType::Number ||
        limit.type != ValueType::Number || !std::isfinite(have.x - limit.x) || !(gap > 0)) {
        return fact;
    }
    return (have.x > limit.x ? Message::tr("%1: %2 too high") : Message::tr("%1: %2 too low"))
        .arg(std::move(fact))
        .arg(gap);
}

struct Narrator {
    const Script& script;
    std::span<const Value> values;
    const Lexicon& lexicon;
    Stance stance;

    /// One term for each key that the expression reads.
    void collectKeys(TermId id, std::vector<TermId>& keys) const {
        if (!id.valid()) {
            return;
        }
        const Term& term = script.term(id);
        if (term.readsKey() &&
            std::ranges::none_of(keys, [&](TermId known) { return script.term(known).slot == term.slot; })) {
            keys.push_back(id);
        }
        for (const TermId part : {term.first, term.second, term.third}) {
            collectKeys(part, keys);
        }
    }

    std::vector<TermId> keysIn(TermId id) const {
        std::vector<TermId> keys;
        collectKeys(id, keys);
        return keys;
    }

    /// Whether it is written as its value, rather than named or worked out.
    bool isLiteral(TermId id) const {
        const std::string_view text = script.textOf(id);
        const bool quoted = text.starts_with('\'') || text.starts_with('"');
        return parseNumber(text) || parseTruthWord(text) || (quoted && script.term(id).op == Op::Constant);
    }

    Message valueOf(TermId id, double steps) const {
        return (stance == Stance::Supported ? Message::tr("%1 was %2") : Message::tr("%1 is %2"))
            .arg(script.textOf(id))
            .arg(lexicon.describe(script.evaluate(id, values), steps));
    }

    /// The keys that an expression is made of, but for `spared`: "a is 3, b is 2".
    Message keysOf(TermId id, TermId spared) const {
        std::vector<Message> facts;
        for (const TermId key : keysIn(id)) {
            if (key != spared) {
                facts.push_back(valueOf(key, hundredths));
            }
        }
        return Message::list(facts);
    }

    /// Empty for a bare key.
    Message ingredients(TermId id) const { return keysOf(id, id); }

    Message stated(TermId id, double steps) const {
        Message fact = valueOf(id, steps);
        Message parts = ingredients(id);
        return parts.empty() ? fact : Message::tr("%1 (%2)").arg(std::move(fact)).arg(std::move(parts));
    }

    Message comparison(TermId id) const {
        const Term& term = script.term(id);
        const bool flipped =
            keysIn(term.second).empty() ? isLiteral(term.first) && !isLiteral(term.second) : keysIn(term.first).empty();
        const TermId subject = flipped ? term.second : term.first;
        const TermId bound = flipped ? term.first : term.second;
        const Value have = script.evaluate(subject, values);
        const Value limit = script.evaluate(bound, values);
        const double steps = stepsToTellApart(have, limit);
        Message wanted = lexicon.describe(limit, steps);
        if (!isLiteral(bound)) {
            Message parts = ingredients(bound);
            wanted = parts.empty() ? Message::tr("%1 (%2)").arg(std::move(wanted)).arg(script.textOf(bound))
                                   : Message::tr("%1 (%2, where %3)")
                                         .arg(std::move(wanted))
                                         .arg(script.textOf(bound))
                                         .arg(std::move(parts));
        }

        const Op op = flipped ? mirrored(term.op) : term.op;
        const Op actual = script.holds(id, values) ? op : opposite(op);
        if (stance == Stance::Blocks) {
            return withMargin(needs(opposite(actual)).arg(stated(subject, steps)).arg(std::move(wanted)), op, have,
                              limit, steps);
        }
        // What is not set is neither above nor below anything.
        if ((actual == Op::Equal && isLiteral(bound)) || !compareValues(actual, have, limit, lexicon)) {
            return stated(subject, steps);
        }
        return meets(actual).arg(stated(subject, steps)).arg(std::move(wanted));
    }

    /// Keys, rules and parameters; and in place of points, what a function has made of them.
    void collectInputs(TermId id, std::vector<Message>& facts) const {
        if (!id.valid() || isLiteral(id)) {
            return;
        }
        const Term& term = script.term(id);
        const bool measuresPoint =
            term.op == Op::Call && term.first.valid() && script.evaluate(term.first, values).type == ValueType::Point;
        if (!term.readsKey() && term.op != Op::Constant && !measuresPoint) {
            for (const TermId part : {term.first, term.second, term.third}) {
                collectInputs(part, facts);
            }
        } else if (Message fact = valueOf(id, hundredths); std::ranges::count(facts, fact) == 0) {
            facts.push_back(std::move(fact));
        }
    }

    /// A condition that leads to a plain number, as in `hungry ? 1 : 0`, is all that there is to tell.
    Message explainNumber(TermId id) const {
        const Term& term = script.term(id);
        if (term.op == Op::Choose) {
            const TermId taken = script.holds(term.first, values) ? term.second : term.third;
            return isLiteral(taken) ? explain(term.first) : explainNumber(taken);
        }
        std::vector<Message> facts;
        collectInputs(id, facts);
        return Message::list(facts);
    }

    Message explain(TermId id) const {
        const Term& term = script.term(id);
        const bool truth = script.holds(id, values);
        if (isComparison(term.op)) {
            return comparison(id);
        }
        if (term.op == Op::Not) {
            return explain(term.first);
        }
        if (term.op == Op::Choose) {
            return Message::tr("%1, so %2")
                .arg(Narrator{script, values, lexicon, stance == Stance::Blocks ? Stance::Supports : stance}.explain(
                    term.first))
                .arg(explain(script.holds(term.first, values) ? term.second : term.third));
        }
        if (isLiteral(id)) {
            return truth ? Message::tr("the script says true") : Message::tr("the script says false");
        }
        if (term.op == Op::And || term.op == Op::Or) {
            // One side settles a false "and" or a true "or". Otherwise it took both.
            if (truth == (term.op == Op::Or)) {
                return explain(script.holds(term.first, values) == truth ? term.first : term.second);
            }
            Message both = stance == Stance::Blocks ? Message::tr("%1; or %2") : Message::tr("%1 and %2");
            return std::move(both).arg(explain(term.first)).arg(explain(term.second));
        }
        if (stance != Stance::Blocks) {
            return stated(id, hundredths);
        }
        const ValueType type = script.evaluate(id, values).type;
        if (type == ValueType::Unset) {
            return stated(id, hundredths);
        }
        if (type == ValueType::Number) {
            return needs(truth ? Op::Equal : Op::NotEqual).arg(stated(id, hundredths)).arg(0);
        }
        return needs(Op::Equal)
            .arg(stated(id, hundredths))
            .arg(lexicon.describe(type == ValueType::Bool ? Value::boolean(!truth) : Value()));
    }
};

} // namespace

double stepsToTellApart(const Value& a, const Value& b) {
    return a.x != b.x && rounded(a.x, hundredths) == rounded(b.x, hundredths) ? 0 : hundredths;
}

Message explainCondition(const Script& script, std::span<const Value> values, const Lexicon& lexicon, Stance stance) {
    std::vector<Value> scratch(values.begin(), values.end());
    Blackboard board(scratch);
    script.run(board, script.statements().size() - 1);
    return Narrator{script, scratch, lexicon, stance}.explain(script.result());
}

Message describeKeysIn(const Script& script, TermId id, std::span<const Value> values, const Lexicon& lexicon) {
    return Narrator{script, values, lexicon, Stance::Supports}.keysOf(id, {});
}

Message explainScore(const Script& script, std::span<const Value> values, const Lexicon& lexicon) {
    return Narrator{script, values, lexicon, Stance::Blocks}.explainNumber(script.result());
}

std::optional<Op> comparisonOf(std::string_view sign) {
    constexpr std::array<std::pair<std::string_view, Op>, 6> signs{{{"<", Op::Less},
                                                                    {"<=", Op::LessEqual},
                                                                    {">", Op::Greater},
                                                                    {">=", Op::GreaterEqual},
                                                                    {"==", Op::Equal},
                                                                    {"!=", Op::NotEqual}}};
    const auto* found = std::ranges::find(signs, sign, &std::pair<std::string_view, Op>::first);
    return found != signs.end() ? std::optional(found->second) : std::nullopt;
}

Message explainComparison(std::span<const Value> parts, const Lexicon& lexicon, Stance stance) {
    const auto op = parts.size() == 4 ? comparisonOf(lexicon.spell(parts[2]).value_or("")) : std::nullopt;
    if (!op) {
        return {};
    }
    const Value& have = parts[1];
    const Value& limit = parts[3];
    const double steps = stepsToTellApart(have, limit);
    Message fact = Message::tr("%1 is %2").arg(lexicon.spell(parts[0]).value_or("")).arg(lexicon.describe(have, steps));
    // Another program compares exactly, and not within the tolerance of a script.
    const bool isEquality = *op == Op::Equal || *op == Op::NotEqual;
    const bool holds = isEquality && have.isNumeric() && limit.isNumeric() ? (have.x == limit.x) == (*op == Op::Equal)
                                                                           : compareValues(*op, have, limit, lexicon);
    const Op actual = holds ? *op : opposite(*op);
    if (stance == Stance::Blocks) {
        return withMargin(needs(opposite(actual)).arg(std::move(fact)).arg(lexicon.describe(limit, steps)), *op, have,
                          limit, steps);
    }
    if (actual == Op::Equal || !compareValues(actual, have, limit, lexicon)) {
        return fact;
    }
    return meets(actual).arg(std::move(fact)).arg(lexicon.describe(limit, steps));
}

Message explainMiss(const Script& script, TermId comparison, double left, double right) {
    const Term& term = script.term(comparison);
    const Narrator narrator{script, {}, script.lexicon(), Stance::Blocks};
    const bool flipped = script.term(term.first).op == Op::Constant && script.term(term.second).op != Op::Constant;
    const TermId bound = flipped ? term.first : term.second;
    const Value have = Value::number(flipped ? right : left);
    const Value limit = Value::number(flipped ? left : right);
    const double steps = stepsToTellApart(have, limit);
    Message fact = Message::tr("%1 is %2")
                       .arg(script.textOf(flipped ? term.second : term.first))
                       .arg(script.lexicon().describe(have, steps));
    Message wanted = script.lexicon().describe(limit, steps);
    if (!narrator.isLiteral(bound)) {
        wanted = Message::tr("%1 (%2)").arg(std::move(wanted)).arg(script.textOf(bound));
    }
    const Op op = flipped ? mirrored(term.op) : term.op;
    return withMargin(needs(op).arg(std::move(fact)).arg(std::move(wanted)), op, have, limit, steps);
}

} // namespace botscope
