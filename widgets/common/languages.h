// The window's language. Files and the command line never follow it.
#pragma once

#include <QObject>
#include <QString>
#include <QStringList>

#include <memory>

namespace botscope {

/// "en", "de" and so on.
QStringList languages();
/// In that language itself.
QString nameOfLanguage(const QString& code);

/// What the user has chosen; empty for the system's.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// For the windows that are made while the result lives. Numbers follow it too. Empty takes the first of the system's
/// languages that there is, and the system's numbers.
[[nodiscard]] std::unique_ptr<QObject> installLanguage(const QString& code);

} // namespace botscope
