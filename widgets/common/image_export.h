// Saves a drawing as PNG, SVG or PDF, by the file's extension.
#pragma once

#include "core/base/files.h"
#include "widgets/common/theme.h"

#include <QImage>
#include <QSize>
#include <QString>

class QPainter;

namespace botscope {

constexpr int smallestImageSide = 16;
constexpr int largestImageSide = 16'384;

struct Drawing {
    QString title;
    QSize size;
    /// Draws into the rectangle from (0, 0) to the size.
    std::function<void(QPainter&)> paint;
};

Result<void> checkImageSize(QSize pixels);

/// Magnified or shrunk to another size, texts and lines with it. It keeps its shape.
Drawing fitted(Drawing drawing, QSize size);

/// As wide as both together.
Drawing sideBySide(Drawing left, Drawing right);

/// What `withCaption` adds to a drawing's height.
constexpr int captionHeight = 72;
/// With a band of text below it. What does not fit there is cut.
Drawing withCaption(Drawing drawing, const QString& caption, const Colours& colours);

Result<QImage> toImage(const Drawing& drawing);

/// A failure leaves an old file as it was.
Result<void> exportDrawing(const Drawing& drawing, const Path& path);

} // namespace botscope
