#include "core/behavior/script_parser.h"

#include "core/base/encoding.h"
#include "core/base/text.h"

#include <array>
#include <charconv>

namespace botscope {
namespace {

constexpr int deepestNesting = 64;
constexpr std::size_t mostTerms = 1000;

struct Operator {
    std::string_view symbol;
    Op op;
    /// Higher binds tighter. Unlike in C, the bitwise operators bind tighter than comparisons.
    int precedence;
};

/// A symbol stands before any that is a prefix of it.
constexpr std::array binaryOperators{
    Operator{"||", Op::Or, 1},       Operator{"&&", Op::And, 2},       Operator{"==", Op::Equal, 3},
    Operator{"!=", Op::NotEqual, 3}, Operator{"<=", Op::LessEqual, 3}, Operator{">=", Op::GreaterEqual, 3},
    Operator{"<", Op::Less, 3},      Operator{">", Op::Greater, 3},    Operator{"|", Op::BitOr, 4},
    Operator{"^", Op::BitXor, 4},    Operator{"&", Op::BitAnd, 5},     Operator{"+", Op::Add, 6},
    Operator{"-", Op::Subtract, 6},  Operator{"*", Op::Multiply, 7},   Operator{"/", Op::Divide, 7},
    Operator{"..", Op::Join, 6},
};

constexpr std::array assignments{
    std::pair{":=", Op::Assign},   std::pair{"+=", Op::Add},    std::pair{"-=", Op::Subtract},
    std::pair{"*=", Op::Multiply}, std::pair{"/=", Op::Divide}, std::pair{"=", Op::Assign},
};

constexpr std::array prefixes{std::pair{"-", Op::Negate}, std::pair{"!", Op::Not}, std::pair{"~", Op::BitNot}};

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool startsName(char letter) {
    const bool beyondAscii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || letter == '@' ||
           beyondAscii;
}

/// Recursive descent. The first error moves to the end of the text, which unwinds every loop.
class Parser {
public:
    Parser(std::string_view text, const NameLookup& lookup, Lexicon& lexicon, const ScriptReach& reach)
        : text_(text), lookup_(lookup), lexicon_(lexicon), reach_(reach) {}

    std::expected<Script, ScriptError> parse() {
        std::vector<TermId> statements;
        do {
            statements.push_back(statement());
        } while (skipToNextStatement());
        if (!rest().empty()) {
            reject(Message::tr("an operator or the end was expected"));
        }
        if (error_) {
            return std::unexpected(*error_);
        }
        return Script(std::string(text_), std::move(terms_), std::move(statements), lexicon_.view());
    }

private:
    std::string_view rest() {
        at_ = std::min(text_.size(), text_.find_first_not_of(" \t\r\n", at_));
        return text_.substr(at_);
    }

    bool skipToNextStatement() {
        bool isSeparated = false;
        while (accept(";")) {
            isSeparated = true;
        }
        if (rest().empty()) {
            return false;
        }
        const char next = rest().front();
        const bool startsOperand = startsName(next) || isDigit(next) || std::string_view("('!~").contains(next);
        // "3x" is a malformed number, and not two statements.
        const bool isJoined = at_ == consumed_ && isDigit(text_[at_ - 1]) && startsName(next);
        return isSeparated || (reach_.statements && startsOperand && !isJoined && !isAtWordOfLogic());
    }

    /// "a or b" and "not a" would otherwise be several statements, of which only the last counts.
    bool isAtWordOfLogic() const {
        const std::string before = " " + lowerCase(trimmed(text_.substr(0, at_)));
        const std::string after = lowerCase(text_.substr(at_, 4));
        return before.ends_with(" not") || before.ends_with(";not") || after == "and " || after == "and(" ||
               after.starts_with("or ") || after.starts_with("or(");
    }

    bool accept(std::string_view symbol) {
        if (!rest().starts_with(symbol)) {
            return false;
        }
        at_ += symbol.size();
        consumed_ = at_;
        return true;
    }

    void expect(std::string_view symbol) {
        if (!accept(symbol)) {
            reject(Message::tr("\"%1\" was expected").arg(symbol));
        }
    }

    void reject(Message cause) {
        if (!error_) {
            error_ = {at_, std::move(cause)};
        }
        at_ = text_.size();
    }

    /// Where the next token starts.
    std::size_t position() { return text_.size() - rest().size(); }

    TermId add(Term term, std::size_t begin) {
        if (terms_.size() == mostTerms) {
            reject(Message::tr("a script may have %1 terms at most").arg(mostTerms));
        }
        term.begin = static_cast<std::uint16_t>(begin);
        term.end = static_cast<std::uint16_t>(consumed_);
        terms_.push_back(term);
        return TermId(terms_.size() - 1);
    }

