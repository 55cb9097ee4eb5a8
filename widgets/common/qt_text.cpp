#include "widgets/common/qt_text.h"

#include "core/base/printable.h"
#include "core/geometry/vec2.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace botscope {

std::string WindowLanguage::translate(const std::string& pattern) const {
    return QCoreApplication::translate("Message", pattern.c_str()).toStdString();
}

std::string WindowLanguage::localiseNumber(const std::string& digits) const {
    return toQt(digits).replace(u'.', QLocale().decimalPoint()).toStdString();
}

QString toQt(std::string_view text) {
    return toQtExactly(printable(text));
}

QString toQtExactly(std::string_view text) {
    return QString::fromUtf8(text);
}

QString exactPath(const Path& path) {
    return toQtExactly(toUtf8(path));
}

QString toQt(const Message& message) {
    return toQt(message.text(WindowLanguage()));
}

QString toQt(const Diagnostics& diagnostics) {
    constexpr std::size_t mostShown = 8;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(diagnostics.size(), mostShown); ++i) {
        lines << toQt(diagnostics[i].message());
    }
    if (diagnostics.size() > mostShown) {
        lines << QCoreApplication::translate("Diagnostics", "and %n more", nullptr,
                                             static_cast<int>(diagnostics.size() - mostShown));
    }
    return lines.join(u'\n');
}

QString displayPath(const Path& path) {
    return toQt(printableName(toUtf8(path)));
}

Path toPath(const QString& text) {
    return pathFromUtf8(text.toStdString());
}

QString shortNumber(double value) {
    return toQt(Message::number(rounded(value, hundredths)));
}

QString clockTime(double seconds) {
    constexpr qint64 hundredthsPerMinute = 6000;
    const qint64 all = qRound64(seconds * hundredths);
    const QString rest = QLocale().toString(static_cast<double>(all % hundredthsPerMinute) / hundredths, 'f', 2);
    return u"%1:%2"_s.arg(all / hundredthsPerMinute).arg(rest, 5, u'0');
}

QString plainTooltip(const QString& text) {
    return text.isEmpty() ? text : u"<qt>%1</qt>"_s.arg(text.toHtmlEscaped().replace(u'\n', u"<br>"_s));
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace botscope
