#include "widgets/common/export_dialog.h"

#include "widgets/common/form_parts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QPushButton>

namespace botscope {
namespace {

constexpr QSize previewSize(520, 360);

QSpinBox* makeWholeField(const char* name, int least, int most, const QString& suffix) {
    auto* field = new QSpinBox;
    field->setObjectName(QLatin1StringView(name));
    field->setRange(least, most);
    field->setSuffix(suffix);
    return field;
}

} // namespace

ExportDialog::ExportDialog(std::vector<Subject> subjects, const QString& frames, FileDialogs& dialogs)
    : QDialog(dialogs.window()),
      subjects_(std::move(subjects)),
      dialogs_(dialogs),
      what_(new QComboBox),
      width_(makeWholeField("exportWidth", smallestImageSide, largestImageSide, tr(" px"))),
      height_(makeWholeField("exportHeight", smallestImageSide, largestImageSide, tr(" px"))),
      magnification_(makeNumberField("exportMagnification", {0.25, 16, 0.5}, tr(" ×"))),
      frames_(new QGroupBox(tr("Numbered frames"))),
      preview_(new QLabel) {
    setWindowTitle(tr("Export an image"));
    what_->setObjectName("exportWhat");
    for (const Subject& one : subjects_) {
        what_->addItem(one.title);
    }
    magnification_->setValue(1);
    preview_->setFixedSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);
    QSpinBox* every = makeWholeField("exportEvery", 1, 100'000, {});
    auto* saveFrames = new QPushButton(tr("Save as PNGs…"));
    saveFrames->setObjectName("saveFrames");
    saveFrames->setAutoDefault(false);
    auto* framesForm = new QFormLayout(frames_);
    framesForm->addRow(makeNote("exportFramesNote", frames));
    framesForm->addRow(tr("Ticks a frame"), every);
    framesForm->addRow(saveFrames);
    auto* form = new QFormLayout;
    form->addRow(tr("&What"), what_);
    form->addRow(tr("Wi&dth"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(tr("&Texts and lines"), magnification_);
    form->addRow(frames_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(tr("&Save as PNG, SVG or PDF…"), QDialogButtonBox::AcceptRole);
    QPushButton* clipboard = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    save->setObjectName("saveImage");
    clipboard->setObjectName("copyImage");
    auto* sides = new QHBoxLayout;
    sides->addLayout(form);
    sides->addWidget(preview_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sides);
    layout->addWidget(buttons);

    settling_.setSingleShot(true);
    settling_.setInterval(150);
    const auto changed = [this] { settling_.start(); };
    connect(&settling_, &QTimer::timeout, this, &ExportDialog::showPreview);
    connect(width_, &QSpinBox::valueChanged, this, changed);
    connect(height_, &QSpinBox::valueChanged, this, changed);
    connect(magnification_, &QDoubleSpinBox::valueChanged, this, changed);
    connect(what_, &QComboBox::currentIndexChanged, this, &ExportDialog::adoptSubject);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(clipboard, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(save, &QPushButton::clicked, this, [this] {
        accept();
        dialogs_.exportImage(windowTitle(), subject().name, drawing(), 1);
    });
    connect(saveFrames, &QPushButton::clicked, this, [this, every] {
        accept();
        subject().saveFrames(layoutSize(), pixels(), every->value());
    });
    adoptSubject();
}

const ExportDialog::Subject& ExportDialog::subject() const {
    return subjects_[what_->currentIndex()];
}

QSize ExportDialog::pixels() const {
    return {width_->value(), height_->value()};
}

QSize ExportDialog::layoutSize() const {
    return (pixels() / magnification_->value()).expandedTo({1, 1});
}

void ExportDialog::adoptSubject() {
    const QSize usual = subject().draw({}).size * magnification_->value();
    width_->setValue(usual.width());
    height_->setValue(usual.height());
    frames_->setEnabled(subject().saveFrames != nullptr);
    showPreview();
}

void ExportDialog::showPreview() {
    settling_.stop();
    // Drawn at twice the size and shrunk, since very small letters would come out as blots.
    const QSize shown = pixels()
                            .scaled(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio)
                            .expandedTo({smallestImageSide, smallestImageSide});
    QImage image = toImage(fitted(drawing(), shown * 2)).value_or(QImage());
    if (!image.isNull()) {
        image = image.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
    }
    preview_->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::copy() {
    accept();
    if (const auto image = toImage(drawing())) {
        QApplication::clipboard()->setImage(*image);
        dialogs_.say(tr("The image is on the clipboard."));
    } else {
        dialogs_.showError(tr("The image could not be made."), image.error());
    }
}

} // namespace botscope
