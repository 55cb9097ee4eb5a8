// Shows which pixels of an image or a ROS map become walls, and lets the user set the scale of a plain image.
#pragma once

#include "core/map_io/map_file.h"
#include "widgets/editor/preview_dialog.h"

namespace botscope {

class ImageDialog : public PreviewDialog {
    Q_OBJECT

public:
    ImageDialog(Path path, bool isRosMap, QWidget* parent);

    MapLoader importer() const override;

private:
    void addChoices();
    void convert();

    ImportOptions options_;
};

} // namespace botscope
