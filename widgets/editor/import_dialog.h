// Shows what was guessed to be solid in a Tiled map, and lets the user overrule it.
#pragma once

#include "core/map_io/tiled/tiled_import.h"
#include "widgets/editor/map_preview.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace botscope {

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `warnings` are those of reading the file.
    ImportDialog(Path path, std::shared_ptr<const TiledMap> source, Diagnostics warnings, QWidget* parent);

    /// Reads the file with the choices made here. Layers that it has gained by then get their guessed roles.
    MapLoader importer() const;

private:
    QWidget* makeLayerList();
    TiledChoices choices() const;

    Path path_;
    std::shared_ptr<const TiledMap> source_;
    Diagnostics warnings_;
    QList<QComboBox*> roles_;
    QDoubleSpinBox* cellSize_;
    QCheckBox* markers_;
    MapPreview* preview_;
};

} // namespace botscope
