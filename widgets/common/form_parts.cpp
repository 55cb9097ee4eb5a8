#include "widgets/common/form_parts.h"

#include <QComboBox>
#include <QProxyStyle>
#include <QPushButton>
#include <QScrollArea>

namespace botscope {
namespace {

class SeekingStyle : public QProxyStyle {
public:
    SeekingStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

} // namespace

QDoubleSpinBox* makeNumberField(const char* name, const NumberRange& range, const QString& suffix) {
    constexpr int narrowest = 60;
    auto* field = new QDoubleSpinBox;
    field->setObjectName(QLatin1StringView(name));
    field->setDecimals(range.decimals);
    field->setRange(range.least, range.most);
    field->setSingleStep(range.step);
    field->setSuffix(suffix);
    field->setKeyboardTracking(false);
    field->setMinimumWidth(narrowest);
    return field;
}

void showNumber(QDoubleSpinBox& field, double value) {
    if (field.value() != value) {
        const QSignalBlocker quiet(field);
        field.setValue(value);
    }
}

QSlider* makeSeekSlider(const char* name, const QString& title) {
    auto* slider = new QSlider(Qt::Horizontal);
    auto* seeking = new SeekingStyle;
    seeking->setParent(slider);
    slider->setStyle(seeking);
    slider->setObjectName(QLatin1StringView(name));
    slider->setAccessibleName(title);
    slider->setFocusPolicy(Qt::TabFocus);
    return slider;
}

QPushButton* makeButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1StringView(name));
    return button;
}

QComboBox* makeChoice(const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(QLatin1StringView(name));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    box->setMaxVisibleItems(20);
    return box;
}

QLabel* makeHeading(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    label->setContentsMargins(0, 6, 0, 0);
    return label;
}

QLabel* makeNote(const char* name, const QString& text) {
    auto* label = new QLabel(text);
    label->setObjectName(QLatin1StringView(name));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QWidget* scrolled(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QLineEdit* makeSearchField(const char* name, const QString& prompt) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1StringView(name));
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    field->setClearButtonEnabled(true);
    return field;
}

} // namespace botscope
