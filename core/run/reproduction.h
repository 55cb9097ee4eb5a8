// The command lines that make a run again, with the files that they need.
#pragma once

#include "core/recording/recording.h"
#include "core/run/setup.h"

#include <set>

namespace botscope {

/// How `botscope branch` is asked for an override, as it is typed into a shell: "--hold 0:Flee=10".
std::string optionFor(const Intervention& change);

class Reproduction {
public:
    struct Input {
        std::string name;
        std::string text;
    };

    /// Of a recording: its run, and then a branch for each change. It fails for a run that Botscope did not simulate.
    static Result<Reproduction> of(const Recording& recording);

    /// For a POSIX shell, in order.
    const std::vector<std::string>& commands() const { return commands_; }
    /// They belong in the folder in which the commands are run.
    const std::vector<Input>& inputs() const { return inputs_; }
    /// The names of the plugins that the user has to add with --plugin.
    const std::set<std::string>& plugins() const { return plugins_; }

    // These build one up.

    void beginCommand(std::string_view subcommand);
    /// Adds to the last command, quoted if need be.
    void addWords(std::initializer_list<std::string_view> words);
    void addMap(const Map& map);
    /// The option and the tree's name, or that of a file if the game does not ship it.
    void addTree(std::string_view option, const GameType& game, const TreeSource& tree);
    /// The options that choose a squad's tree, size and parameters. The choice must hold its tree.
    void addSquad(const GameType& game, std::size_t squad, const SquadChoice& choice);
    void addSetting(std::string_view name, double value);

private:
    void addScene(const GameType& game, const Scene& scene);
    void addChange(const GameType& game, const Scene& scene, const Intervention& change);

    std::vector<std::string> commands_;
    std::vector<Input> inputs_;
    std::set<std::string> plugins_;
};

} // namespace botscope
