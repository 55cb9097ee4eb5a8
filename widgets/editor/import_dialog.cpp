#include "widgets/editor/import_dialog.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace botscope {

ImportDialog::ImportDialog(Path path, std::shared_ptr<const TiledMap> source, Diagnostics warnings, QWidget* parent)
    : QDialog(parent),
      path_(std::move(path)),
      source_(std::move(source)),
      warnings_(std::move(warnings)),
      cellSize_(makeNumberField("importCellSize", {0.05, 100, 0.5}, tr(" m"))),
      markers_(new QCheckBox(tr("Named objects become spawns, items and enemies"))),
      preview_(new MapPreview) {
    setWindowTitle(tr("Import %1").arg(displayPath(path_.filename())));
    cellSize_->setValue(TiledChoices().cellSize);
    markers_->setObjectName("importMarkers");
    markers_->setChecked(TiledChoices().markers);
    auto* report = new QPlainTextEdit;
    report->setObjectName("importReport");
    report->setReadOnly(true);
    report->setFixedHeight(5 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* options = new QHBoxLayout;
    options->addWidget(new QLabel(tr("A tile is")));
    options->addWidget(cellSize_);
    options->addStretch();
    options->addWidget(markers_);
    auto* layout = new QGridLayout(this);
    layout->addWidget(
        makeNote("importIntroduction",
                 tr("A Tiled map does not say what is solid. These are guesses: check them in the picture.")),
        0, 0, 1, 2);
    layout->addWidget(makeLayerList(), 1, 0);
    layout->addLayout(options, 2, 0);
    layout->addWidget(report, 3, 0);
    layout->addWidget(preview_, 1, 1, 3, 1);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 3);
    resize(1060, 540);

    const auto convert = [this] {
        preview_->load([map = source_, chosen = choices()](Diagnostics& own, const std::stop_token&) {
            return map->convert(chosen, own);
        });
    };
    for (const QComboBox* role : std::as_const(roles_)) {
        connect(role, &QComboBox::currentIndexChanged, this, convert);
    }
    connect(cellSize_, &QDoubleSpinBox::valueChanged, this, convert);
    connect(markers_, &QCheckBox::toggled, this, convert);
    connect(preview_, &MapPreview::changed, this, [this, report, buttons] {
        Diagnostics all = preview_->problems();
        append(all, warnings_);
        for (Diagnostic& problem : all) {
            if (problem.file == toUtf8(path_)) {
                problem.file = "";
            }
        }
        report->setPlainText((preview_->summary() + u'\n' + toQt(all)).trimmed());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(preview_->busy() || !hasErrors(preview_->problems()));
    });
    convert();
}

QWidget* ImportDialog::makeLayerList() {
    auto* list = new QTreeWidget;
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHeaderLabels({tr("Layer"), tr("Holds"), tr("Role"), tr("Why that was guessed")});
    for (const TiledLayer& layer : source_->layers()) {
        const QString holds = layer.holdsObjects ? tr("%Ln object(s)", nullptr, static_cast<int>(layer.count))
                                                 : tr("%Ln tile(s)", nullptr, static_cast<int>(layer.count));
        auto* row = new QTreeWidgetItem(list, {toQt(layer.name), holds, {}, toQt(layer.reason)});
        row->setToolTip(0, plainTooltip(row->text(0)));
        row->setToolTip(3, plainTooltip(row->text(3)));
        auto* role = new QComboBox;
        role->setObjectName("layerRole");
        role->setAccessibleName(row->text(0));
        role->addItems({tr("Ignored"), tr("All solid"), tr("Solid if marked"), tr("Walkable")});
        role->setToolTip(tr("Marked: by a property, a collision shape, a name or a class.\nWalkable: all that it does "
                            "not cover is solid."));
        role->setCurrentIndex(static_cast<int>(layer.guess));
        list->setItemWidget(row, 2, role);
        roles_ << role;
    }
    list->resizeColumnToContents(0);
    list->setColumnWidth(0, std::min(list->columnWidth(0), 170));
    list->resizeColumnToContents(1);
    list->setColumnWidth(2, roles_.empty() ? 0 : roles_.front()->sizeHint().width());
    return list;
}

TiledChoices ImportDialog::choices() const {
    TiledChoices chosen{.cellSize = cellSize_->value(), .markers = markers_->isChecked()};
    chosen.roles.reserve(roles_.size());
    for (const QComboBox* role : roles_) {
        chosen.roles.push_back(static_cast<LayerRole>(role->currentIndex()));
    }
    return chosen;
}

MapLoader ImportDialog::importer() const {
    return [path = path_, layers = source_->layers(), chosen = choices()](Diagnostics& warnings,
                                                                          const std::stop_token& stop) -> Result<Map> {
        const auto source = TiledMap::load(path, warnings);
        RETURN_IF_FAILED(source);
        if (stop.stop_requested()) {
            return cancelled();
        }
        TiledChoices now = chosen;
        now.roles.clear();
        std::vector<bool> used(layers.size());
        for (const TiledLayer& layer : (*source)->layers()) {
            std::size_t old = 0;
            while (old < layers.size() && (used[old] || layers[old].name != layer.name)) {
                ++old;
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
