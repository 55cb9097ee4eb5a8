// What the dialogs that import a map share: its picture, what became of its parts, and the button that takes it.
#pragma once

#include "core/map_io/import_report.h"
#include "widgets/editor/map_preview.h"

#include <QDialog>

class QVBoxLayout;

namespace botscope {

class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads the file with the choices made here.
    virtual MapLoader importer() const = 0;

protected:
    using Conversion = std::function<Result<Map>(Diagnostics& warnings, ImportReport& report)>;

    PreviewDialog(Path path, const QString& introduction, QWidget* parent);

    const Path& path() const { return path_; }
    /// For the dialog's own fields, above the report.
    QVBoxLayout& fields() { return *fields_; }
    /// It runs in the background, in place of any earlier one.
    void preview(const Conversion& convert);

private:
    Path path_;
    QVBoxLayout* fields_;
    MapPreview* preview_;
};

} // namespace botscope
