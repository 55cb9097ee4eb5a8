#include "widgets/editor/reference_panel.h"

#include "core/map/validation.h"
#include "core/map_io/image_path.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_text.h"

#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr int percent = 100;

MapEditor::Change changeOfImage(const std::function<void(ReferenceImage&)>& change) {
    return [change](Map& map) {
        if (map.backdrop) {
            change(*map.backdrop);
        }
    };
}

/// 0 while the image is not read.
int pixelsAcross(Session& session) {
    return session.reference().levels().value(0).width();
}

} // namespace

ReferencePanel::ReferencePanel(MapEditor& editor, FileDialogs& dialogs, QWidget* parent)
    : QWidget(parent),
      editor_(editor),
      dialogs_(dialogs),
      file_(makeNote("referenceFile")),
      remove_(makeButton("removeReference", tr("Remove"))),
      settings_(new QWidget),
      opacity_(makeSeekSlider("referenceOpacity", tr("Opacity"))) {
    constexpr double finestScale = 0.001;
    auto* form = new QFormLayout(settings_);
    form->setContentsMargins({});
    left_ = addNumber("referenceLeft", tr("Left"), -largestCoordinate, tr("m"),
                      [](ReferenceImage& image, double metres) { image.at.x = metres; });
    top_ = addNumber("referenceTop", tr("Top"), -largestCoordinate, tr("m"),
                     [](ReferenceImage& image, double metres) { image.at.y = metres; });
    width_ = addNumber("referenceWidth", tr("Width"), 1, tr("m"), [this](ReferenceImage& image, double metres) {
        image.scale = metres / std::max(1, pixelsAcross(editor_.session()));
    });
    scale_ = addNumber("referenceScale", tr("Scale"), finestScale, tr("px/m"),
                       [](ReferenceImage& image, double pixels) { image.scale = 1 / pixels; });
    opacity_->setRange(0, percent);
    form->addRow(tr("Opacity"), opacity_);

    QPushButton* open = makeButton("chooseReference", tr("Choose…"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(open);
    buttons->addWidget(remove_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(file_);
    layout->addLayout(buttons);
    layout->addWidget(settings_);
    layout->addStretch();

    const auto setOpacity = [this] {
        const auto change = changeOfImage([share = static_cast<double>(opacity_->value()) /
                                                   percent](ReferenceImage& image) { image.opacity = share; });
        if (opacity_->isSliderDown()) {
            editor_.preview(change);
        } else {
            editor_.edit(tr("Change the reference image"), change);
        }
    };
    connect(opacity_, &QSlider::valueChanged, this, setOpacity);
    connect(opacity_, &QSlider::sliderReleased, this, setOpacity);
    connect(open, &QPushButton::clicked, this, &ReferencePanel::choose);
    connect(remove_, &QPushButton::clicked, this,
            [this] { editor_.edit(tr("Remove the reference image"), [](Map& map) { map.backdrop.reset(); }); });
    connect(&editor.session().document(), &MapDocument::shownChanged, this, &ReferencePanel::refresh);
    connect(&editor.session().reference(), &ReferencePicture::changed, this, &ReferencePanel::refresh);
    refresh();
}

NumberEdit* ReferencePanel::addNumber(const char* name, const QString& title, double least, const QString& unit,
                                      const std::function<void(ReferenceImage&, double)>& set) {
    auto* field = new NumberEdit(name, least, largestCoordinate, unit);
    connect(field, &NumberEdit::rejected, &editor_, &MapEditor::refused);
    connect(field, &NumberEdit::chosen, this, [this, set](double value) {
        editor_.edit(tr("Change the reference image"),
                     changeOfImage([&](ReferenceImage& image) { set(image, value); }));
    });
    qobject_cast<QFormLayout*>(settings_->layout())->addRow(title, field);
    return field;
}

void ReferencePanel::choose() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns << u"*."_s + QString::fromLatin1(format);
    }
    const Path file =
        dialogs_.askWhatToOpen(tr("Choose a reference image"), tr("Images (%1)").arg(patterns.join(u' ')));
    if (file.empty()) {
        return;
    }
    const auto pixels = sizeOfReferenceImage(file);
    if (!pixels) {
        dialogs_.showError(tr("%1 could not be opened.").arg(displayPath(file.filename())), pixels.error());
        return;
    }
    // One that has moved, or gone missing, is put back as it lay.
    const std::optional<ReferenceImage>& old = editor_.map().backdrop;
    const Rect bounds = editor_.map().bounds;
    ReferenceImage image{.at = bounds.min,
                         .scale = std::min(bounds.width() / pixels->width(), bounds.height() / pixels->height())};
    if (old && pathFromUtf8(old->file).filename() == file.filename()) {
        image = *old;
    }
    image.file = imagePathOf(file);
    editor_.edit(tr("Choose a reference image"), [&](Map& map) { map.backdrop = image; });
    editor_.session().reference().reload();
}

void ReferencePanel::refresh() {
    const std::optional<ReferenceImage>& image = editor_.session().document().shown()->backdrop;
    remove_->setEnabled(image.has_value());
    settings_->setVisible(image.has_value());
    if (!image) {
        file_->setText(tr("Choose a sketch, a floor plan or a screenshot to trace. It lies beneath the objects, and no "
                          "run uses it."));
        return;
    }
    const QString problem = capitalised(toQt(editor_.session().reference().warnings()));
    file_->setText(problem.isEmpty() ? displayPath(pathFromUtf8(image->file).filename()) : problem);
    left_->showValue(image->at.x);
    top_->showValue(image->at.y);
    scale_->showValue(rounded(1 / image->scale, thousandths));
    width_->showValue(rounded(image->scale * pixelsAcross(editor_.session()), hundredths));
    width_->setEnabled(pixelsAcross(editor_.session()) > 0);
    const QSignalBlocker quiet(opacity_);
    opacity_->setValue(qRound(image->opacity * percent));
}

} // namespace botscope
