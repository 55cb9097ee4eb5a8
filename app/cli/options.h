// The kinds of option that subcommands take. CLI11 is slow to compile, so only command_line.cpp includes this.
#pragma once

#include "core/run/catalog.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace botscope::cli {

/// CLI11 would read 010 as octal, and -1 as the largest unsigned number.
template <class Number>
CLI::Validator decimal() {
    const auto check = [](std::string& text) -> std::string {
        text = trimmed(text); // As in "1, 2".
        Number value{};
        const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
        if (parsed.ec != std::errc() || parsed.ptr != text.data() + text.size()) {
            return "\"" + text + "\" is not a whole number from " + std::to_string(std::numeric_limits<Number>::min()) +
                   " to " + std::to_string(std::numeric_limits<Number>::max());
        }
        text = std::to_string(value);
        return {};
    };
    return {check, ""};
}

/// CLI11 would take 0x10 and "nan" for numbers.
inline CLI::Validator finite() {
    const auto check = [](const std::string& text) -> std::string {
        return parseNumber(text) ? "" : "\"" + text + "\" is not a number such as 2.5";
    };
    return {check, ""};
}

inline CLI::Validator between(double least, double most) {
    const auto check = [=](const std::string& text) -> std::string {
        const auto value = parseNumber(text);
        return value && *value >= least && *value <= most
                   ? ""
                   : "\"" + text + "\" is not a number from " + formatNumber(least) + " to " + formatNumber(most);
    };
    return {check, ""};
}

/// `Number` may be an optional one.
template <class Number>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Number& value, const std::string& type,
                       const std::string& help) {
    const auto take = [&value](const std::string& text) { value = static_cast<Number>(parseNumber(text).value_or(0)); };
    return command.add_option_function<std::string>(name, take, help)->type_name(type)->check(finite());
}

template <class Number>
CLI::Option* addWhole(CLI::App& command, const std::string& name, Number& value, const std::string& help) {
    return command.add_option(name, value, help)->transform(decimal<Number>())->type_name("N");
}

template <class Number>
CLI::Option* addWhole(CLI::App& command, const std::string& name, std::optional<Number>& value,
                      const std::string& help) {
    return command.add_option_function<Number>(
                      name, [&value](Number given) { value = given; }, help)
        ->transform(decimal<Number>())
        ->type_name("N");
}

inline CLI::Option* addText(CLI::App& command, const std::string& name, std::string& value, const std::string& type,
                            const std::string& help) {
    return command.add_option(name, value, help)->type_name(type);
}

template <class Enum, std::size_t Count>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Enum& value, const Names<Enum, Count>& names,
                       const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value, &names](const std::string& word) { value = names.find(word).value_or(value); }, help)
        ->type_name("NAME")
        ->transform(CLI::IsMember(names.all(), CLI::ignore_case));
}

inline CLI::Option* addGame(CLI::App& command, std::string& game) {
    std::vector<std::string> ids;
    for (const GameType* one : games()) {
        ids.push_back(one->id);
    }
    return command.add_option("--game", game, "The game")
        ->type_name("GAME")
        ->transform(CLI::IsMember(ids, CLI::ignore_case));
}

/// An option that may be repeated.
inline void addTexts(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                     const std::string& type, const std::string& help) {
    command.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

} // namespace botscope::cli
