// A compiled script or condition, in BehaviorTree.CPP's script language.
#pragma once

#include "core/behavior/script_functions.h"
#include "core/behavior/trace.h"

#include <cassert>

namespace botscope {

enum class Op : std::uint8_t {
    Constant,
    Key,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    And,
    Or,
    Not,
    Negate,
    BitNot,
    Add,
    Subtract,
    Multiply,
    Divide,
    BitAnd,
    BitOr,
    BitXor,
    Choose,
    Assign,
    Join,
    /// A function of its arguments alone.
    Call,
    /// A function that asks the world.
    Ask,
    X,
    Y,
    /// The place of the candidate that is being weighed, and what the agent knows of it.
    It,
    Fact,
};

constexpr bool isComparison(Op op) {
    return op >= Op::Equal && op <= Op::GreaterEqual;
}

constexpr bool compareNumbers(Op op, double a, double b) {
    assert(isComparison(op));
    switch (op) {
    case Op::Equal:
        return isClose(a, b);
    case Op::NotEqual:
        return !isClose(a, b);
    case Op::Less:
        return a < b;
    case Op::LessEqual:
        return a <= b;
    case Op::Greater:
        return a > b;
    default:
        return a >= b;
    }
}

/// A text that spells a number counts as that number beside one. Two texts are ordered by their bytes. What is
/// not set equals nothing, not even another key that is not set.
bool compareValues(Op op, const Value& a, const Value& b, const Lexicon& lexicon);

using TermId = Id<struct TermTag, std::uint16_t>;

struct Term {
    Op op = Op::Constant;
    /// The key that is read or assigned, or that keeps the world's answer.
    Slot slot;
    TermId first;
    TermId second;
    TermId third;
    /// Where the term stands in the script's text.
    std::uint16_t begin = 0;
    std::uint16_t end = 0;
    /// Of a fact, its index. Of `random()`, what sets its draws apart from those of other calls.
    Value constant;
    /// Of an assignment: whether it is `:=`. The others need a key that is set.
    bool creates = false;
    Function function = Function::Point;

    /// Whether an explanation finds its value in a key.
    bool readsKey() const { return op == Op::Key || (op == Op::Ask && slot.valid()); }
};

/// What `it` stands for.
struct Subject {
    Vec2 at;
    Thing thing;
    /// Its place among the candidates.
    std::size_t number = 0;
};

/// A term of a sum.
struct Addend {
    TermId term;
    bool subtracted = false;
};

/// An operation on values of the wrong type, such as a key that is not set, gives "not set", which counts as false.
class Script {
public:
    Script() = default;
    Script(std::string text, std::vector<Term> terms, std::vector<TermId> statements,
           std::shared_ptr<const Lexicon> lexicon);

    struct Outcome {
        /// Whether the last statement holds.
        bool truth = false;
        /// The key that stopped the script, since an assignment needed it and it was not set.
        Slot missing;
    };

    /// Runs each statement, or the first `count`.
    Outcome run(Blackboard& board) const {
        // Most conditions compare a key with a number, which is decided here without a call.
        if (shortcut_.slot.valid() && board[shortcut_.slot].isNumeric()) {
            return {compareNumbers(shortcut_.op, board[shortcut_.slot].x, shortcut_.bound)};
        }
        return run(board, statements_.size());
    }
    Outcome run(Blackboard& board, std::size_t count) const;
    /// Changes nothing: an assignment only gives its value.
    Value evaluate(TermId id, std::span<const Value> values) const;
    bool holds(TermId id, std::span<const Value> values) const;
    /// As `evaluate`, but it asks the board's host. `it` may be null.
    Value evaluate(TermId id, Blackboard& board, const Subject* it) const;

    bool empty() const { return statements_.empty(); }
    /// The last statement.
    TermId result() const { return statements_.back(); }
    /// The parts of the result that && joins, in order. An empty script has none.
    std::vector<TermId> conjuncts() const;
    /// The parts of the result that + and - join. Adding them up in order gives exactly the result.
    std::vector<Addend> addends() const;

    const std::string& text() const { return text_; }
    std::string_view textOf(TermId id) const {
        return std::string_view(text_).substr(term(id).begin, term(id).end - term(id).begin);
    }
    const Term& term(TermId id) const {
        assert(id.index() < terms_.size());
        return terms_[id.index()];
    }
    std::span<const TermId> statements() const { return statements_; }

    std::span<const Term> terms() const { return terms_; }
    /// A default-constructed script has no lexicon.
    const Lexicon& lexicon() const {
        assert(lexicon_ != nullptr);
        return *lexicon_;
    }

private:
    struct Shortcut {
        Slot slot;
        Op op = Op::NotEqual;
        double bound = 0;
    };

    Shortcut shortcut_;
    std::shared_ptr<const Lexicon> lexicon_;
    std::string text_;
    std::vector<Term> terms_;
    std::vector<TermId> statements_;
};

} // namespace botscope
