#include "widgets/exporting/export_dialog.h"

#include "core/geometry/vec2.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/exporting/film.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr QSize previewSize(520, 400);
constexpr QLatin1StringView captionKey("export/caption");

QSpinBox* makeWholeField(const char* name, int least, int most, const QString& suffix = {}) {
    auto* field = new QSpinBox;
    field->setObjectName(QLatin1StringView(name));
    field->setRange(least, most);
    field->setSuffix(suffix);
    return field;
}

} // namespace

ExportDialog::ExportDialog(std::vector<Subject> subjects, bool animating, FileDialogs& dialogs)
    : QDialog(dialogs.window()),
      subjects_(std::move(subjects)),
      dialogs_(dialogs),
      what_(new QComboBox),
      width_(makeWholeField("exportWidth", smallestImageSide, largestImageSide, tr(" px"))),
      height_(makeWholeField("exportHeight", smallestImageSide, largestImageSide, tr(" px"))),
      magnification_(makeNumberField("exportMagnification", {0.25, 16, 0.5}, tr(" ×"))),
      dark_(new QCheckBox(tr("Dar&k colours"))),
      caption_(new QCheckBox),
      stepsTitle_(new QLabel),
      from_(makeWholeField("exportFrom", 0, 0)),
      to_(makeWholeField("exportTo", 0, 0)),
      speed_(makeNumberField("exportSpeed", {0.05, 100, 0.5}, tr(" ×"))),
      every_(makeWholeField("exportEvery", 0, 100'000)),
      length_(makeNote("exportFramesNote")),
      saveFilm_(makeButton("saveFilm", canWriteVideo() ? tr("Save as &GIF or video…") : tr("Save as &GIF…"))),
      animationGroup_(makeAnimationGroup()),
      preview_(new QLabel) {
    setWindowTitle(animating ? tr("Export an animation") : tr("Export an image"));
    what_->setObjectName("exportWhat");
    for (const Subject& one : subjects_) {
        what_->addItem(one.title);
    }
    magnification_->setValue(1);
    dark_->setObjectName("exportDark");
    caption_->setObjectName("exportCaption");
    caption_->setChecked(QSettings().value(captionKey).toBool());
    connect(caption_, &QCheckBox::toggled, this, [](bool on) { QSettings().setValue(captionKey, on); });
    preview_->setFixedSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);

    auto* form = new QFormLayout;
    form->addRow(tr("&What"), what_);
    form->addRow(tr("Wi&dth"), width_);
    form->addRow(tr("&Height"), height_);
    form->addRow(tr("&Texts and lines"), magnification_);
    form->addRow(dark_);
    form->addRow(caption_);
    form->addRow(animationGroup_);
    auto* sides = new QHBoxLayout;
    sides->addLayout(form);
    sides->addWidget(preview_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sides);
    layout->addWidget(makeButtons(animating));

    settling_.setSingleShot(true);
    settling_.setInterval(150);
    const auto changed = [this] { settling_.start(); };
    connect(&settling_, &QTimer::timeout, this, &ExportDialog::showPreview);
    connect(width_, &QSpinBox::valueChanged, this, changed);
    connect(height_, &QSpinBox::valueChanged, this, changed);
    connect(magnification_, &QDoubleSpinBox::valueChanged, this, changed);
    connect(dark_, &QCheckBox::toggled, this, changed);
    connect(caption_, &QCheckBox::toggled, this, changed);
    connect(what_, &QComboBox::currentIndexChanged, this, &ExportDialog::adoptSubject);
    adoptSubject();
}

QWidget* ExportDialog::makeAnimationGroup() {
    speed_->setValue(1);
    every_->setSpecialValueText(tr("As suits"));
    from_->setAccessibleName(tr("From"));
    to_->setAccessibleName(tr("To"));
    QPushButton* saveFrames = makeButton("saveFrames", tr("Save as numbered PNGs…"));
    saveFrames->setAutoDefault(false);
    saveFilm_->setAutoDefault(false);
    saveFilm_->setToolTip(canWriteVideo() ? tr("GIF, MP4 or WebM")
                                          : tr("MP4 and WebM take the program ffmpeg, which is not installed."));

    auto* range = new QHBoxLayout;
    range->addWidget(from_, 1);
    range->addWidget(new QLabel(u"–"_s));
    range->addWidget(to_, 1);
    auto* group = new QGroupBox(tr("Animation"));
    auto* form = new QFormLayout(group);
    form->addRow(stepsTitle_, range);
    form->addRow(tr("Speed"), speed_);
    form->addRow(tr("A picture every"), every_);
    form->addRow(length_);
    form->addRow(saveFilm_);
    form->addRow(saveFrames);

    connect(from_, &QSpinBox::valueChanged, this, &ExportDialog::showLength);
    connect(to_, &QSpinBox::valueChanged, this, &ExportDialog::showLength);
    connect(speed_, &QDoubleSpinBox::valueChanged, this, &ExportDialog::showLength);
    connect(saveFilm_, &QPushButton::clicked, this, [this] { saveAnimation(false); });
    connect(saveFrames, &QPushButton::clicked, this, [this] { saveAnimation(true); });
    return group;
}

QWidget* ExportDialog::makeButtons(bool animating) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* save = buttons->addButton(tr("&Save as PNG, SVG or PDF…"), QDialogButtonBox::AcceptRole);
    QPushButton* clipboard = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    save->setObjectName("saveImage");
    clipboard->setObjectName("copyImage");
    (animating ? saveFilm_ : save)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(clipboard, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(save, &QPushButton::clicked, this, [this] {
        accept();
        dialogs_.exportImage(tr("Export an image"), subject().name, drawing(), 1);
    });
    return buttons;
}

const ExportDialog::Subject& ExportDialog::subject() const {
    return subjects_[what_->currentIndex()];
}

QSize ExportDialog::pixels() const {
    return {width_->value(), height_->value()};
}

ExportDialog::Look ExportDialog::look() const {
    return {(pixels() / magnification_->value()).expandedTo({1, 1}), dark_->isChecked() ? Theme::Dark : Theme::Light,
            caption_->isChecked() && !subject().captionTitle.isEmpty()};
}

Animation ExportDialog::animation() const {
    const Steps& steps = *subject().steps;
    return {.drawStep = steps.painterFor(look()),
            .size = pixels(),
            .from = std::min(from_->value(), to_->value()),
            .to = std::max(from_->value(), to_->value()),
            .stepsASecond = steps.perSecond * speed_->value(),
            .every = every_->value() > 0 ? std::optional(every_->value()) : std::nullopt,
            .restSeconds = steps.restSeconds};
}

void ExportDialog::adoptSubject() {
    const Subject& chosen = subject();
    const QSize usual = chosen.draw({}).size * magnification_->value();
    width_->setValue(usual.width());
    height_->setValue(usual.height());
    dark_->setEnabled(chosen.hasThemes);
    caption_->setEnabled(!chosen.captionTitle.isEmpty());
    caption_->setText(chosen.captionTitle.isEmpty() ? tr("A caption") : chosen.captionTitle);
    animationGroup_->setEnabled(chosen.steps.has_value());
    const Steps steps = chosen.steps.value_or(Steps{tr("Ticks")});
    stepsTitle_->setText(steps.title);
    from_->setRange(steps.first, steps.last);
    to_->setRange(steps.first, steps.last);
    from_->setValue(steps.from);
    to_->setValue(steps.to);
    showLength();
    showPreview();
}

void ExportDialog::showLength() {
    const auto& steps = subject().steps;
    if (!steps) {
        length_->setText(tr("This does not move."));
        return;
    }
    const double seconds = std::abs(to_->value() - from_->value()) / (steps->perSecond * speed_->value());
    length_->setText(tr("The film lasts %1 s.").arg(shortNumber(rounded(seconds + steps->restSeconds, tenths))));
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

void ExportDialog::saveAnimation(bool numbered) {
    accept();
    QList<FileDialogs::FileType> types{{tr("Animated GIF"), u"gif"_s}};
    if (numbered) {
        types = {{tr("PNG images"), u"png"_s}};
    } else if (canWriteVideo()) {
        types << FileDialogs::FileType{tr("MP4 video"), u"mp4"_s} << FileDialogs::FileType{tr("WebM video"), u"webm"_s};
    }
    const Animation wanted = animation();
    const Path path = dialogs_.askWhereToSave(numbered ? tr("Save numbered frames") : tr("Export an animation"),
                                              subject().name, types);
    if (!path.empty()) {
        Q_EMIT animationWanted(wanted, path);
    }
}

} // namespace botscope
