// The small widgets that panels and dialogs are made of.
#pragma once

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

class QComboBox;
class QPushButton;

namespace botscope {

struct NumberRange {
    double least = 0;
    double most = 0;
    double step = 1;
    int decimals = 2;
};

/// It reports a typed number only once it is complete.
QDoubleSpinBox* makeNumberField(const char* name, const NumberRange& range, const QString& suffix = {});
/// Without a signal, and without disturbing a field that shows the number already.
void showNumber(QDoubleSpinBox& field, double value);
/// A click on its groove goes there, as in any player, rather than by a page.
QSlider* makeSeekSlider(const char* name, const QString& title);
QLineEdit* makeSearchField(const char* name, const QString& prompt);
QPushButton* makeButton(const char* name, const QString& text);
/// It is as narrow as its place, whatever its entries.
QComboBox* makeChoice(const char* name);
QLabel* makeHeading(const QString& text);
/// Plain text that wraps and can be selected.
QLabel* makeNote(const char* name, const QString& text = {});
/// Scrolls down when the dock is too short for the content.
QWidget* scrolled(QWidget* content);

} // namespace botscope
