// Shows what was guessed to be solid in a map of Tiled or LDtk, and lets the user overrule it.
#pragma once

#include "core/map_io/tiled/tiled_import.h"
#include "widgets/editor/preview_dialog.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QTreeWidget;

namespace botscope {

class ImportDialog : public PreviewDialog {
    Q_OBJECT

public:
    /// `warnings` are those of reading the file.
    ImportDialog(Path path, std::shared_ptr<const TiledMap> source, Diagnostics warnings, QWidget* parent);

    /// Layers that the file has gained by the time that it is read get their guessed roles.
    MapLoader importer() const override;

private:
    void addLevelChoice();
    void loadLevel(const std::string& name);
    void showLayers();
    TiledChoices choices() const;
    void convert();

    std::shared_ptr<const TiledMap> source_;
    Diagnostics warnings_;
    /// The level that the user has chosen, which may still be loading. Empty for a map of Tiled.
    std::string level_;
    QTreeWidget* layers_;
    QList<QComboBox*> roles_;
    QDoubleSpinBox* cellSize_;
    QCheckBox* markers_;
    QCheckBox* solidVoid_;
    BackgroundTask loading_;
};

} // namespace botscope
