#include "widgets/editor/import_dialog.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QTreeWidget>

namespace botscope {

namespace {

enum LayerColumn : std::uint8_t { LayerName, LayerHolds, LayerRoleChoice, LayerMarkers, LayerReason };

} // namespace

ImportDialog::ImportDialog(Path path, std::shared_ptr<const TiledMap> source, Diagnostics warnings, QWidget* parent)
    : PreviewDialog(std::move(path),
                    tr("The file does not say what is solid. These are guesses: check them in the picture."), parent),
      source_(std::move(source)),
      warnings_(std::move(warnings)),
      layers_(new QTreeWidget),
      cellSize_(makeNumberField("importCellSize", {0.05, 100, 0.5}, tr(" m"))),
      markers_(new QCheckBox(tr("Named objects become spawns, items and enemies"))),
      solidVoid_(new QCheckBox(tr("Cells with no tile in any layer are solid"))) {
    cellSize_->setValue(TiledChoices().cellSize);
    markers_->setObjectName("importMarkers");
    markers_->setChecked(TiledChoices().markers);
    solidVoid_->setObjectName("importVoid");
    layers_->setObjectName("importLayers");
    layers_->setRootIsDecorated(false);
    layers_->setSelectionMode(QAbstractItemView::NoSelection);
    layers_->setHeaderLabels({tr("Layer"), tr("Holds"), tr("Role"), tr("Markers"), tr("Why that was guessed")});

    if (!source_->levels().empty()) {
        addLevelChoice();
    }
    fields().addWidget(layers_, 1);
    auto* options = new QGridLayout;
    options->addWidget(new QLabel(tr("A tile is")), 0, 0);
    options->addWidget(cellSize_, 0, 1);
    options->setColumnStretch(2, 1);
    options->addWidget(markers_, 0, 3);
    options->addWidget(solidVoid_, 1, 3);
    fields().addLayout(options);

    connect(cellSize_, &QDoubleSpinBox::valueChanged, this, &ImportDialog::convert);
    connect(markers_, &QCheckBox::toggled, this, &ImportDialog::convert);
    connect(solidVoid_, &QCheckBox::toggled, this, &ImportDialog::convert);
    connect(layers_, &QTreeWidget::itemChanged, this, &ImportDialog::convert);
    showLayers();
}

void ImportDialog::addLevelChoice() {
    QComboBox* choice = makeChoice("importLevel");
    for (const std::string& name : source_->levels()) {
        choice->addItem(toQt(name));
    }
    level_ = source_->levels()[source_->level()];
    auto* form = new QFormLayout;
    form->addRow(tr("&Level"), choice);
    fields().addLayout(form);
    connect(choice, &QComboBox::currentIndexChanged, this,
            [this, names = source_->levels()](int index) { loadLevel(names[index]); });
}

void ImportDialog::loadLevel(const std::string& name) {
    level_ = name;
    const auto load = [file = path(), name] {
        Diagnostics warnings;
        auto source = TiledMap::load(file, warnings, name);
        return std::pair(std::move(source), std::move(warnings));
    };
    loading_.start(load, [this](const auto& loaded) {
        const auto& [source, warnings] = loaded;
        if (!source) {
            preview([errors = source.error()](Diagnostics&, ImportReport&) -> Result<Map> { return Errors(errors); });
            return;
        }
        source_ = *source;
        warnings_ = warnings;
        showLayers();
    });
}

void ImportDialog::showLayers() {
    const QSignalBlocker quietList(layers_);
    const QSignalBlocker quietVoid(solidVoid_);
    solidVoid_->setChecked(source_->guesses().isVoidSolid);
    layers_->clear();
    roles_.clear();
    for (const TiledLayer& layer : source_->layers()) {
        const QString holds = layer.holdsObjects ? tr("%Ln object(s)", nullptr, static_cast<int>(layer.count))
                                                 : tr("%Ln tile(s)", nullptr, static_cast<int>(layer.count));
        auto* row = new QTreeWidgetItem(layers_, {toQt(layer.name), holds, {}, {}, toQt(layer.reason)});
        row->setToolTip(LayerName, plainTooltip(row->text(LayerName)));
        row->setToolTip(LayerReason, plainTooltip(row->text(LayerReason)));
        if (layer.markers > 0) {
            row->setText(LayerMarkers, QLocale().toString(static_cast<qulonglong>(layer.markers)));
            row->setCheckState(LayerMarkers, Qt::Checked);
        }
        auto* role = new QComboBox;
        role->setObjectName("layerRole");
        role->setAccessibleName(row->text(LayerName));
        role->addItems({tr("Ignored"), tr("All solid"), tr("Solid if marked"), tr("Walkable")});
        role->setToolTip(tr("Marked: by a property, a collision shape, a name or a class.\nWalkable: all that it does "
                            "not cover is solid."));
        role->setCurrentIndex(static_cast<int>(layer.guess));
        connect(role, &QComboBox::currentIndexChanged, this, &ImportDialog::convert);
        layers_->setItemWidget(row, LayerRoleChoice, role);
        roles_ << role;
    }
    for (const LayerColumn column : {LayerName, LayerHolds, LayerMarkers}) {
        layers_->resizeColumnToContents(column);
    }
    layers_->setColumnWidth(LayerName, std::min(layers_->columnWidth(LayerName), 170));
    layers_->setColumnWidth(LayerRoleChoice, roles_.empty() ? 0 : roles_.front()->sizeHint().width());
    convert();
}

TiledChoices ImportDialog::choices() const {
    TiledChoices chosen{
        .cellSize = cellSize_->value(), .markers = markers_->isChecked(), .isVoidSolid = solidVoid_->isChecked()};
    for (int row = 0; row < roles_.size(); ++row) {
        chosen.roles.push_back(static_cast<LayerRole>(roles_[row]->currentIndex()));
        if (source_->layers()[row].markers > 0 && layers_->topLevelItem(row)->checkState(LayerMarkers) != Qt::Checked) {
            chosen.withoutMarkers.insert(row);
        }
    }
    return chosen;
}

void ImportDialog::convert() {
    preview([map = source_, chosen = choices(), ofReading = warnings_](Diagnostics& warnings, ImportReport& report) {
        warnings = ofReading;
        return map->convert(chosen, warnings, &report);
    });
}

MapLoader ImportDialog::importer() const {
    return [file = path(), level = level_, layers = source_->layers(),
            chosen = choices()](Diagnostics& warnings, const std::stop_token& stop) -> Result<Map> {
        const auto source = TiledMap::load(file, warnings, level);
        RETURN_IF_FAILED(source);
        if (stop.stop_requested()) {
            return cancelled();
        }
        TiledChoices now = chosen;
        now.roles.clear();
        now.withoutMarkers.clear();
        std::vector<bool> used(layers.size());
        for (const TiledLayer& layer : (*source)->layers()) {
            std::size_t old = 0;
            while (old < layers.size() && (used[old] || layers[old].name != layer.name)) {
                ++old;
            }
            if (chosen.withoutMarkers.contains(old)) {
                now.withoutMarkers.insert(now.roles.size());
            }
            now.roles.push_back(old < layers.size() ? chosen.roles[old] : layer.guess);
            if (old < layers.size()) {
                used[old] = true;
            }
        }
        return (*source)->convert(now, warnings);
    };
}

} // namespace botscope
