#include "core/behavior/script.h"

#include <array>
#include <cassert>

namespace botscope {
namespace {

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

Value calculateWithPoints(Op op, const Value& a, const Value& b) {
    const bool leftIsPoint = a.type == ValueType::Point;
    const bool rightIsPoint = b.type == ValueType::Point;
    if (leftIsPoint && rightIsPoint && (op == Op::Add || op == Op::Subtract)) {
        return checkedPoint(op == Op::Add ? a.asPoint() + b.asPoint() : a.asPoint() - b.asPoint());
    }
    if (leftIsPoint && b.isNumeric() && (op == Op::Multiply || op == Op::Divide)) {
        return checkedPoint(op == Op::Multiply ? a.asPoint() * b.x : a.asPoint() / b.x);
    }
    if (a.isNumeric() && rightIsPoint && op == Op::Multiply) {
        return checkedPoint(b.asPoint() * a.x);
    }
    return {};
}

Value negated(const Value& value) {
    if (value.type == ValueType::Point) {
        return Value::point(Vec2() - value.asPoint());
    }
    return value.isNumeric() ? Value::number(0 - value.x) : Value();
}

Value calculate(Op op, const Value& a, const Value& b) {
    if (!a.isNumeric() || !b.isNumeric()) {
        return calculateWithPoints(op, a, b);
    }
    switch (op) {
    case Op::Add:
        return checkedNumber(a.x + b.x);
    case Op::Subtract:
        return checkedNumber(a.x - b.x);
    case Op::Multiply:
        return checkedNumber(a.x * b.x);
    case Op::Divide:
        return checkedNumber(a.x / b.x);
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
    const Subject* it = nullptr;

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

    Value call(const Term& at) {
        std::array<Value, 3> arguments;
        std::size_t count = 0;
        for (const TermId argument : {at.first, at.second, at.third}) {
            if (argument.valid()) {
                arguments[count] = operand(argument);
                ++count;
            }
        }
        return callFunction(at.function, std::span(arguments).first(count));
    }

    Value answer(const Term& at, LeafHost& host) {
        if (at.function == Function::Random) {
            return host.random(static_cast<std::uint64_t>(at.constant.x) + (it != nullptr ? it->number : 0));
        }
        const Value from = operand(at.first);
        const Value to = operand(at.second);
        if (from.type != ValueType::Point || to.type != ValueType::Point) {
            return {};
        }
        return at.function == Function::Sees ? host.sees(from.asPoint(), to.asPoint())
                                             : host.pathLength(from.asPoint(), to.asPoint());
    }

    LeafHost* host() const { return board != nullptr ? board->host() : nullptr; }

    Value ask(const Term& at) {
        if (host() == nullptr) {
            return at.slot.valid() ? values[at.slot.index()] : Value();
        }
        const Value value = answer(at, *host());
        if (at.slot.valid()) {
            board->post(at.slot, value);
        }
        return value;
    }

    Value coordinate(const Term& at) {
        const Value point = operand(at.first);
        return point.type == ValueType::Point ? Value::number(at.op == Op::X ? point.x : point.y) : Value();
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
            return negated(operand(at.first));
        case Op::Call:
            return call(at);
        case Op::Ask:
            return ask(at);
        case Op::X:
        case Op::Y:
            return coordinate(at);
        case Op::It:
            return it != nullptr ? Value::point(it->at) : Value();
        case Op::Fact:
            return it != nullptr && host() != nullptr
                       ? host()->factOf(it->thing, static_cast<std::size_t>(at.constant.x))
                       : Value();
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
        const bool areEqual = a == b && a.type != ValueType::Unset;
        return areEqual == (op == Op::Equal);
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

Value Script::evaluate(TermId id, Blackboard& board, const Subject* it) const {
    return Evaluator{*this, board.values(), &board, {}, it}.operand(id);
}

std::vector<TermId> Script::conjuncts() const {
    std::vector<TermId> parts;
    std::vector<TermId> open;
    if (!empty()) {
        open.push_back(result());
    }
    while (!open.empty()) {
        const TermId id = open.back();
        open.pop_back();
        if (term(id).op == Op::And) {
            open.insert(open.end(), {term(id).second, term(id).first});
        } else {
            parts.push_back(id);
        }
    }
    return parts;
}

std::vector<Addend> Script::addends() const {
    if (empty()) {
        return {};
    }
    std::vector<Addend> parts;
    TermId rest = result();
    for (; term(rest).op == Op::Add || term(rest).op == Op::Subtract; rest = term(rest).first) {
        parts.push_back({term(rest).second, term(rest).op == Op::Subtract});
    }
    parts.push_back({rest});
    std::ranges::reverse(parts);
    return parts;
}

} // namespace botscope
