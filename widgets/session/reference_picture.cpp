#include "widgets/session/reference_picture.h"

#include "core/map_io/image_path.h"
#include "widgets/common/qt_text.h"

#include <QImageReader>

namespace botscope {
namespace {

Errors unreadable(const Path& file, const QImageReader& reader) {
    return failIn(file, Message::tr("it cannot be read as an image: %1").arg(reader.errorString().toStdString()));
}

} // namespace

Result<QList<QImage>> readImageLevels(const Path& file) {
    constexpr int smallestHalved = 1024;
    RETURN_IF_FAILED(sizeOfReferenceImage(file));
    QImageReader reader(exactPath(file));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    QList<QImage> levels{reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied)};
    if (levels.front().isNull()) {
        return unreadable(file, reader);
    }
    while (std::max(levels.back().width(), levels.back().height()) > smallestHalved) {
        levels << levels.back().scaled((levels.back().size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                       Qt::SmoothTransformation);
    }
    return levels;
}

Result<QSize> sizeOfReferenceImage(const Path& file) {
    if (isStream(file)) {
        return failIn(file, Message::tr("a reference image must be an ordinary file"));
    }
    QImageReader reader(exactPath(file));
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    if (size.isEmpty()) {
        return unreadable(file, reader);
    }
    if (std::max(size.width(), size.height()) > largestReferenceSide) {
        return failIn(
            file, Message::tr("it has %1 by %2 pixels, but a reference image may have %3 along each side; shrink it")
                      .arg(size.width())
                      .arg(size.height())
                      .arg(largestReferenceSide));
    }
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed() : size;
}

void ReferencePicture::show(const std::string& file) {
    if (std::exchange(file_, file) != file) {
        reload();
    }
}

void ReferencePicture::reload() {
    reading_.cancel();
    levels_.clear();
    warnings_ = file_.empty() ? Diagnostics() : checkImagePath({.backdrop = ReferenceImage{file_}});
    if (!file_.empty() && warnings_.empty()) {
        reading_.start(
            [file = pathFromUtf8(file_)] { return readImageLevels(file); },
            [this](const Result<QList<QImage>>& levels) {
                if (levels) {
                    levels_ = *levels;
                } else {
                    warnings_ = {warning(
                        Message::tr("the reference image is not shown: %1").arg(levels.error().front().message()))};
                }
                Q_EMIT changed();
            });
    }
    Q_EMIT changed();
}

} // namespace botscope
