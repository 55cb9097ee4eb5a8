#include "widgets/common/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

constexpr auto languageKey = "window/language";

/// Botscope's texts stand in one context, so that each is translated once, whichever class or layer uses it.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* meaning, int count) const override {
        const bool ofQt = context != nullptr && context[0] == 'Q';
        return ofQt ? QString() : QTranslator::translate("Botscope", text, meaning, count);
    }
};

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (QString code = wanted.section(u'-', 0, 0); languages().contains(code)) {
            return code;
        }
    }
    return u"en"_s;
}

} // namespace

QStringList languages() {
    QStringList codes = QDir(u":/translations"_s).entryList({u"botscope_*.qm"_s});
    return codes.replaceInStrings(u"botscope_"_s, QString()).replaceInStrings(u".qm"_s, QString());
}

QString nameOfLanguage(const QString& code) {
    // Qt adds the country to some: "American English", "español de España".
    QString name = code == u"en"_s ? u"English"_s : QLocale(code).nativeLanguageName().section(u' ', 0, 0);
    return name.replace(0, 1, name.front().toUpper());
}

QString chosenLanguage() {
    const QString code = QSettings().value(languageKey).toString();
    return languages().contains(code) ? code : QString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

std::unique_ptr<QObject> installLanguage(const QString& code) {
    const QString language = code.isEmpty() ? systemLanguage() : code;
    auto owner = std::make_unique<QObject>();
    // Someone in Switzerland who chooses German keeps the numbers of Switzerland.
    if (!code.isEmpty() && QLocale().language() != QLocale(code).language()) {
        QObject::connect(owner.get(), &QObject::destroyed, [before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(code));
    }
    const auto install = [](QTranslator* translator, const QString& file, const QString& folder) {
        if (translator->load(file, folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    install(new QTranslator(owner.get()), u"qtbase_"_s + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(new Catalogue(owner.get()), u"botscope_"_s + language, u":/translations"_s);
    return owner;
}

} // namespace botscope
