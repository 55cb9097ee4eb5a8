// Shows a page of the manual.
#pragma once

#include <QAbstractTextDocumentLayout>
#include <QImage>
#include <QScrollBar>
#include <QTextBrowser>

#include <optional>

namespace botscope {

/// It leaves the screenshots out: they are wider than it is, and the window itself stands beside it.
class ManualView : public QTextBrowser {
public:
    ManualView(const char* name, const QString& title, QWidget* parent = nullptr) : QTextBrowser(parent) {
        setObjectName(QLatin1StringView(name));
        setWindowTitle(title);
        setAccessibleName(title);
        setOpenExternalLinks(true);
        connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] {
            const QPointF top(0, verticalScrollBar()->sliderPosition());
            place_ = document()->documentLayout()->hitTest(top, Qt::FuzzyHit);
        });
        connect(this, &QTextBrowser::sourceChanged, this, [this] { place_.reset(); });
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

protected:
    void resizeEvent(QResizeEvent* event) override {
        QTextBrowser::resizeEvent(event);
        returnToPlace();
    }

    void showEvent(QShowEvent* event) override {
        QTextBrowser::showEvent(event);
        returnToPlace();
    }

private:
    /// Another width or workspace would otherwise lose the reader's line.
    void returnToPlace() {
        if (place_) {
            QTextCursor cursor(document());
            cursor.setPosition(std::max(0, *place_));
            std::ignore = document()->size(); // Lays all of it out, which sets the scroll bar's range.
            verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(cursor).top());
        }
    }

    /// The position in the text to which the reader last scrolled.
    std::optional<int> place_;
};

} // namespace botscope
