#include "core/behavior/script.h"

namespace botscope {
namespace {

bool compare(Op op, const Value& a, const Value& b) {
    if (!a.isNumeric() || !b.isNumeric()) {
        return (op == Op::Equal && a == b) || (op == Op::NotEqual && a != b);
    }
    switch (op) {
    case Op::Equal:
        return a.x == b.x;
    case Op::NotEqual:
        return a.x != b.x;
    case Op::Less:
        return a.x < b.x;
    case Op::LessEqual:
        return a.x <= b.x;
    case Op::Greater:
        return a.x > b.x;
    default:
        return a.x >= b.x;
    }
}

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

} // namespace

bool Script::run(Blackboard& board) const {
    bool truth = false;
    for (const TermId statement : statements_) {
        if (term(statement).op == Op::Assign) {
            const Value value = evaluate(statement, board.values());
            board.set(term(statement).slot, value);
            truth = value.isTrue();
        } else {
            truth = holds(statement, board.values());
        }
    }
    return truth;
}

bool Script::holds(TermId id, std::span<const Value> values) const {
    const Term& at = term(id);
    if (isComparison(at.op)) {
        // Most conditions compare a key with a constant, which needs no recursion.
        const Term& left = term(at.first);
        const Term& right = term(at.second);
        if (left.op == Op::Key && right.op == Op::Constant) {
            return compare(at.op, values[left.slot.index()], right.constant);
        }
        return compare(at.op, evaluate(at.first, values), evaluate(at.second, values));
    }
    switch (at.op) {
    case Op::And:
        return holds(at.first, values) && holds(at.second, values);
    case Op::Or:
        return holds(at.first, values) || holds(at.second, values);
    case Op::Not:
        return !holds(at.first, values);
    default:
        return evaluate(id, values).isTrue();
    }
}

Value Script::evaluate(TermId id, std::span<const Value> values) const {
    const Term& at = term(id);
    if (at.op >= Op::Equal && at.op <= Op::Not) {
        return Value::boolean(holds(id, values));
    }
    switch (at.op) {
    case Op::Constant:
        return at.constant;
    case Op::Key:
        return values[at.slot.index()];
    case Op::Assign:
        return evaluate(at.first, values);
    case Op::Choose:
        return evaluate(holds(at.first, values) ? at.second : at.third, values);
    case Op::Negate:
        return calculate(Op::Subtract, Value::number(0), evaluate(at.first, values));
    case Op::BitNot:
        return calculate(Op::BitXor, Value::number(-1), evaluate(at.first, values));
    default:
        return calculate(at.op, evaluate(at.first, values), evaluate(at.second, values));
    }
}

} // namespace botscope
