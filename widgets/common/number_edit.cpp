#include "widgets/common/number_edit.h"

#include "core/base/text.h"
#include "core/geometry/vec2.h"
#include "widgets/common/qt_text.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>

namespace botscope {
namespace {

constexpr int unitMargin = 5;

} // namespace

std::optional<double> parseLocalNumber(QString text) {
    return parseNumber(text.replace(QLocale().decimalPoint(), QStringLiteral(".")).toStdString());
}

NumberEdit::NumberEdit(const char* name, double least, double most, QString unit, QWidget* parent)
    : QLineEdit(parent), least_(least), most_(most), unit_(std::move(unit)) {
    setObjectName(QLatin1StringView(name));
    setTextMargins(0, 0, fontMetrics().horizontalAdvance(unit_) + unitMargin, 0);
    setPlaceholderText(tr("Several"));
    setMinimumWidth(50);
    connect(this, &QLineEdit::editingFinished, this, &NumberEdit::take);
}

void NumberEdit::showValue(std::optional<double> value) {
    value_ = value;
    setText(value ? toQt(Message::number(rounded(*value, thousandths))) : QString());
}

void NumberEdit::take() {
    if (!isModified()) {
        return;
    }
    const QString typed = text();
    const auto number = parseLocalNumber(typed);
    showValue(value_);
    if (number && *number >= least_ && *number <= most_) {
        Q_EMIT chosen(*number);
    } else if (!typed.isEmpty()) {
        Q_EMIT rejected(
            tr("Not changed: “%1” is not a number from %2 to %3.").arg(typed, shortNumber(least_), shortNumber(most_)));
    }
}

void NumberEdit::keyPressEvent(QKeyEvent* event) {
    if (value_ && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        Q_EMIT chosen(std::clamp(*value_ + (event->key() == Qt::Key_Up ? 1 : -1), least_, most_));
    } else if (event->key() == Qt::Key_Escape) {
        showValue(value_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(0, 0, -unitMargin, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
}

} // namespace botscope
