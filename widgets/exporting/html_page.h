// A report as one HTML file. It has no script, and its pictures and files are inside it.
#pragma once

#include "core/run/reproduction.h"
#include "widgets/common/image_export.h"

#include <QCoreApplication>
#include <QStringList>

namespace botscope {

struct TextTable {
    QStringList headings;
    QList<QStringList> rows;
};

/// All text is escaped, but for that of `addMarkup`.
class HtmlPage {
    Q_DECLARE_TR_FUNCTIONS(HtmlPage)

public:
    void addTitle(const QString& text);
    void addHeading(const QString& text);
    void addSubheading(const QString& text);
    /// Nothing is added for an empty text.
    void addParagraph(const QString& text);
    void addTable(const TextTable& table);
    /// A picture that cannot be drawn is replaced by the reason.
    void addPicture(const Drawing& drawing);
    /// The picture, with HTML beside it. That must hold no text that is not escaped.
    void addMarkup(const QString& html, const std::optional<Drawing>& picture);
    /// The commands, and links that save their files.
    void addReproduction(const Reproduction& reproduction);
    void append(const HtmlPage& rest) { body_ += rest.body_; }

    std::string bytes() const;

private:
    void addElement(QLatin1StringView tag, const QString& text);

    QString title_;
    QString body_;
};

} // namespace botscope
