#include "core/tuning/tuned_tree.h"

#include "core/tree_edit/tree_text.h"

namespace botscope {
namespace {

/// The element that gives the parameter its default. The path is empty if the text has none.
NodePath findDeclaration(const TreeText& text, std::string_view mainTree, std::string_view parameter) {
    const std::vector<MarkupElement>& sections = text.root().children;
    for (std::size_t section = 0; section < sections.size(); ++section) {
        const std::vector<MarkupElement>& models = sections[section].children;
        for (std::size_t model = 0; sections[section].tag == "TreeNodesModel" && model < models.size(); ++model) {
            const std::vector<MarkupElement>& ports = models[model].children;
            const auto port =
                std::ranges::find(ports, parameter, [](const MarkupElement& one) { return one.valueOf("name"); });
            if (models[model].valueOf("ID") == mainTree && port != ports.end()) {
                return {section, model, static_cast<std::size_t>(port - ports.begin())};
            }
        }
    }
    return {};
}

/// A default that already is that value keeps its spelling.
void setDefault(TreeText& text, const NodePath& port, double value) {
    const std::string old = lowerCase(trimmed(text[port].valueOf("default")));
    if (old == "true" || old == "false") {
        if ((old == "true") != (value != 0)) {
            text.setAttribute(port, "default", value != 0 ? "true" : "false");
        }
    } else if (parseNumber(old) != value) {
        text.setAttribute(port, "default", formatNumber(value));
    }
}

} // namespace

Result<std::string> tunedTreeText(const TuningPlan& plan, const Setting& setting) {
    const ExperimentPlan experiment = plan.experimentWith(setting);
    const SquadChoice& squad = experiment.variants.front().options.squads.front();
    const TreeSource& source = *squad.edited;
    auto text = inFile(TreeText::parse(source.text), source.origin);
    RETURN_IF_FAILED(text);
    for (const NamedConstant& parameter : squad.parameters) {
        const NodePath port = findDeclaration(*text, source.trees[source.main].id, parameter.name);
        if (port.empty()) {
            return failIn(
                pathFromUtf8(source.origin),
                Message::tr("the parameter %1 is declared in an included file; to tune it, declare it in this one")
                    .arg(parameter.name));
        }
        setDefault(*text, port, parameter.value);
    }
    if (!text->errors().empty()) {
        return Errors(text->errors());
    }
    return text->text();
}

Result<void> saveTunedTree(const TuningPlan& plan, const Setting& setting, const Path& file, Diagnostics& warnings) {
    const auto text = tunedTreeText(plan, setting);
    RETURN_IF_FAILED(text);
    const TreeSource& source = *plan.squad().edited;
    const Path origin = pathFromUtf8(source.origin);
    const auto folderOf = [](const Path& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored).parent_path();
    };
    if (!source.included.empty() && folderOf(origin) != folderOf(file)) {
        warnings.push_back(
            warning(Message::tr("the tree includes other files, and %1 lies in another folder; copy them there")
                        .arg(toUtf8(file))));
    }
    const auto original = isStream(origin) ? Result<TreeFile>(cancelled()) : TreeFile::load(origin);
    return saveTreeText(file, *text, original ? original->encoding : TextEncoding());
}

} // namespace botscope
