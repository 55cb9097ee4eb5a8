// A game's adjustable numbers, each with a name, a unit, a default and a valid range.
#pragma once

#include "core/map/map.h"

#include <span>

namespace botscope {

enum class Unit : std::uint8_t {
    /// A whole number of things.
    Count,
    /// A whole number of ticks.
    Ticks,
    Points,
    Ratio,
    Metres,
    Seconds,
    Degrees,
    PerSecond,
    MetresPerSecond,
    MetresPerSecondSquared,
    DegreesPerSecond,
};

/// "m/s"; empty for plain numbers.
Message symbolOf(Unit unit);

struct RuleSpec {
    /// Without the game's prefix. Trees read the rule by this name.
    std::string name;
    Unit unit = Unit::Ratio;
    double least = 0;
    double most = 0;
    Message description;
    double fallback = 0;

    bool isWhole() const { return unit == Unit::Count || unit == Unit::Ticks; }
    /// Fails unless it can take the value. The message calls it `title`.
    Result<void> check(const std::string& title, double value) const;
};

/// The values of one game's rules. The specs must outlive it.
class Rules {
public:
    /// All at their defaults.
    Rules(std::string game, std::span<const RuleSpec> specs);

    std::span<const RuleSpec> specs() const { return specs_; }
    /// "survival.hunger_rate".
    std::string fullName(const RuleSpec& spec) const { return game_ + "." + spec.name; }
    /// By the full or the short name, in any letter case. Null if there is none.
    const RuleSpec* find(std::string_view name) const;
    /// The rule must exist.
    double operator[](std::string_view name) const { return values_[find(name) - specs_.data()]; }

    Result<void> set(const RuleSetting& setting);
    /// Every rule, by its full name.
    std::vector<RuleSetting> all() const;

private:
    std::string game_;
    std::span<const RuleSpec> specs_;
    std::vector<double> values_;
};

/// Reads "name=value".
Result<RuleSetting> parseRuleSetting(std::string_view text);
Result<std::vector<RuleSetting>> parseRuleSettings(std::span<const std::string> texts);

/// Ties a rule to the member of a plain struct, which holds its default and is what the game's code reads.
template <class Values>
struct RuleField {
    double Values::* member;
    RuleSpec spec;
};

template <class Values>
void addSpecs(std::vector<RuleSpec>& specs, std::span<const RuleField<Values>> fields, const Values& defaults) {
    for (const RuleField<Values>& field : fields) {
        specs.push_back(field.spec);
        specs.back().fallback = defaults.*field.member;
    }
}

template <class Values>
Values readRules(std::span<const RuleField<Values>> fields, const Rules& rules) {
    Values values;
    for (const RuleField<Values>& field : fields) {
        values.*field.member = rules[field.spec.name];
    }
    return values;
}

} // namespace botscope
