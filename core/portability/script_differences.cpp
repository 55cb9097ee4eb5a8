#include "core/portability/script_differences.h"

#include "core/base/text.h"

namespace botscope {
namespace {

using Kind = LibraryValue::Kind;

class ScriptCheck {
public:
    ScriptCheck(const Script& script, const Place& place, const ScriptSurroundings& around)
        : script_(script), place_(place), around_(around), list_(around.list) {}

    /// A term comes after its parts, so one pass is enough.
    void run(bool isCondition) {
        for (std::size_t i = 0; i < script_.terms().size(); ++i) {
            values_.push_back(evaluate(TermId(i)));
        }
        for (const TermId statement : script_.statements().first(script_.statements().size() - 1)) {
            if (!assignsIn(statement)) {
                list_.add(place_,
                          Message::tr(
                              "\"%1\" is a statement of its own that changes nothing; is an operator missing after it?")
                              .arg(script_.textOf(statement)));
            }
        }
        if (isCondition) {
            checkTruth(script_.result());
        }
    }

private:
    const LibraryValues& valuesOf(TermId id) const { return values_[id.index()]; }
    std::string_view textOf(TermId id) const { return script_.textOf(id); }
    bool mayBeText(TermId id) const { return std::ranges::any_of(valuesOf(id), &LibraryValue::isText); }

    bool assignsIn(TermId id) const {
        const Term& whole = script_.term(id);
        return std::ranges::any_of(script_.terms().first(id.index() + 1), [&](const Term& term) {
            return term.op == Op::Assign && term.begin >= whole.begin;
        });
    }

    LibraryValues evaluate(TermId id) {
        const Term& term = script_.term(id);
        switch (term.op) {
        case Op::Constant:
            return {constant(id)};
        case Op::Key:
            return key(term);
        case Op::Assign:
            return assign(term);
        case Op::And:
        case Op::Or:
            checkLogic(term);
            return {{Kind::Truth}};
        case Op::Not:
            requireNumber(term.first);
            return {{Kind::Truth}};
        case Op::Choose:
            return choose(term);
        case Op::Call:
        case Op::Ask:
        case Op::X:
        case Op::Y:
        case Op::It:
        case Op::Fact:
            if (!around_.isForOurGame) {
                list_.throws(place_, Message::tr("it has no functions and no points, as in %1").arg(textOf(id)));
            }
            return {{}};
        default:
            return combine(id);
        }
    }

    LibraryValue constant(TermId id) {
        const std::string_view text = textOf(id);
        const Value& value = script_.term(id).constant;
        if (text.starts_with('"')) {
            list_.throws(place_, Message::tr("a text needs single quotes, unlike %1").arg(text));
        }
        if (text.starts_with('"') || text.starts_with('\'')) {
            return {.kind = Kind::Text, .letters = std::string(text.substr(1, text.size() - 2))};
        }
        if (parseTruthWord(text)) {
            if (text != lowerCase(text)) {
                list_.differs(
                    place_, Message::tr("it takes %1 for the name of a key; write %2").arg(text).arg(lowerCase(text)));
            }
            return LibraryValue::ofNumber(Kind::Truth, value.x);
        }
        if (text.front() >= '0' && text.front() <= '9') {
            return literal(text, value.x);
        }
        const Tree& tree = around_.tree;
        if (tree.lexicon.enumNamed(text)) {
            return LibraryValue::ofNumber(Kind::Real, value.x);
        }
        const bool isParameter = std::ranges::count(tree.parameters, text, &Parameter::name) > 0;
        const bool isRule = std::ranges::count(tree.vocabulary->constants, text, &NamedConstant::name) > 0;
        return isParameter || isRule ? LibraryValue() : LibraryValue::ofArgument(value, tree.lexicon);
    }

    LibraryValue literal(std::string_view text, double number) {
        constexpr double firstInexact = 0x1p53;
        const bool isHexadecimal = lowerCase(text).starts_with("0x");
        const bool isWhole = isHexadecimal || text.find_first_of(".eE") == std::string_view::npos;
        if (isWhole && number >= firstInexact) {
            list_.mayThrow(place_, Message::tr("%1 is too large to be exact").arg(text));
        } else if (text.ends_with('.')) {
            list_.throws(place_, Message::tr("\"%1\" needs a digit after its point").arg(text));
        }
        return LibraryValue::ofNumber(isWhole ? Kind::Whole : Kind::Real, number);
    }

