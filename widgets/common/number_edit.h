// A field for a number as the locale writes it, which can also stand for several different ones.
#pragma once

#include <QLineEdit>

#include <optional>

namespace botscope {

class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    NumberEdit(const char* name, double least, double most, QString unit, QWidget* parent = nullptr);

    /// Nothing stands for several.
    void showValue(std::optional<double> value);

Q_SIGNALS:
    /// The user has typed a number in range, or stepped with the up or down key.
    void chosen(double value);
    void rejected(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void take();

    double least_;
    double most_;
    QString unit_;
    std::optional<double> value_;
};

/// With the locale's decimal sign or a point. Nothing unless it is a finite number.
std::optional<double> parseLocalNumber(QString text);

} // namespace botscope
