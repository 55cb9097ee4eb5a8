#include "widgets/common/image_export.h"

#include "core/base/output_files.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

/// At this resolution a font's points come out as large as on a screen.
constexpr int dotsPerInch = 96;

bool paintOn(QPaintDevice& device, const Drawing& drawing) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    drawing.paint(painter);
    return painter.end();
}

bool writePng(const Drawing& drawing, QBuffer& out) {
    return toImage(drawing).value_or(QImage()).save(&out, "PNG");
}

bool writeSvg(const Drawing& drawing, QBuffer& out) {
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setResolution(dotsPerInch);
    svg.setSize(drawing.size);
    svg.setViewBox(QRect({}, drawing.size));
    svg.setTitle(drawing.title.toHtmlEscaped()); // Qt 6.4 writes the title as it is given.
    svg.setDescription(u"Botscope"_s);
    return paintOn(svg, drawing);
}

bool writePdf(const Drawing& drawing, QBuffer& out) {
    QPdfWriter pdf(&out);
    pdf.setTitle(drawing.title);
    pdf.setCreator(u"Botscope"_s);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(drawing.size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    return paintOn(pdf, drawing);
}

Errors outOfMemory() {
    return fail(Message::tr("there is not enough memory for an image of this size"));
}

Result<QByteArray> render(const Drawing& drawing, const std::string& extension) {
    if (const auto sized = checkImageSize(drawing.size); !sized) {
        return fail(sized);
    }
    constexpr std::array writers{std::pair{".png", &writePng}, std::pair{".svg", &writeSvg},
                                 std::pair{".pdf", &writePdf}};
    for (const auto& [known, write] : writers) {
        if (extension != known) {
            continue;
        }
        QBuffer out;
        if (!out.open(QIODevice::WriteOnly) || !write(drawing, out)) {
            return outOfMemory();
        }
        return out.data();
    }
    return fail(Message::tr("the name of an image must end in .png, .svg or .pdf"));
}

void paintWithin(QPainter& painter, QPoint corner, const Drawing& drawing) {
    painter.save();
    painter.translate(corner);
    painter.setClipRect(QRect({}, drawing.size), Qt::IntersectClip);
    drawing.paint(painter);
    painter.restore();
}

} // namespace

Result<void> checkImageSize(QSize pixels) {
    if (std::min(pixels.width(), pixels.height()) < smallestImageSide ||
        std::max(pixels.width(), pixels.height()) > largestImageSide) {
        return fail(Message::tr("an image's sides are from %1 to %2 pixels, not %3 by %4")
                        .arg(smallestImageSide)
                        .arg(largestImageSide)
                        .arg(pixels.width())
                        .arg(pixels.height()));
    }
    return {};
}

Drawing sideBySide(Drawing left, Drawing right) {
    const QString title = left.title;
    const QSize size(left.size.width() + right.size.width(), std::max(left.size.height(), right.size.height()));
    return {title, size, [left = std::move(left), right = std::move(right), size](QPainter& painter) {
                paintWithin(painter, {}, left);
                paintWithin(painter, {left.size.width(), 0}, right);
                painter.fillRect(left.size.width() - 1, 0, 2, size.height(), Qt::gray);
            }};
}

Drawing withCaption(Drawing drawing, const QString& caption, const Colours& colours) {
    const QString title = drawing.title;
    const QRect band(0, drawing.size.height(), drawing.size.width(), captionHeight);
    return {title, drawing.size + QSize(0, captionHeight),
            [above = std::move(drawing), caption, colours, band](QPainter& painter) {
                constexpr int letterPixels = 13;
                constexpr int mostLetters = 1000;
                paintWithin(painter, {}, above);
                painter.fillRect(band, colours.paper);
                painter.fillRect(band.left(), band.top(), band.width(), 1, colours.faint);
                QFont font = painter.font();
                font.setPixelSize(letterPixels);
                painter.setFont(font);
                const QRect room = band.adjusted(8, 4, -8, -2);
                QString text = caption.left(mostLetters);
                while (painter.boundingRect(room, Qt::TextWordWrap, text).height() > room.height() &&
                       text.contains(u' ')) {
                    text = text.left(text.lastIndexOf(u' ')) + u'…';
                }
                painter.setPen(colours.text);
                painter.drawText(room, Qt::TextWordWrap, text);
            }};
}

Drawing fitted(Drawing drawing, QSize size) {
    if (size == drawing.size) {
        return drawing;
    }
    const QString title = drawing.title;
    return {title, size, [inner = std::move(drawing), size](QPainter& painter) {
                // Within a pixel or two it is the same shape, and stretching avoids a seam at the edge.
                const QSizeF kept = QSizeF(inner.size).scaled(size, Qt::KeepAspectRatio);
                const QSizeF spare = QSizeF(size) - kept;
                const QSizeF used = spare.width() + spare.height() < size.width() / 100.0 ? QSizeF(size) : kept;
                painter.fillRect(QRect({}, size), Qt::white);
                painter.translate((size.width() - used.width()) / 2, (size.height() - used.height()) / 2);
                painter.scale(used.width() / inner.size.width(), used.height() / inner.size.height());
                inner.paint(painter);
            }};
}

Result<QImage> toImage(const Drawing& drawing) {
    if (const auto sized = checkImageSize(drawing.size); !sized) {
        return fail(sized);
    }
    QImage image(drawing.size, QImage::Format_RGB32);
    // A new image takes the screen's resolution, by which the size of its texts would vary.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    if (image.isNull() || !paintOn(image, drawing)) {
        return outOfMemory();
    }
    return image;
}

Result<void> exportDrawing(const Drawing& drawing, const Path& path) {
    const auto bytes = render(drawing, extensionOf(path));
    if (!bytes) {
        return Errors(inFile(bytes.error(), toUtf8(path)));
    }
    return writeAtomically(path, std::string_view(bytes->constData(), bytes->size()));
}

} // namespace botscope
