// Reads the map's reference image in the background, whenever the map names another.
#pragma once

#include "widgets/common/background_task.h"
#include "widgets/session/map_document.h"

#include <QImage>

namespace botscope {

constexpr int largestReferenceSide = 8192;

/// The image's size in pixels, from its header alone. It fails for one that is past the limit, or is no image.
Result<QSize> sizeOfReferenceImage(const Path& file);

class ReferencePicture : public QObject {
    Q_OBJECT

public:
    explicit ReferencePicture(MapDocument& document, QObject* parent = nullptr);

    /// The image, and then copies of it that are each half as large. Empty if there is none, or not yet.
    const QList<QImage>& levels() const { return levels_; }
    /// Why it is not shown.
    const Diagnostics& warnings() const { return warnings_; }
    bool busy() const { return reading_.busy(); }
    /// Reads the file again, which may have changed or come back.
    void reload();

Q_SIGNALS:
    void changed();

private:
    MapDocument& document_;
    std::string file_;
    QList<QImage> levels_;
    Diagnostics warnings_;
    BackgroundTask reading_;
};

} // namespace botscope
