#include "core/behavior/script_types.h"

namespace botscope {
namespace {

constexpr ValueType anyType = ValueType::Unset;

ValueType plainType(ValueType type) {
    return type == ValueType::Bool ? ValueType::Number : type;
}

Message nameOfType(ValueType type) {
    switch (type) {
    case ValueType::Point:
        return Message::tr("a point");
    case ValueType::Text:
        return Message::tr("a text");
    default:
        return Message::tr("a number");
    }
}

class TypeInference {
public:
    TypeInference(const Script& script, const KnownTypes& known) : script_(script), known_(known) {}

    /// A term comes after its parts, so one pass is enough.
    ScriptTypes run(ValueType wanted) {
        for (const Term& term : script_.terms()) {
            types_.ofTerms.push_back(plainType(infer(term)));
        }
        if (!script_.empty() && !mayBe(script_.result(), wanted)) {
            reject(script_.term(script_.result()),
                   Message::tr("%1, but %2 is needed here").arg(stated(script_.result())).arg(nameOfType(wanted)));
        }
        return std::move(types_);
    }

private:
    ValueType typeOf(TermId id) const { return types_.ofTerms[id.index()]; }
    bool isPoint(TermId id) const { return typeOf(id) == ValueType::Point; }
    bool mayBe(TermId id, ValueType type) const {
        return type == anyType || typeOf(id) == anyType || typeOf(id) == type;
    }

    Message stated(TermId id) const {
        return Message::tr("%1 is %2").arg(script_.textOf(id)).arg(nameOfType(typeOf(id)));
    }

    ValueType reject(const Term& term, Message cause) {
        if (!types_.error) {
            types_.error = {term.begin, std::move(cause)};
        }
        return anyType;
    }

    static ValueType typeAt(std::span<const ValueType> types, std::size_t index) {
        return index < types.size() ? types[index] : anyType;
    }

    ValueType infer(const Term& term) {
        switch (term.op) {
        case Op::Constant:
            return term.constant.type;
        case Op::Key:
            return typeAt(known_.keys, term.slot.index());
        case Op::Fact:
            return typeAt(known_.facts, static_cast<std::size_t>(term.constant.x));
        case Op::It:
            return ValueType::Point;
        case Op::Join:
            return ValueType::Text;
        case Op::Assign:
        case Op::Negate:
            return typeOf(term.first);
        case Op::Choose:
            return typeOf(term.second) == typeOf(term.third) ? typeOf(term.second) : anyType;
        case Op::Less:
        case Op::LessEqual:
        case Op::Greater:
        case Op::GreaterEqual:
            return withoutPoints(
                term,
                Message::tr("%1, which is neither above nor below anything; compare its length(), or a distance()"));
        case Op::BitNot:
        case Op::BitAnd:
        case Op::BitOr:
        case Op::BitXor:
            return withoutPoints(term, Message::tr("%1, which has no bits"));
        case Op::Add:
        case Op::Subtract:
            return sum(term);
        case Op::Multiply:
        case Op::Divide:
            return product(term);
        case Op::X:
        case Op::Y:
            return mayBe(term.first, ValueType::Point)
                       ? ValueType::Number
                       : reject(term, Message::tr("%1, and only a point has .x and .y").arg(stated(term.first)));
        case Op::Call:
        case Op::Ask:
            return call(term);
        default:
            return ValueType::Number;
        }
    }

    ValueType withoutPoints(const Term& term, Message cause) {
        for (const TermId side : {term.first, term.second}) {
            if (side.valid() && isPoint(side)) {
                return reject(term, std::move(cause).arg(stated(side)));
            }
        }
        return ValueType::Number;
    }

    ValueType rejectBoth(const Term& term, Message cause) {
        return reject(term, std::move(cause).arg(stated(term.first)).arg(stated(term.second)));
    }

    ValueType sum(const Term& term) {
        const bool hasPoint = isPoint(term.first) || isPoint(term.second);
        if (hasPoint && !(mayBe(term.first, ValueType::Point) && mayBe(term.second, ValueType::Point))) {
            return rejectBoth(term,
                              Message::tr("%1 and %2, but only a point can be added to a point or taken from it"));
        }
        return typeOf(term.first) != anyType ? typeOf(term.first) : typeOf(term.second);
    }

    ValueType product(const Term& term) {
        if (!isPoint(term.first) && !isPoint(term.second)) {
            return typeOf(term.first) == typeOf(term.second) ? typeOf(term.first) : anyType;
        }
        const TermId factor = isPoint(term.first) || term.op == Op::Divide ? term.second : term.first;
        if (isPoint(factor) && typeOf(term.first) == anyType) {
            return reject(term, Message::tr("%1, which nothing can be divided by").arg(stated(factor)));
        }
        if (!mayBe(factor, ValueType::Number)) {
            return rejectBoth(term,
                              Message::tr("%1 and %2, but a point can only be multiplied or divided by a number"));
        }
        return ValueType::Point;
    }

    ValueType call(const Term& term) {
        std::vector<TermId> given{term.first, term.second, term.third};
        std::erase(given, TermId());
        std::optional<ValueType> result;
        Message complaint;
        for (const Signature& signature : signatures()) {
            if (signature.function != term.function || signature.takes.size() != given.size()) {
                continue;
            }
            if (Message misfit = misfitOf(signature, given); !misfit.empty()) {
                complaint = complaint.empty() ? std::move(misfit) : complaint;
            } else {
                result = result && *result != signature.gives ? anyType : signature.gives;
            }
        }
        return result ? *result : reject(term, std::move(complaint));
    }

    /// Empty if the arguments may fit.
    Message misfitOf(const Signature& signature, std::span<const TermId> given) const {
        for (std::size_t i = 0; i < given.size(); ++i) {
            const ValueType taken = signature.takes[i] == 'p' ? ValueType::Point : ValueType::Number;
            if (!mayBe(given[i], taken)) {
                return Message::tr("%1, but %2 needs %3 there")
                    .arg(stated(given[i]))
                    .arg(signature.call)
                    .arg(nameOfType(taken));
            }
        }
        return {};
    }

    const Script& script_;
    const KnownTypes& known_;
    ScriptTypes types_;
};

} // namespace

ScriptTypes inferTypes(const Script& script, const KnownTypes& known, ValueType wanted) {
    return TypeInference(script, known).run(wanted);
}

} // namespace botscope
