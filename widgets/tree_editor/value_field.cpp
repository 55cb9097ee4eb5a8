#include "widgets/tree_editor/value_field.h"

#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QHeaderView>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QTreeView>

namespace botscope {

ValueField::ValueField(bool script, Completions completions, QWidget* parent)
    : QPlainTextEdit(parent),
      script_(script),
      completions_(std::move(completions)),
      words_(new QStandardItemModel(0, 2, this)),
      completer_(new QCompleter(words_, this)) {
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document()->setDocumentMargin(3);
    // Setting the popup takes the focus away, so it cannot wait for the first letter.
    auto* list = new QTreeView;
    completer_->setPopup(list);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->setFilterMode(Qt::MatchContains);
    completer_->setMaxVisibleItems(10);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &ValueField::complete);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ValueField::fitHeight);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!showing_) {
            Q_EMIT typed(value());
        }
    });
    fitHeight();
}

QString ValueField::value() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void ValueField::showValue(const QString& value) {
    if (std::exchange(shown_, value) != value && value != this->value()) {
        const QScopedValueRollback quiet(showing_, true);
        setPlainText(value);
        shown_ = this->value();
    }
}

void ValueField::fitHeight() {
    constexpr int mostLines = 12;
    const int lines = std::clamp(static_cast<int>(document()->size().height()), 1, mostLines);
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 1) + 2 * (frameWidth() + 3) + 1);
}

QTextCursor ValueField::prefix() const {
    QTextCursor cursor = textCursor();
    if (!script_) {
        cursor.select(QTextCursor::Document);
        return cursor;
    }
    const QString text = value();
    int start = cursor.position();
    while (start > 0 && (text[start - 1].isLetterOrNumber() || text[start - 1] == u'_')) {
        --start;
    }
    // A fact of the candidate is completed as one word.
    if (const QLatin1StringView subject("it."); QStringView(text).first(start).endsWith(subject)) {
        start -= static_cast<int>(subject.size());
    }
    cursor.clearSelection();
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    return cursor;
}

void ValueField::offer(bool asked) {
    if (!completions_ || isReadOnly()) {
        return;
    }
    if (words_->rowCount() == 0) {
        for (const Completion& one : completions_()) {
            auto* meaning = new QStandardItem(one.meaning);
            meaning->setForeground(palette().placeholderText());
            words_->appendRow({new QStandardItem(one.word), meaning});
        }
    }
    const QString start = prefix().selectedText();
    completer_->setCompletionPrefix(start);
    const bool done = completer_->completionCount() == 1 && completer_->currentCompletion() == start;
    if (completer_->completionCount() == 0 || (!asked && (done || start.isEmpty() || start.front().isDigit()))) {
        completer_->popup()->hide();
        return;
    }
    constexpr int listWidth = 460;
    completer_->complete(QRect(width() - listWidth, 0, listWidth, height()));
    completer_->popup()->setCurrentIndex({});
}

void ValueField::complete(const QString& word) {
    QTextCursor cursor = prefix();
    cursor.insertText(word);
    setTextCursor(cursor);
}

bool ValueField::isWhole() const {
    const bool wouldBecomeKey =
        completer_->completionModel()->index(0, 0).data().toString().startsWith(u'{') && !value().startsWith(u'{');
    return !script_ && (!words_->findItems(value()).empty() || (acceptsAnyWord_ && wouldBecomeKey));
}

bool ValueField::handlePopupKey(const QKeyEvent& event) {
    QAbstractItemView* popup = completer_->popup();
    const bool enters = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!popup->isVisible() || (!enters && event.key() != Qt::Key_Tab && event.key() != Qt::Key_Escape)) {
        return false;
    }
    const QModelIndex chosen = popup->currentIndex().siblingAtColumn(0);
    popup->hide();
    if (event.key() == Qt::Key_Tab && !chosen.isValid() && isWhole()) {
        return false;
    }
    if (event.key() != Qt::Key_Escape && (chosen.isValid() || !enters)) {
        complete((chosen.isValid() ? chosen : popup->model()->index(0, 0)).data().toString());
    }
    return !enters || chosen.isValid();
}

bool ValueField::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && handlePopupKey(*static_cast<QKeyEvent*>(event))) {
        return true;
    }
    // With nothing typed, Undo is the document's.
    if (event->type() == QEvent::ShortcutOverride && value() == shown_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            return false;
        }
    }
    return QPlainTextEdit::event(event);
}

void ValueField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commit();
        Q_EMIT finished();
    } else if (event->key() == Qt::Key_Escape) {
        setPlainText(shown_);
        Q_EMIT finished();
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offer(true);
    } else if (completer_->popup()->isVisible() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        event->ignore(); // The list takes it.
    } else {
        const QString before = value();
        QPlainTextEdit::keyPressEvent(event);
        if (value() != before || (event->key() == Qt::Key_Down && !script_)) {
            offer(value() == before);
        }
    }
}

void ValueField::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        selectAll();
    }
}

void ValueField::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (!completer_->popup()->isVisible()) {
        QTextCursor cursor = textCursor();
        if (event->reason() != Qt::PopupFocusReason) { // Its own context menu needs the selection.
            cursor.clearSelection();
        }
        setTextCursor(cursor);
        commit();
    }
}

void ValueField::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().remove(u'\r').replace(u'\n', u' '));
}

void ValueField::commit() {
    if (const QString now = value(); std::exchange(shown_, now) != now) {
        Q_EMIT committed(now);
    }
}

} // namespace botscope
