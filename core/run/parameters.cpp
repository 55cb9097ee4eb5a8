#include "core/run/parameters.h"

#include "core/behavior/compiler.h"

#include <cassert>

namespace botscope {
namespace {

constexpr std::string_view treePrefix = "tree";

std::optional<std::size_t> squadNamedIn(const GameType& game, std::string_view name) {
    const std::string_view prefix = trimmed(name.substr(0, name.find('.')));
    for (std::size_t squad = 0; name.contains('.') && squad < game.squads.size(); ++squad) {
        const std::string_view team = game.teamOf(game.squads[squad]);
        if (equalsIgnoringCase(prefix, treePrefix) || (!team.empty() && equalsIgnoringCase(prefix, team))) {
            return squad;
        }
    }
    return std::nullopt;
}

} // namespace

bool isParameterName(const GameType& game, std::string_view name) {
    return squadNamedIn(game, name).has_value();
}

ParameterSetting parameterSettingOf(const GameType& game, const RuleSetting& setting) {
    assert(isParameterName(game, setting.name));
    return {squadNamedIn(game, setting.name).value_or(0),
            {setting.name.substr(setting.name.find('.') + 1), setting.value}};
}

std::vector<RuleSpec> parameterSpecsOf(const GameType& game, std::size_t squad, const Tree& tree) {
    constexpr double largest = 1e9;
    const std::string prefix = std::string(squad == 0 ? treePrefix : game.teamOf(game.squads[squad])) + ".";
    std::vector<RuleSpec> specs;
    for (const Parameter& parameter : tree.parameters) {
        const Message description = parameter.description.empty() ? Message::tr("A parameter of the tree.")
                                                                  : Message::verbatim(parameter.description);
        if (parameter.value.type == ValueType::Bool) {
            specs.push_back({prefix + parameter.name, Unit::Count, 0, 1, description, parameter.value.x});
        } else if (parameter.value.type == ValueType::Number) {
            specs.push_back({prefix + parameter.name, Unit::Ratio, -largest, largest, description, parameter.value.x});
        }
    }
    return specs;
}

Result<std::shared_ptr<const Tree>> compileWithParameters(std::shared_ptr<const TreeSource> source,
                                                          const std::shared_ptr<const Vocabulary>& vocabulary,
                                                          std::span<const NamedConstant> settings) {
    if (settings.empty()) {
        return compileRunnableTree(std::move(source), vocabulary);
    }
    auto own = std::make_shared<Vocabulary>(*vocabulary);
    for (const NamedConstant& setting : settings) {
        std::erase_if(own->parameters, [&](const NamedConstant& earlier) { return earlier.name == setting.name; });
        own->parameters.push_back(setting);
    }
    return compileRunnableTree(std::move(source), std::move(own));
}

Result<void> checkParameter(const Tree& tree, const NamedConstant& setting) {
    const auto parameter = std::ranges::find(tree.parameters, setting.name, &Parameter::name);
    if (parameter == tree.parameters.end()) {
        std::vector<std::string> known;
        std::ranges::transform(tree.parameters, std::back_inserter(known), &Parameter::name);
        Message cause =
            known.empty() ? Message::tr("the tree %1 has no parameter \"%2\"; it declares none in its <TreeNodesModel>")
                          : Message::tr("the tree %1 has no parameter \"%2\"; it has %3");
        return fail(std::move(cause).arg(tree.source->origin).arg(setting.name).arg(Message::list(known)));
    }
    if (!parameter->fallback.isNumeric()) {
        return fail(Message::tr("the parameter %1 is no number, so only its default in the tree can be changed")
                        .arg(setting.name));
    }
    if (parameter->fallback.type == ValueType::Bool && setting.value != 0 && setting.value != 1) {
        return fail(Message::tr("the parameter %1 is true or false, not %2").arg(setting.name).arg(setting.value));
    }
    return {};
}

} // namespace botscope
