#include "core/map_io/tiled/project_classes.h"

#include "core/map_io/tiled/element.h"

namespace botscope::tiled {
namespace {

/// In the order of their names.
std::vector<Path> projectsIn(const Path& folder) {
    std::vector<Path> projects;
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        if (extensionOf(entry->path()) == ".tiled-project" && !isStream(entry->path())) {
            projects.push_back(entry->path());
        }
    }
    std::ranges::sort(projects);
    return projects;
}

} // namespace

std::shared_ptr<const Properties> ProjectClasses::defaultsOf(const std::string& className) {
    if (!className.empty() && !std::exchange(hasLooked_, true)) {
        findProject();
    }
    const auto found = classes_.find(className);
    return found != classes_.end() ? found->second : nullptr;
}

void ProjectClasses::findProject() {
    constexpr int mostFoldersUp = 5;
    std::error_code ignored;
    const Path mapFolder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(map_, ignored), ignored).parent_path();
    Path folder = mapFolder;
    for (int level = 0; level <= mostFoldersUp && folder.has_relative_path(); ++level) {
        for (const Path& project : projectsIn(folder)) {
            if (read(project, mapFolder)) {
                return;
            }
        }
        folder = folder.parent_path();
    }
}

bool ProjectClasses::read(const Path& project, const Path& mapFolder) {
    const auto json = parseFile(project);
    Diagnostics errors = json ? Diagnostics() : json.error();
    const Json nothing = Json::object();
    const Element root(json ? *json : nothing, project, errors);
    const auto holdsMap = [&](const Json& folder) {
        const Path way =
            mapFolder.lexically_relative((project.parent_path() / pathFromUtf8(textOf(folder))).lexically_normal());
        return !way.empty() && *way.begin() != "..";
    };
    const bool isOwn = project.parent_path() == mapFolder || std::ranges::any_of(root.list("folders"), holdsMap);
    for (const Json& entry : isOwn ? std::span(root.list("propertyTypes")) : std::span<const Json>()) {
        const Element type = root.inner(entry);
        if (const Json* members = type.find("members")) {
            classes_[type.text("name")] = std::make_shared<const Properties>(propertiesOf(*members));
        }
    }
    if (!errors.empty()) {
        warnings_.push_back(
            warning(Message::tr("the defaults of its classes are not known: %1").arg(errors.front().message())));
    }
    if (isOwn) {
        project_ = project;
    }
    return isOwn;
}

} // namespace botscope::tiled
