#include "widgets/tree_editor/type_names.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

struct TypeText {
    Q_DECLARE_TR_FUNCTIONS(TypeText)
};

/// Where several have one word, the first is the one that is written.
std::vector<std::pair<std::string_view, QString>> wordsForTypes() {
    const QString text = TypeText::tr("text", "a type");
    const QString number = TypeText::tr("number", "a type");
    const QString whole = TypeText::tr("whole number");
    return {{"std::string", text},
            {"string", text},
            {"double", number},
            {"float", number},
            {"int", whole},
            {"unsigned", whole},
            {"unsigned int", whole},
            {"bool", TypeText::tr("true or false")},
            {"Point", TypeText::tr("point", "a type")}};
}

} // namespace

QString plainTypeName(std::string_view written) {
    for (const auto& [type, word] : wordsForTypes()) {
        if (type == written) {
            return word;
        }
    }
    return toQt(written).replace(u"std::string"_s, plainTypeName("std::string")).remove(u"std::"_s);
}

std::string writtenTypeName(const QString& plain) {
    for (const auto& [type, word] : wordsForTypes()) {
        if (word == plain.trimmed()) {
            return std::string(type);
        }
    }
    return plain.toStdString();
}

} // namespace botscope
