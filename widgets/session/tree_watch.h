// Hot reload from disk: when the file of a tree that is running changes, the run goes on with the new one.
#pragma once

#include "widgets/session/session.h"

#include <QFileSystemWatcher>

namespace botscope {

class TreeWatch : public QObject {
    Q_OBJECT

public:
    explicit TreeWatch(Session& session, QObject* parent = nullptr);

private:
    /// For each squad, the file that it runs or has failed to; empty for a shipped tree.
    std::vector<Path> files() const;
    void follow();
    void check();
    void reload(std::size_t squad, const Path& file);

    Session& session_;
    std::map<Path, std::filesystem::file_time_type> known_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace botscope
