#include "widgets/exporting/html_page.h"

#include "widgets/common/qt_text.h"

#include <QBuffer>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr auto styleSheet = R"css(
body { font: 15px/1.45 system-ui, sans-serif; color: #1f2630; background: #fff; max-width: 1100px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
h2 { margin-top: 1.8em; border-bottom: 1px solid #d5d9e0 }
img { display: block; max-width: 100%; height: auto; border: 1px solid #d5d9e0 }
table.figures { border-collapse: collapse; margin: 1em 0 }
table.figures th, table.figures td { text-align: left; vertical-align: top; padding: 4px 18px 4px 0; border-bottom: 1px solid #e4e7ec; overflow-wrap: break-word }
td { vertical-align: top }
pre { background: #f2f3f6; padding: 10px; overflow-x: auto }
.beside { display: flex; flex-wrap: wrap; gap: 1.2em; align-items: flex-start; break-inside: avoid }
.beside > div { flex: 1 1 360px; min-width: 0 }
)css";

QString element(QLatin1StringView tag, const QString& text) {
    return u'<' + tag + u'>' + text.toHtmlEscaped() + u"</"_s + tag + u'>';
}

QString rowOf(QLatin1StringView tag, const QStringList& cells) {
    QString row = u"<tr>"_s;
    for (const QString& cell : cells) {
        row += element(tag, cell);
    }
    return row + u"</tr>\n"_s;
}

} // namespace

void HtmlPage::addElement(QLatin1StringView tag, const QString& text) {
    body_ += element(tag, text) + u'\n';
}

void HtmlPage::addTitle(const QString& text) {
    title_ = text;
    addElement("h1"_L1, text);
}

void HtmlPage::addHeading(const QString& text) {
    addElement("h2"_L1, text);
}

void HtmlPage::addSubheading(const QString& text) {
    addElement("h3"_L1, text);
}

void HtmlPage::addParagraph(const QString& text) {
    if (!text.isEmpty()) {
        addElement("p"_L1, text);
    }
}

void HtmlPage::addTable(const TextTable& table) {
    body_ += u"<table class=\"figures\">\n"_s + rowOf("th"_L1, table.headings);
    for (const QStringList& row : table.rows) {
        body_ += rowOf("td"_L1, row);
    }
    body_ += u"</table>\n"_s;
}

void HtmlPage::addPicture(const Drawing& drawing) {
    // Twice the pixels keep it sharp on a dense screen. A very large picture is shrunk to the page anyway.
    constexpr int longestDoubled = 1600;
    const int density = std::max(drawing.size.width(), drawing.size.height()) <= longestDoubled ? 2 : 1;
    const auto image = toImage(fitted(drawing, drawing.size * density));
    if (!image) {
        addParagraph(tr("This picture could not be made: %1").arg(toQt(image.error())));
        return;
    }
    QBuffer png;
    image->save(&png, "PNG");
    body_ += u"<img width=\"%1\" alt=\"%2\" src=\"data:image/png;base64,%3\">\n"_s.arg(
        QString::number(drawing.size.width()), drawing.title.toHtmlEscaped(),
        QString::fromLatin1(png.data().toBase64()));
}

void HtmlPage::addMarkup(const QString& html, const std::optional<Drawing>& picture) {
    body_ += u"<div class=\"beside\">\n"_s;
    if (picture) {
        addPicture(*picture);
    }
    body_ += u"<div>"_s + html + u"</div></div>\n"_s;
}

void HtmlPage::addReproduction(const Reproduction& reproduction) {
    if (!reproduction.inputs().empty()) {
        addParagraph(tr("Save these files into one folder, under these names, and run the commands there."));
        body_ += u"<ul>\n"_s;
        for (const Reproduction::Input& input : reproduction.inputs()) {
            const QString bytes = QString::fromLatin1(QByteArray::fromStdString(input.text).toBase64());
            body_ += u"<li><a download=\"%1\" href=\"data:application/octet-stream;base64,%2\">%1</a></li>\n"_s.arg(
                toQt(input.name).toHtmlEscaped(), bytes);
        }
        body_ += u"</ul>\n"_s;
    }
    QStringList lines;
    for (const std::string& command : reproduction.commands()) {
        lines << toQt(command);
    }
    addElement("pre"_L1, lines.join(u'\n'));
    for (const std::string& plugin : reproduction.plugins()) {
        addParagraph(
            tr("The trees use the plugin “%1”, which is not in this report. Add it to each command with --plugin FILE.")
                .arg(toQt(plugin)));
    }
}

std::string HtmlPage::bytes() const {
    const QString head = uR"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
%2
<style>%3</style>
</head>
<body>
)"_s.arg(tr("en", "the code of the language"), element("title"_L1, title_), QString::fromLatin1(styleSheet));
    return QString(head + body_ + u"</body>\n</html>\n"_s).toStdString();
}

} // namespace botscope
