#include "widgets/editor/image_dialog.h"

#include "widgets/common/form_parts.h"

#include <QCheckBox>
#include <QFormLayout>

namespace botscope {

ImageDialog::ImageDialog(Path path, bool isRosMap, QWidget* parent)
    : PreviewDialog(std::move(path),
                    isRosMap ? tr("What is occupied or unknown becomes solid. The image stays as the map's backdrop.")
                             : tr("Dark pixels become solid. The image stays as the map's backdrop."),
                    parent) {
    if (!isRosMap) {
        addChoices();
    }
    convert();
}

void ImageDialog::addChoices() {
    QDoubleSpinBox* pixelSize = makeNumberField("importCellSize", {0.001, 100, 0.05, 3}, tr(" m"));
    pixelSize->setValue(usualCellSize);
    auto* invert = new QCheckBox(tr("Light pixels are solid, and dark ones free"));
    invert->setObjectName("importInvert");
    auto* form = new QFormLayout;
    form->addRow(tr("A &pixel is"), pixelSize);
    form->addRow(invert);
    fields().addLayout(form);
    connect(pixelSize, &QDoubleSpinBox::valueChanged, this, [this](double metres) {
        options_.cellSize = metres;
        convert();
    });
    connect(invert, &QCheckBox::toggled, this, [this](bool on) {
        options_.isLightSolid = on;
        convert();
    });
}

void ImageDialog::convert() {
    preview([file = path(), options = options_](Diagnostics& warnings, ImportReport& report) {
        return loadMap(file, warnings, options, &report);
    });
}

MapLoader ImageDialog::importer() const {
    return [file = path(), options = options_](Diagnostics& warnings, const std::stop_token&) {
        return loadMap(file, warnings, options);
    };
}

} // namespace botscope
