#include "app/window/recent_files.h"

#include "widgets/common/qt_text.h"

#include <QDir>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecent = 10;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : DynamicMenu(tr("Open &recent"), parent) {
    connect(this, &DynamicMenu::refreshWanted, this, &RecentFiles::refill);
}

void RecentFiles::add(const Path& path) {
    QSettings settings;
    const QString file = QFileInfo(exactPath(path)).absoluteFilePath();
    QStringList files = settings.value(recentKey).toStringList();
    files.removeAll(file);
    files.prepend(file);
    settings.setValue(recentKey, files.first(std::min(files.size(), mostRecent)));
}

QStringList RecentFiles::all() {
    return QSettings().value(recentKey).toStringList();
}

void RecentFiles::refill() {
    constexpr int widestFolder = 360;
    clear();
    const QStringList files = all();
    for (const QString& file : files) {
        const QFileInfo info(file);
        const QString folder =
            fontMetrics().elidedText(QDir::toNativeSeparators(info.path()), Qt::ElideMiddle, widestFolder);
        addAction(QString(info.fileName() + u'\t' + folder).replace(u'&', u"&&"_s), this, [this, file] {
            Q_EMIT chosen(toPath(file));
        })->setEnabled(info.exists());
    }
    addSeparator();
    addAction(tr("&Clear the list"), this, [] { QSettings().remove(recentKey); })->setEnabled(!files.empty());
}

} // namespace botscope