    std::string_view name() {
        const std::string_view ahead = rest();
        std::size_t size = 0;
        while (size < ahead.size() && (startsName(ahead[size]) || (size > 0 && isDigit(ahead[size])))) {
            ++size;
        }
        accept(ahead.substr(0, size));
        return ahead.substr(0, size);
    }

    void rejectAt(std::size_t begin, Message cause) {
        at_ = begin;
        reject(std::move(cause));
    }

    template <class T>
    T orRejectAt(std::size_t begin, const std::expected<T, Message>& found) {
        if (!found) {
            rejectAt(begin, found.error());
        }
        return found.value_or(T{});
    }

    Binding bind(std::string_view key, Access access, std::size_t begin) {
        return orRejectAt(begin, lookup_(key, access));
    }

    TermId statement() {
        const std::size_t begin = position();
        const std::string_view key = name();
        for (const auto& [symbol, op] : assignments) {
            if (key.empty() || rest().starts_with("==") || !accept(symbol)) {
                continue;
            }
            const Slot slot = bind(key, Access::Write, begin).slot;
            TermId value = nested(&Parser::statement);
            if (op != Op::Assign) {
                const TermId old = add({.op = Op::Key, .slot = slot}, begin);
                value = add({.op = op, .first = old, .second = value}, begin);
            }
            const bool creates = std::string_view(symbol) == ":=";
            return add({.op = Op::Assign, .slot = slot, .first = value, .creates = creates}, begin);
        }
        at_ = begin;
        return expression();
    }

    TermId expression() {
        const std::size_t begin = position();
        TermId result = binary(0);
        if (accept("?")) {
            const TermId whenTrue = nested(&Parser::statement);
            expect(":");
            const TermId whenFalse = nested(&Parser::expression);
            result = add({.op = Op::Choose, .first = result, .second = whenTrue, .third = whenFalse}, begin);
        }
        return result;
    }

    TermId nested(TermId (Parser::*part)()) {
        if (++depth_ > deepestNesting) {
            reject(Message::tr("a script may be nested %1 deep at most").arg(deepestNesting));
            return add({}, 0);
        }
        const TermId result = (this->*part)();
        --depth_;
        return result;
    }

    TermId binary(int above) {
        const std::size_t begin = position();
        TermId left = operand();
        TermId compared; // The right side of a comparison just read: "a < b < c" means "a < b && b < c".
        while (true) {
            const auto next = std::ranges::find_if(binaryOperators,
                                                   [&](const Operator& one) { return rest().starts_with(one.symbol); });
            if (next == binaryOperators.end() || next->precedence <= above) {
                return left;
            }
            accept(next->symbol);
            const TermId right = binary(next->precedence);
            if (isComparison(next->op) && compared.valid()) {
                // The middle of a chain is evaluated twice, so chains inside it would double the work at each level.
                if (chained_.valid() && chained_ <= compared &&
                    terms_[chained_.index()].begin >= terms_[compared.index()].begin) {
                    reject(Message::tr("a chain of comparisons cannot stand in the middle of another"));
                }
                const TermId link =
                    add({.op = next->op, .first = compared, .second = right}, terms_[compared.index()].begin);
                left = add({.op = Op::And, .first = left, .second = link}, begin);
                chained_ = left;
            } else {
                left = add({.op = next->op, .first = left, .second = right}, begin);
            }
            compared = isComparison(next->op) ? right : TermId();
        }
    }

    TermId operand() {
        const std::size_t begin = position();
        for (const auto& [symbol, op] : prefixes) {
            if (accept(symbol)) {
                return add({.op = op, .first = nested(&Parser::operand)}, begin);
            }
        }
        TermId result = primary();
        while (startsMember()) {
            result = member(result, begin);
        }
        return result;
    }

    bool startsMember() { return rest().size() > 1 && rest()[0] == '.' && startsName(rest()[1]); }

    TermId member(TermId of, std::size_t begin) {
        accept(".");
        const std::size_t start = position();
        const std::string_view word = name();
        if (word == "x" || word == "y") {
            return add({.op = word == "x" ? Op::X : Op::Y, .first = of}, begin);
        }
        if (terms_[of.index()].op != Op::It) {
            rejectAt(start, Message::tr("a point has only .x and .y"));
            return of;
        }
        const auto fact = static_cast<double>(orRejectAt(start, reach_.fact(word)));
        return add({.op = Op::Fact, .constant = Value::number(fact)}, begin);
    }

    std::vector<TermId> arguments() {
        std::vector<TermId> all;
        if (accept(")")) {
            return all;
        }
        do {
            all.push_back(nested(&Parser::expression));
        } while (accept(","));
        expect(")");
        return all;
    }

