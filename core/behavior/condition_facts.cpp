#include "core/behavior/condition_facts.h"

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

struct Narrator {
    const Script& script;
    std::span<const Value> values;
    const Lexicon& lexicon;
    Stance stance;

    bool readsKeys(TermId id) const {
        if (!id.valid()) {
            return false;
        }
        const Term& term = script.term(id);
        return term.op == Op::Key || readsKeys(term.first) || readsKeys(term.second) || readsKeys(term.third);
    }

    Message stated(TermId id, double steps) const {
        return Message::tr("%1 is %2").arg(script.textOf(id)).arg(lexicon.describe(script.evaluate(id, values), steps));
    }

    Message comparison(TermId id) const {
        const Term& term = script.term(id);
        const bool flipped = !readsKeys(term.first) && readsKeys(term.second);
        const TermId subject = flipped ? term.second : term.first;
        const TermId bound = flipped ? term.first : term.second;
        const Value have = script.evaluate(subject, values);
        const Value limit = script.evaluate(bound, values);
        // Rounding must not make two different numbers look the same.
        const double steps =
            have.x != limit.x && rounded(have.x, hundredths) == rounded(limit.x, hundredths) ? 0 : hundredths;
        if (stance == Stance::Supports) {
            return stated(subject, steps);
        }

        const Op op = flipped ? mirrored(term.op) : term.op;
        Message wanted = lexicon.describe(limit, steps);
        const std::string_view source = script.textOf(bound);
        const bool isLiteral =
            !readsKeys(bound) &&
            (limit.type != ValueType::Number || source.find_first_not_of("0123456789.-") == std::string_view::npos);
        if (!isLiteral) {
            wanted = Message::tr("%1 (%2)").arg(std::move(wanted)).arg(source);
        }
        return needs(script.holds(id, values) ? opposite(op) : op).arg(stated(subject, steps)).arg(std::move(wanted));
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
        if (term.op == Op::And || term.op == Op::Or) {
            // One side settles a false "and" or a true "or". Otherwise it took both.
            if (truth == (term.op == Op::Or)) {
                return explain(script.holds(term.first, values) == truth ? term.first : term.second);
            }
            Message both = stance == Stance::Blocks ? Message::tr("%1; or %2") : Message::tr("%1 and %2");
            return std::move(both).arg(explain(term.first)).arg(explain(term.second));
        }
        if (stance == Stance::Supports) {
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

Message explainCondition(const Script& script, std::span<const Value> values, const Lexicon& lexicon, Stance stance) {
    std::vector<Value> scratch(values.begin(), values.end());
    Blackboard board(scratch);
    script.run(board, script.statements().size() - 1);
    return Narrator{script, scratch, lexicon, stance}.explain(script.statements().back());
}

} // namespace botscope
