// Brings core's texts, messages and paths into Qt, translated and with the locale's numbers.
#pragma once

#include "core/base/files.h"
#include "core/base/tick.h"

#include <QString>

namespace botscope {

class WindowLanguage : public Language {
public:
    std::string translate(const std::string& pattern) const override;
    std::string localiseNumber(const std::string& digits) const override;
};

/// For showing: control characters, and marks that would turn other text round, are spelled out.
QString toQt(std::string_view text);
QString toQt(const Message& message);
/// One line each; a long list is cut short.
QString toQt(const Diagnostics& diagnostics);
QString displayPath(const Path& path);

/// For what is edited, copied or looked up, and so must come back as it was.
QString toQtExactly(std::string_view text);
QString exactPath(const Path& path);
Path toPath(const QString& text);

/// With a capital first letter.
QString capitalised(QString text);
/// Rounded to hundredths, without trailing zeros.
QString shortNumber(double value);
/// "1:05.25".
QString clockTime(double seconds);
/// Qt guesses whether a tooltip is rich text. This makes sure that a user's text shows as it was typed.
QString plainTooltip(const QString& text);

} // namespace botscope
