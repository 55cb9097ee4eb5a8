#include "widgets/session/reference_picture.h"

#include "core/map_io/image_path.h"
#include "widgets/common/qt_text.h"

#include <QImageReader>

namespace botscope {
namespace {

Errors unreadable(const Path& file, const QImageReader& reader) {
    return failIn(file, Message::tr("it cannot be read as an image: %1").arg(reader.errorString().toStdString()));
}

Result<QList<QImage>> readLevels(const Path& file) {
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

} // namespace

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

ReferencePicture::ReferencePicture(MapDocument& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::replaced, this, &ReferencePicture::reload);
    connect(&document, &Document::edited, this, [this] {
        if (document_.map()->backdrop.value_or(ReferenceImage()).file != file_) {
            reload();
        }
    });
}

void ReferencePicture::reload() {
    reading_.cancel();
    file_ = document_.map()->backdrop.value_or(ReferenceImage()).file;
    levels_.clear();
    warnings_ = checkImagePath(*document_.map());
    if (!file_.empty() && warnings_.empty()) {
        reading_.start(
            [file = pathFromUtf8(file_)] { return readLevels(file); },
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
