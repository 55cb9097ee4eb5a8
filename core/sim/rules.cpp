#include "core/sim/rules.h"

#include "core/behavior/value.h"

namespace botscope {

Message symbolOf(Unit unit) {
    switch (unit) {
    case Unit::Ticks:
        return Message::tr("ticks");
    case Unit::Metres:
        return Message::tr("m");
    case Unit::Seconds:
        return Message::tr("s");
    case Unit::Degrees:
        return Message::tr("deg");
    case Unit::PerSecond:
        return Message::tr("1/s");
    case Unit::MetresPerSecond:
        return Message::tr("m/s");
    case Unit::MetresPerSecondSquared:
        return Message::tr("m/s^2");
    case Unit::DegreesPerSecond:
        return Message::tr("deg/s");
    default:
        return {};
    }
}

Result<void> RuleSpec::check(const std::string& title, double value) const {
    if (value >= least && value <= most && (!isWhole() || value == std::floor(value))) {
        return {};
    }
    Message cause = isWhole() ? Message::tr("the rule %1 must be a whole number from %2 to %3, not %4")
                              : Message::tr("the rule %1 must be from %2 to %3, not %4");
    return fail(std::move(cause).arg(title).arg(least).arg(most).arg(value));
}

Rules::Rules(std::string game, std::span<const RuleSpec> specs) : game_(std::move(game)), specs_(specs) {
    for (const RuleSpec& spec : specs) {
        values_.push_back(spec.fallback);
    }
}

const RuleSpec* Rules::find(std::string_view name) const {
    name = trimmed(name);
    if (equalsIgnoringCase(name.substr(0, game_.size() + 1), game_ + ".")) {
        name.remove_prefix(game_.size() + 1);
    }
    const auto found =
        std::ranges::find_if(specs_, [&](const RuleSpec& spec) { return equalsIgnoringCase(spec.name, name); });
    return found == specs_.end() ? nullptr : &*found;
}

Result<void> Rules::set(const RuleSetting& setting) {
    const RuleSpec* spec = find(setting.name);
    if (spec == nullptr) {
        std::vector<std::string> known;
        for (const RuleSpec& one : specs_) {
            known.push_back(setting.name.contains('.') ? fullName(one) : one.name);
        }
        if (likelyMeant(setting.name, known)) {
            return fail(withSuggestion(Message::tr("there is no rule \"%1\"").arg(setting.name), setting.name, known));
        }
        return fail(Message::tr("%2 has no rule \"%1\"; \"botscope rules --game %2\" lists them, and a tree's "
                                "parameter is set as tree.%1")
                        .arg(setting.name)
                        .arg(game_));
    }
    RETURN_IF_FAILED(spec->check(fullName(*spec), setting.value));
    values_[spec - specs_.data()] = setting.value;
    return {};
}

std::vector<RuleSetting> Rules::all() const {
    std::vector<RuleSetting> settings;
    settings.reserve(specs_.size());
    for (std::size_t i = 0; i < specs_.size(); ++i) {
        settings.push_back({fullName(specs_[i]), values_[i]});
    }
    return settings;
}

Result<RuleSetting> parseRuleSetting(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        return fail(Message::tr("\"%1\" does not set a rule; write RULE=VALUE").arg(text));
    }
    const std::string name(trimmed(text.substr(0, equals)));
    const auto truth = parseTruthWord(trimmed(text.substr(equals + 1)));
    const auto value = truth ? truth->x : parseNumber(text.substr(equals + 1));
    if (!value) {
        return fail(
            Message::tr("the rule %1 needs a number such as 0.5, not \"%2\"").arg(name).arg(text.substr(equals + 1)));
    }
    return RuleSetting{name, *value};
}

Result<std::vector<RuleSetting>> parseRuleSettings(std::span<const std::string> texts) {
    std::vector<RuleSetting> settings;
    for (const std::string& text : texts) {
        auto setting = parseRuleSetting(text);
        if (!setting) {
            return fail(setting);
        }
        settings.push_back(std::move(*setting));
    }
    return settings;
}

} // namespace botscope
