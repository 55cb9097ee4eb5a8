// Reads an image that lies beneath the world in the background: the map's reference image, or a log's backdrop.
#pragma once

#include "core/base/files.h"
#include "widgets/common/background_task.h"

#include <QImage>

namespace botscope {

constexpr int largestReferenceSide = 8192;

/// The image's size in pixels, from its header alone. It fails for one that is past the limit, or is no image.
Result<QSize> sizeOfReferenceImage(const Path& file);

/// The image, and then copies of it that are each half as large.
Result<QList<QImage>> readImageLevels(const Path& file);

class ReferencePicture : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Reads the file, unless it is the one on show. An empty name shows nothing.
    void show(const std::string& file);

    /// As `readImageLevels` gives them. Empty if there is none, or not yet.
    const QList<QImage>& levels() const { return levels_; }
    /// Why it is not shown.
    const Diagnostics& warnings() const { return warnings_; }
    bool busy() const { return reading_.busy(); }
    /// Reads the file again, which may have changed or come back.
    void reload();

Q_SIGNALS:
    void changed();

private:
    std::string file_;
    QList<QImage> levels_;
    Diagnostics warnings_;
    BackgroundTask reading_;
};

} // namespace botscope