    LibraryValues key(const Term& term) {
        const LibraryKey& key = around_.keys[term.slot.index()];
        const std::string& name = around_.tree.keys[term.slot.index()];
        if (key.isMadeByTree && !key.isGivenByProgram && !around_.surelySet[term.slot.index()] &&
            !around_.isForOurGame) {
            list_.mayThrow(place_, Message::tr("%1 may not be set yet, which Botscope takes as false").arg(name));
        }
        return key.values.empty() ? LibraryValues(1) : key.values;
    }

    LibraryValues assign(const Term& term) {
        LibraryKey& key = around_.keys[term.slot.index()];
        const std::string& name = around_.tree.keys[term.slot.index()];
        LibraryValues assigned;
        for (LibraryValue value : valuesOf(term.first)) {
            // Without :=, the key is the program's unless the tree has made it before.
            const Kind type =
                key.values.empty() ? (term.creates ? value.kind : Kind::Unknown) : key.values.front().kind;
            if (type == Kind::Whole && value.mayHaveFraction && !around_.isForOurGame) {
                list_.mayThrow(
                    place_,
                    Message::tr("%1 began as a whole number, and cannot take a fraction; begin it as 1.0, not 1")
                        .arg(name));
            } else if (type == Kind::Text && value.isNumber()) {
                list_.throws(place_, Message::tr("%1 began as a text, and cannot take a number").arg(name));
            } else if (type == Kind::Text && value.isText() && key.isWrittenBySetBlackboard) {
                list_.mayThrow(
                    place_, Message::tr("a script cannot give %1 a text once SetBlackboard has written it").arg(name));
            } else if (type != Kind::Text && type != Kind::Unknown && value.isText()) {
                list_.differs(place_, Message::tr("%1 began as a number, and makes a number of any text").arg(name));
            }
            if (type == Kind::Unknown) {
                addValue(key.values, {});
            } else if (type != Kind::Text && value.kind == Kind::Whole) {
                value.kind = type == Kind::Whole ? type : Kind::Real;
            }
            addValue(key.values, value);
            addValue(assigned, value);
        }
        if (term.creates) {
            key.isMadeByTree = true;
            // An assignment inside an expression may be passed over.
            const auto isThis = [&](TermId statement) { return &script_.term(statement) == &term; };
            around_.surelySet[term.slot.index()] =
                around_.surelySet[term.slot.index()] || std::ranges::any_of(script_.statements(), isThis);
        }
        return assigned;
    }

    void requireNumber(TermId id) {
        if (mayBeText(id)) {
            list_.throws(place_, Message::tr("%1 is a text there, and a number is needed").arg(textOf(id)));
        }
    }

    void checkTruth(TermId id) {
        requireNumber(id);
        const Term& term = script_.term(id);
        for (const LibraryValue& value : valuesOf(id)) {
            const bool isTruth = value.kind == Kind::Truth || value.number == 0.0 || value.number == 1.0;
            LibraryKey* key = term.op == Op::Key ? &around_.keys[term.slot.index()] : nullptr;
            const bool isUnwritten = key != nullptr && key->values.empty() && !key->isDoubted;
            if (isUnwritten) {
                key->isDoubted = true;
            }
            if (((value.isNumber() && !isTruth) || isUnwritten) && !around_.isForOurGame) {
                list_.mayThrow(place_,
                               Message::tr("as true or false it takes only 0 and 1, and %1 may be something else")
                                   .arg(textOf(id)));
            }
        }
    }

    void checkLogic(const Term& term) {
        checkTruth(term.first);
        checkTruth(term.second);
        if (assignsIn(term.second)) {
            list_.differs(
                place_,
                Message::tr("it always works out both sides of && and ||, and so %1 too").arg(textOf(term.second)));
        }
    }

    LibraryValues choose(const Term& term) {
        requireNumber(term.first);
        LibraryValues either = valuesOf(term.second);
        for (const LibraryValue& value : valuesOf(term.third)) {
            addValue(either, value);
        }
        return either;
    }

