// Sets the parameters of trees. A setting such as `tree.range=30` stands among those of the rules.
#pragma once

#include "core/sim/game_type.h"

namespace botscope {

/// Whether the name is that of a parameter: "tree.range" for the first squad, or "blue.range" for a team's.
bool isParameterName(const GameType& game, std::string_view name);

struct ParameterSetting {
    std::size_t squad = 0;
    NamedConstant setting;
};

/// The setting must be a parameter's.
ParameterSetting parameterSettingOf(const GameType& game, const RuleSetting& setting);

/// Those parameters of a squad's tree that can be set, described as rules are. Each has the name that sets it, and its
/// present value as its default.
std::vector<RuleSpec> parameterSpecsOf(const GameType& game, std::size_t squad, const Tree& tree);

/// Compiles a tree for a game, with its parameters set. Settings that it has no parameter for are passed over.
Result<std::shared_ptr<const Tree>> compileWithParameters(std::shared_ptr<const TreeSource> source,
                                                          const std::shared_ptr<const Vocabulary>& vocabulary,
                                                          std::span<const NamedConstant> settings);

/// Fails if the tree has no such parameter, or none that can take the value.
Result<void> checkParameter(const Tree& tree, const NamedConstant& setting);

} // namespace botscope
