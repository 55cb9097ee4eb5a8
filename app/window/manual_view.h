// Shows a page of the manual.
#pragma once

#include <QImage>
#include <QTextBrowser>

namespace botscope {

/// It leaves the screenshots out: they are wider than it is, and the window itself stands beside it.
class ManualView : public QTextBrowser {
public:
    ManualView(const char* name, const QString& title, QWidget* parent = nullptr) : QTextBrowser(parent) {
        setObjectName(QLatin1StringView(name));
        setWindowTitle(title);
        setAccessibleName(title);
        setOpenExternalLinks(true);
    }

    /// "docs/tutorial.md".
    static QUrl addressOf(const QString& page) { return {QStringLiteral("qrc:/manual/") + page}; }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage nothing(1, 1, QImage::Format_ARGB32);
        nothing.fill(Qt::transparent);
        return nothing;
    }
};

} // namespace botscope
