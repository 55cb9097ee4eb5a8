// A compiled script or condition, in BehaviorTree.CPP's script language.
#pragma once

#include "core/behavior/trace.h"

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
};

constexpr bool isComparison(Op op) {
    return op >= Op::Equal && op <= Op::GreaterEqual;
}

using TermId = Id<struct TermTag, std::uint16_t>;

struct Term {
    Op op = Op::Constant;
    /// The key that is read or assigned.
    Slot slot;
    TermId first;
    TermId second;
    TermId third;
    /// Where the term stands in the script's text.
    std::uint16_t begin = 0;
    std::uint16_t end = 0;
    Value constant;
};

/// An operation on values of the wrong type, such as a key that is not set, gives "not set", which counts as false.
class Script {
public:
    Script() = default;
    Script(std::string text, std::vector<Term> terms, std::vector<TermId> statements)
        : text_(std::move(text)), terms_(std::move(terms)), statements_(std::move(statements)) {}

    /// Runs each statement, and gives the truth of the last.
    bool run(Blackboard& board) const;
    /// Changes nothing: an assignment only gives its value.
    Value evaluate(TermId id, std::span<const Value> values) const;
    bool holds(TermId id, std::span<const Value> values) const;

    const std::string& text() const { return text_; }
    std::string_view textOf(TermId id) const {
        return std::string_view(text_).substr(term(id).begin, term(id).end - term(id).begin);
    }
    const Term& term(TermId id) const { return terms_[id.index()]; }
    std::span<const TermId> statements() const { return statements_; }

private:
    std::string text_;
    std::vector<Term> terms_;
    std::vector<TermId> statements_;
};

} // namespace botscope
