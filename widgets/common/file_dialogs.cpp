#include "widgets/common/file_dialogs.h"

#include "core/base/output_guard.h"
#include "widgets/common/qt_text.h"

#include <QFileDialog>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace botscope {

FileDialogs::FileDialogs(QWidget* window) : QObject(window), window_(window) {}

void FileDialogs::rememberFolderOf(const Path& file) {
    folder_ = QFileInfo(exactPath(file)).absolutePath();
}

Path FileDialogs::askWhatToOpen(const QString& caption, const QString& filter) {
    Q_EMIT asking();
    Path chosen =
        toPath(QFileDialog::getOpenFileName(window_, caption, folder_, filter + u";;"_s + tr("All files (*)")));
    if (!chosen.empty()) {
        rememberFolderOf(chosen);
    }
    return chosen;
}

Path FileDialogs::askWhereToSave(const QString& caption, const QString& name, const QList<FileType>& types,
                                 const Path& updated) {
    Q_EMIT asking();
    QStringList filters;
    for (const FileType& type : types) {
        filters << u"%1 (*.%2)"_s.arg(type.title, type.extension);
    }
    QFileDialog dialog(window_, caption, folder_);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().extension);
    dialog.selectFile(name + u'.' + types.front().extension);
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(types[filters.indexOf(filter)].extension); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    Path chosen = toPath(dialog.selectedFiles().front());
    rememberFolderOf(chosen);
    if (const auto allowed = checkOutputs({{chosen, {updated}}}, inputs_()); !allowed) {
        report(allowed, chosen);
        return {};
    }
    return chosen;
}

void FileDialogs::exportImage(const QString& caption, const QString& name, const Drawing& drawing, int density) {

    const Path path = askWhereToSave(
        caption, name, {{tr("PNG image"), u"png"_s}, {tr("SVG drawing"), u"svg"_s}, {tr("PDF document"), u"pdf"_s}});
    if (!path.empty()) {
        report(exportDrawing(fitted(drawing, drawing.size * (extensionOf(path) == ".png" ? density : 1)), path), path);
    }
}

void FileDialogs::writeInBackground(const Path& path, std::function<Result<void>()> write,
                                    std::function<void()> onSuccess) {
    writer_.post([this, path, write = std::move(write), onSuccess = std::move(onSuccess)] {
        const auto tell = [this, path, onSuccess, written = write()] {
            if (report(written, path) && onSuccess) {
                onSuccess();
            }
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    });
}

bool FileDialogs::report(const Result<void>& written, const Path& path) {
    if (written) {
        Q_EMIT done(tr("Saved %1").arg(displayPath(path)));
    } else {
        showError(tr("%1 could not be saved.").arg(displayPath(path.filename())), written.error());
    }
    return written.has_value();
}

void FileDialogs::showError(const QString& what, const Diagnostics& errors) {
    // All in the main text, since the informative text cannot be told to stay plain.
    auto* box = new QMessageBox(QMessageBox::Critical, tr("Botscope"), what + u"\n\n"_s + toQt(errors), QMessageBox::Ok,
                                window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace botscope
