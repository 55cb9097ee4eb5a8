#include "widgets/editor/preview_dialog.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace botscope {

PreviewDialog::PreviewDialog(Path path, const QString& introduction, QWidget* parent)
    : QDialog(parent), path_(std::move(path)), fields_(new QVBoxLayout), preview_(new MapPreview) {
    setWindowTitle(tr("Import %1").arg(displayPath(path_.filename())));
    auto* report = new QPlainTextEdit;
    report->setObjectName("importReport");
    report->setAccessibleName(tr("What was made of it"));
    report->setReadOnly(true);
    report->setMinimumHeight(8 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->addWidget(makeNote("importIntroduction", introduction), 0, 0, 1, 2);
    layout->addLayout(fields_, 1, 0);
    layout->addWidget(report, 2, 0);
    layout->addWidget(preview_, 1, 1, 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 3);
    resize(1160, 600);

    connect(preview_, &MapPreview::changed, this, [this, report, buttons] {
        Diagnostics all = preview_->problems();
        for (Diagnostic& problem : all) {
            if (problem.file == toUtf8(path_)) {
                problem.file = "";
            }
        }
        report->setPlainText((preview_->summary() + u'\n' + toQt(all)).trimmed());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(preview_->busy() || !hasErrors(preview_->problems()));
    });
}

void PreviewDialog::preview(const Conversion& convert) {
    preview_->load([convert](Diagnostics& told, const std::stop_token&) {
        ImportReport report;
        auto map = convert(told, report);
        for (Message& line : report.lines()) {
            told.push_back(warning(std::move(line)));
        }
        return map;
    });
}

} // namespace botscope
