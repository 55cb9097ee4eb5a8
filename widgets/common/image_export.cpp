#include "widgets/common/image_export.h"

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
    QImage image(drawing.size * drawing.density, QImage::Format_RGB32);
    image.setDevicePixelRatio(drawing.density);
    return !image.isNull() && paintOn(image, drawing) && image.save(&out, "PNG");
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

Result<QByteArray> render(const Drawing& drawing, const std::string& extension) {
    const QSize pixels = drawing.size * drawing.density;
    if (std::min(pixels.width(), pixels.height()) < smallestImageSide ||
        std::max(pixels.width(), pixels.height()) > largestImageSide) {
        return fail(Message::tr("an image's sides are from %1 to %2 pixels, not %3 by %4")
                        .arg(smallestImageSide)
                        .arg(largestImageSide)
                        .arg(pixels.width())
                        .arg(pixels.height()));
    }
    constexpr std::array writers{std::pair{".png", &writePng}, std::pair{".svg", &writeSvg},
                                 std::pair{".pdf", &writePdf}};
    for (const auto& [known, write] : writers) {
        if (extension != known) {
            continue;
        }
        QBuffer out;
        if (!out.open(QIODevice::WriteOnly) || !write(drawing, out)) {
            return fail(Message::tr("there is not enough memory for an image of this size"));
        }
        return out.data();
    }
    return fail(Message::tr("the name of an image must end in .png, .svg or .pdf"));
}

} // namespace

Result<void> exportDrawing(const Drawing& drawing, const Path& path) {
    const auto bytes = render(drawing, extensionOf(path));
    if (!bytes) {
        return Errors(inFile(bytes.error(), toUtf8(path)));
    }
    return writeAtomically(path, std::string_view(bytes->constData(), bytes->size()));
}

} // namespace botscope