    /// For all that its one or two operands may be.
    LibraryValues combine(TermId id) {
        const Term& term = script_.term(id);
        const LibraryValues zero{LibraryValue::ofNumber(Kind::Whole, 0)};
        LibraryValues results;
        for (const LibraryValue& left : valuesOf(term.first)) {
            for (const LibraryValue& right : term.second.valid() ? valuesOf(term.second) : zero) {
                if (isComparison(term.op)) {
                    checkComparison(id, left, right);
                    addValue(results, {Kind::Truth});
                } else if (term.op == Op::Join || (term.op == Op::Add && left.isText() && right.isText())) {
                    addValue(results, join(id, left, right));
                } else {
                    addValue(results, calculate(id, left, right));
                }
            }
        }
        return results;
    }

    /// Whether the library can make a number of the text.
    bool spellsNumber(const LibraryValue& text) const {
        return text.letters && (parseNumber(*text.letters) || text.letters == "true" || text.letters == "false" ||
                                around_.tree.lexicon.enumNamed(*text.letters));
    }

    void checkComparison(TermId id, const LibraryValue& left, const LibraryValue& right) {
        const bool isMixed = (left.isText() && right.isNumber()) || (left.isNumber() && right.isText());
        if (isMixed && !spellsNumber(left.isText() ? left : right)) {
            list_.mayThrow(place_, Message::tr("%1 compares a number with a text that is none").arg(textOf(id)));
        }
        if (!left.isText() || !right.isText() || !(left.isMistakenText() || right.isMistakenText())) {
            return;
        }
        const Op op = script_.term(id).op;
        const auto ours = [](const LibraryValue& text) {
            return LibraryValue::ofPort(text.letters.value_or("")).number;
        };
        const bool agree = left.letters && right.letters && (op == Op::Equal || op == Op::NotEqual) &&
                           (left.letters == right.letters) == (ours(left) == ours(right));
        if (!agree) {
            list_.differs(place_, Message::tr("%1 compares texts there, and numbers in Botscope").arg(textOf(id)));
        }
    }

    LibraryValue join(TermId id, const LibraryValue& left, const LibraryValue& right) {
        if (left.isNumber() && right.isNumber()) {
            list_.mayThrow(place_, Message::tr("one side of %1 must be a text").arg(textOf(id)));
        }
        const bool adds = script_.term(id).op == Op::Add;
        for (const LibraryValue* side : {&left, &right}) {
            if (side->kind == Kind::Real || side->kind == Kind::Truth) {
                list_.differs(place_, Message::tr("in %1 it spells a number that was worked out, a fraction or a truth "
                                                  "value with six decimals, as in 3.000000")
                                          .arg(textOf(id)));
            } else if (side->isMistakenText() && (adds || !isSpelledAlike(*side))) {
                list_.differs(place_, Message::tr("in %1, '%2' is a text there, and a number in Botscope")
                                          .arg(textOf(id))
                                          .arg(side->letters.value_or("")));
            }
        }
        return {Kind::Text};
    }

    static bool isSpelledAlike(const LibraryValue& text) {
        return text.letters == "true" || text.letters == "false" ||
               text.letters == formatNumber(text.number.value_or(0));
    }

    LibraryValue calculate(TermId id, const LibraryValue& left, const LibraryValue& right) {
        const Term& term = script_.term(id);
        if (term.op == Op::Add && (left.kind == Kind::Unknown || right.kind == Kind::Unknown)) {
            return {}; // It may join two texts.
        }
        if (left.isText() || right.isText()) {
            list_.throws(place_, Message::tr("%1 calculates with what is a text there").arg(textOf(id)));
        }
        if (term.op == Op::Divide && right.number == 0.0) {
            list_.differs(
                place_,
                Message::tr("%1 may be 0 / 0, for which < and > hold there, and not in Botscope").arg(textOf(id)));
        }
        const bool hasFraction = left.mayHaveFraction || right.mayHaveFraction;
        const bool isBitwise = term.op == Op::BitAnd || term.op == Op::BitOr || term.op == Op::BitXor;
        if (isBitwise && hasFraction) {
            list_.mayThrow(place_, Message::tr("%1 needs whole numbers").arg(textOf(id)));
        }
        return {.kind = Kind::Real, .mayHaveFraction = hasFraction || term.op == Op::Divide};
    }

    const Script& script_;
    const Place& place_;
    const ScriptSurroundings& around_;
    DifferenceList& list_;
    /// For each term so far.
    std::vector<LibraryValues> values_;
};

} // namespace

void checkScriptInLibrary(const Script& script, bool isCondition, const Place& place,
                          const ScriptSurroundings& around) {
    if (!script.empty()) {
        ScriptCheck(script, place, around).run(isCondition);
    }
}

} // namespace botscope
