// A field for a port or a script: it wraps and grows with its text, and completes keys and words.
#pragma once

#include <QPlainTextEdit>

class QCompleter;
class QStandardItemModel;

namespace botscope {

class ValueField : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Completion {
        QString word;
        QString meaning;
    };
    using Completions = std::function<QList<Completion>()>;

    /// In a script the name at the cursor is completed; otherwise the whole text. `completions` may be empty.
    ValueField(bool script, Completions completions, QWidget* parent = nullptr);

    /// For a port that takes any word. Tab then leaves a word alone that is part of a key's name.
    void acceptAnyWord() { acceptsAnyWord_ = true; }

    QString value() const;
    /// What is being typed is left alone unless the value has changed under it.
    void showValue(const QString& value);

Q_SIGNALS:
    void typed(const QString& value);
    /// By Enter or by leaving the field, if the text has changed.
    void committed(const QString& value);
    /// By Enter or Escape.
    void finished();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// With what is to be completed selected.
    QTextCursor prefix() const;
    void offer(bool asked);
    void complete(const QString& word);
    /// Whether the text needs no completing.
    bool isWhole() const;
    bool handlePopupKey(const QKeyEvent& event);
    void commit();
    void fitHeight();

    bool script_;
    bool acceptsAnyWord_ = false;
    Completions completions_;
    QString shown_;
    bool showing_ = false;
    QStandardItemModel* words_;
    QCompleter* completer_;
};

} // namespace botscope
