#include "core/behavior/script.h"

#include <cassert>

namespace botscope {
namespace {

/// The bits of a NaN differ between machines, so none may reach the state.
Value checked(double number) {
    return std::isnan(number) ? Value() : Value::number(number);
}

Value bitwise(Op op, double a, double b) {
    constexpr double largestExact = 0x1p53;
    if (std::abs(a) > largestExact || std::abs(b) > largestExact) {
        return {};
    }
    const auto left = static_cast<std::int64_t>(a);
    const auto right = static_cast<std::int64_t>(b);
    if (op == Op::BitAnd) {
        return Value::number(static_cast<double>(left & right));
    }
    return Value::number(static_cast<double>(op == Op::BitOr ? left | right : left ^ right));
}

Value calculate(Op op, const Value& a, const Value& b) {
    if (!a.isNumeric() || !b.isNumeric()) {
        return {};
    }
    switch (op) {
    case Op::Add:
        return checked(a.x + b.x);
    case Op::Subtract:
        return checked(a.x - b.x);
    case Op::Multiply:
        return checked(a.x * b.x);
    case Op::Divide:
        return checked(a.x / b.x);
    default:
        return bitwise(op, a.x, b.x);
    }
}

/// Assignments take effect only if there is a board.
struct Evaluator {
    const Script& script;
    std::span<const Value> values;
    Blackboard* board = nullptr;
    Slot missing;

    bool holds(TermId id) {
        const Term& at = script.term(id);
        if (isComparison(at.op)) {
            return compare(at);
        }
        switch (at.op) {
        case Op::And:
            return holds(at.first) && holds(at.second);
        case Op::Or:
            return holds(at.first) || holds(at.second);
        case Op::Not:
            return !holds(at.first);
        default:
            return operand(id).isTrue();
        }
    }

    Value operand(TermId id) {
        const Term& at = script.term(id);
        if (at.op == Op::Key) {
            return values[at.slot.index()];
        }
        return at.op == Op::Constant ? at.constant : operation(id);
    }

    bool compare(const Term& at) {
        const Value left = operand(at.first);
        const Value right = operand(at.second);
        return left.isNumeric() && right.isNumeric() ? compareNumbers(at.op, left.x, right.x)
                                                     : compareValues(at.op, left, right, script.lexicon());
    }

    Value assign(const Term& at) {
        const Value value = operand(at.first);
        if (board != nullptr && !missing.valid()) {
            if (at.creates || values[at.slot.index()].type != ValueType::Unset) {
                board->set(at.slot, value);
            } else {
                missing = at.slot;
            }
        }
        return value;
    }

    Value operation(TermId id) {
        const Term& at = script.term(id);
        if (at.op >= Op::Equal && at.op <= Op::Not) {
            return Value::boolean(holds(id));
        }
        switch (at.op) {
        case Op::Assign:
            return assign(at);
        case Op::Choose:
            return operand(holds(at.first) ? at.second : at.third);
        case Op::Negate:
            return calculate(Op::Subtract, Value::number(0), operand(at.first));
        case Op::BitNot:
            return calculate(Op::BitXor, Value::number(-1), operand(at.first));
        default:
            break;
        }
        const Value left = operand(at.first);
        const Value right = operand(at.second);
        if (at.op == Op::Join || (at.op == Op::Add && left.type == ValueType::Text && right.type == ValueType::Text)) {
            return script.lexicon().join(left, right, board != nullptr ? board->madeTexts() : nullptr);
        }
        return calculate(at.op, left, right);
    }
};

} // namespace

bool compareValues(Op op, const Value& a, const Value& b, const Lexicon& lexicon) {
    if (a.isNumeric() || b.isNumeric()) {
        const auto left = lexicon.numberIn(a);
        const auto right = lexicon.numberIn(b);
        return left && right ? compareNumbers(op, *left, *right) : op == Op::NotEqual;
    }
    if (op == Op::Equal || op == Op::NotEqual) {
        return (a == b) == (op == Op::Equal);
    }
    const auto left = a.type == ValueType::Text ? lexicon.spell(a) : std::nullopt;
    const auto right = b.type == ValueType::Text ? lexicon.spell(b) : std::nullopt;
    return left && right && compareNumbers(op, left->compare(*right), 0);
}

Script::Script(std::string text, std::vector<Term> terms, std::vector<TermId> statements,
               std::shared_ptr<const Lexicon> lexicon)
    : lexicon_(std::move(lexicon)),
      text_(std::move(text)),
      terms_(std::move(terms)),
      statements_(std::move(statements)) {
    if (statements_.size() != 1) {
        return;
    }
    const Term& only = term(statements_.front());
    if (isComparison(only.op) && term(only.first).op == Op::Key && term(only.second).op == Op::Constant &&
        term(only.second).constant.isNumeric()) {
        shortcut_ = {term(only.first).slot, only.op, term(only.second).constant.x};
    }
}

Script::Outcome Script::run(Blackboard& board, std::size_t count) const {
    assert(count <= statements_.size());
    Evaluator evaluator{*this, board.values(), &board};
    bool truth = false;
    for (std::size_t i = 0; i < count && !evaluator.missing.valid(); ++i) {
        truth = evaluator.holds(statements_[i]);
    }
    return {truth && !evaluator.missing.valid(), evaluator.missing};
}

bool Script::holds(TermId id, std::span<const Value> values) const {
    return Evaluator{*this, values}.holds(id);
}

Value Script::evaluate(TermId id, std::span<const Value> values) const {
    return Evaluator{*this, values}.operand(id);
}

} // namespace botscope
