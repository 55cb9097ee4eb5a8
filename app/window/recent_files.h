// The menu of files that were last opened or saved. All windows share the list.
#pragma once

#include "core/base/files.h"
#include "widgets/common/dynamic_menu.h"

namespace botscope {

class RecentFiles : public DynamicMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    static void add(const Path& path);
    /// The latest first.
    static QStringList all();

Q_SIGNALS:
    void chosen(const botscope::Path& path);

private:
    void refill();
};

} // namespace botscope