    /// What follows the opening bracket.
    TermId call(std::string_view word, std::size_t begin) {
        const auto named = std::ranges::find(signatures(), word, &Signature::name);
        if (named == signatures().end()) {
            rejectAt(begin,
                     withSuggestion(Message::tr("there is no function \"%1\"").arg(word), word, functionNames()));
            return add({}, 0);
        }
        const Function function = named->function;
        std::vector<TermId> given = arguments();
        while ((function == Function::Min || function == Function::Max) && given.size() > 2 && !error_) {
            const TermId last = given.back();
            given.pop_back();
            given.back() = add({.op = Op::Call, .first = given.back(), .second = last, .function = function}, begin);
        }
        const auto fits = [&](const Signature& one) {
            return one.function == function && one.takes.size() == given.size();
        };
        if (std::ranges::none_of(signatures(), fits)) {
            rejectAt(begin, Message::tr("%1 is written %2").arg(word).arg(named->call));
        }
        given.resize(3);
        Term term{.op = Op::Call, .first = given[0], .second = given[1], .third = given[2], .function = function};
        if (asksTheWorld(function) && !reach_.answer) {
            rejectAt(begin, Message::tr("only a tree can call %1").arg(word));
        } else if (asksTheWorld(function) && !error_) {
            const Binding answer = orRejectAt(begin, reach_.answer(text_.substr(begin, consumed_ - begin)));
            term.op = Op::Ask;
            term.slot = answer.slot;
            term.constant = answer.constant;
        }
        return add(term, begin);
    }

    TermId primary() {
        const std::size_t begin = position();
        if (accept("(")) {
            const TermId inner = nested(&Parser::statement);
            expect(")");
            return inner;
        }
        if (rest().starts_with('\'') || rest().starts_with('"')) {
            return add({.constant = quoted()}, begin);
        }
        if (!rest().empty() && isDigit(rest().front())) {
            return add({.constant = number()}, begin);
        }

        const std::string_view word = name();
        if (word.empty()) {
            reject(Message::tr("a name, a number or a text was expected"));
            return add({}, 0);
        }
        if (const auto truth = parseTruthWord(word)) {
            return add({.constant = *truth}, begin);
        }
        const bool touchesNext = position() == consumed_;
        const bool mayBeCalled = touchesNext || std::ranges::count(signatures(), word, &Signature::name) > 0;
        if ((mayBeCalled || !reach_.statements) && accept("(")) {
            return call(word, begin);
        }
        if (word == "it" && reach_.fact) {
            return add({.op = Op::It}, begin);
        }
        const Binding binding = bind(word, Access::Read, begin);
        return add(
            {.op = binding.slot.valid() ? Op::Key : Op::Constant, .slot = binding.slot, .constant = binding.constant},
            begin);
    }

    Value quoted() {
        const std::string_view ahead = rest();
        const std::size_t close = ahead.find(ahead.front(), 1);
        if (close == std::string_view::npos) {
            reject(Message::tr("this text has no closing quote"));
            return {};
        }
        accept(ahead.substr(0, close + 1));
        return lexicon_.add(ahead.substr(1, close - 1));
    }

    Value number() {
        // The first dot of "1..2" is not the number's.
        const std::string_view ahead = rest().substr(0, rest().find(".."));
        const char* first = std::to_address(ahead.begin());
        const char* last = first + ahead.size();
        double value = 0;
        const bool hexadecimal = ahead.starts_with("0x") || ahead.starts_with("0X");
        const auto parsed = hexadecimal ? std::from_chars(first + 2, last, value, std::chars_format::hex)
                                        : std::from_chars(first, last, value);
        if (parsed.ec != std::errc() || !std::isfinite(value)) {
            reject(Message::tr("this number is malformed or too large"));
        } else {
            accept(ahead.substr(0, parsed.ptr - first));
        }
        return Value::number(value);
    }

    std::string_view text_;
    const NameLookup& lookup_;
    Lexicon& lexicon_;
    const ScriptReach& reach_;
    std::size_t at_ = 0;
    std::size_t consumed_ = 0;
    int depth_ = 0;
    TermId chained_;
    std::vector<Term> terms_;
    std::optional<ScriptError> error_;
};

} // namespace

std::expected<Script, ScriptError> compileScript(std::string_view text, const NameLookup& lookup, Lexicon& lexicon,
                                                 const ScriptReach& reach) {
    if (text.size() > longestScript) {
        return std::unexpected(
            ScriptError{longestScript, Message::tr("a script may have %1 characters at most").arg(longestScript)});
    }
    return Parser(text, lookup, lexicon, reach).parse();
}

std::expected<Script, Message> parseScript(std::string_view text, const NameLookup& lookup, Lexicon& lexicon) {
    auto script = compileScript(text, lookup, lexicon);
    if (!script) {
        return std::unexpected(script.error().within(text));
    }
    return std::move(*script);
}

Message ScriptError::within(std::string_view text) const {
    if (text.size() > longestScript) {
        return cause;
    }
    return Message::tr("at character %1 of \"%2\": %3")
        .arg(std::ranges::count_if(text.substr(0, offset), std::not_fn(continuesCharacter)) + 1)
        .arg(text)
        .arg(cause);
}

} // namespace botscope
