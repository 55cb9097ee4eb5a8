// The default properties of classes. A map does not hold them: they stand in the .tiled-project that it belongs to.
#pragma once

#include "core/map_io/tiled/document.h"

namespace botscope::tiled {

class ProjectClasses {
public:
    ProjectClasses(Path map, Diagnostics& warnings) : map_(std::move(map)), warnings_(warnings) {}

    /// Null if the class has none, or no project is found. The project is looked for at the first call.
    std::shared_ptr<const Properties> defaultsOf(const std::string& className);
    /// Empty if none has been read.
    const Path& project() const { return project_; }

private:
    void findProject();
    /// False if the project is not that of the map.
    bool read(const Path& project, const Path& mapFolder);

    Path map_;
    Diagnostics& warnings_;
    bool hasLooked_ = false;
    Path project_;
    std::map<std::string, std::shared_ptr<const Properties>, std::less<>> classes_;
};

} // namespace botscope::tiled
