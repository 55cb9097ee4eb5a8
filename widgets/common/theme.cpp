#include "widgets/common/theme.h"

#include "widgets/common/actions.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleFactory>
#include <QStyleOption>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

/// Fusion outlines a control in a colour darker than the window's, which on a dark window cannot be seen.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle(u"Fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_FrameLineEdit || element == PE_IndicatorCheckBox || element == PE_PanelButtonCommand) {
            outline(*option, *painter);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox || control == CC_ComboBox) {
            outline(*option, *painter);
        }
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        // The button for what does not fit a tool bar is black in Fusion.
        return icon == SP_ToolBarHorizontalExtensionButton || icon == SP_ToolBarVerticalExtensionButton
                   ? themedIcon("more")
                   : QProxyStyle::standardIcon(icon, option, widget);
    }

private:
    static void outline(const QStyleOption& option, QPainter& painter) {
        const Colours colours = Colours::of(Theme::Dark);
        const QColor usual = mixed(colours.paper, colours.faint, option.state.testFlag(State_Enabled) ? 0.7 : 0.3);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(option.state.testFlag(State_HasFocus) ? colours.accent : usual);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter.restore();
    }
};

} // namespace

// The green leans to blue and the red to orange, so that colour-blind eyes can tell them apart.
Colours Colours::of(Theme theme) {
    if (theme == Theme::Dark) {
        return {.paper = 0x1B1F26,
                .outside = 0x121419,
                .grid = 0x2A303A,
                .text = 0xE3E7EE,
                .faint = 0x929BAA,
                .accent = 0x5AA2FF,
                .house = 0x3E9E6C,
                .obstacle = 0x5F6A7B,
                .green = 0x4FDDB8,
                .red = 0xFF6347,
                .blue = 0x5AA2FF,
                .yellow = 0xF5D13D,
                .orange = 0xFFB84F,
                .violet = 0xBE8CFF,
                .teal = 0x45C3EE};
    }
    return {.paper = 0xFFFFFF,
            .outside = 0xE4E7EC,
            .grid = 0xE9ECF0,
            .text = 0x1F2630,
            .faint = 0x667080,
            .accent = 0x1C6BD6,
            .house = 0x3B9966,
            .obstacle = 0x8691A1,
            .green = 0x00806B,
            .red = 0xCF3721,
            .blue = 0x1C6BD6,
            .yellow = 0xF0BE00,
            .orange = 0xC27800,
            .violet = 0x7A3DC8,
            .teal = 0x0A8FC0};
}

QColor Colours::named(Colour colour, const QColor& inherited) const {
    const auto code = static_cast<std::uint32_t>(colour);
    if ((code & rgbMark) != 0) {
        return QColor::fromRgb(code & (rgbMark - 1));
    }
    const std::array inOrder{&inherited, &green, &red, &blue, &yellow, &orange, &violet, &teal, &faint};
    return code < inOrder.size() ? *inOrder[code] : inherited;
}

QColor Colours::ofTeam(TeamId team, const Tables& tables, const QColor& neutral) const {
    return team.valid() ? named(tables.teams[team.index()].colour, numbered(team.index())) : neutral;
}

QColor Colours::ofTeam(Team team, const QColor& neutral) const {
    if (team == Team::None) {
        return neutral;
    }
    return team == Team::Red ? red : blue;
}

QColor Colours::ofStatus(Status status) const {
    switch (status) {
    case Status::Running:
        return accent;
    case Status::Success:
        return green;
    case Status::Failure:
        return red;
    case Status::Halted:
        return orange;
    default:
        return faint;
    }
}

QColor Colours::ofScore(double share) const {
    return share < 0.5 ? mixed(red, yellow, 2 * share) : mixed(yellow, green, 2 * share - 1);
}

QColor Colours::numbered(std::size_t index) const {
    const std::array cycle{green, violet, orange, teal, red, blue};
    return cycle[index % cycle.size()];
}

QColor distinctColour(std::size_t index) {
    // From the fifth on, each is the colour of middling lightness that lies farthest in CIELAB from all before it.
    constexpr std::array<QRgb, distinctColourCount> colours{0x2D87E1, 0xF0871E, 0x2DA55A, 0xE14BA5, 0x87695A, 0x4BD2E1,
                                                            0xC3C32D, 0xD22D3C, 0xE1B4E1, 0x874BC3, 0xC3C387, 0x786900,
                                                            0xFF9687, 0x2D7869, 0x875A87, 0xF096FF, 0xA55A2D, 0x6987A5,
                                                            0x5A8700, 0xB44B69, 0xE1A55A, 0x87D25A, 0x87D2A5, 0x69C3FF};
    return colours[index % colours.size()];
}

QColor inkOn(const QColor& fill) {
    constexpr int middleGrey = 128;
    return qGray(fill.rgb()) < middleGrey ? Qt::white : Qt::black;
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

Theme themeOf(const QPalette& palette) {
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme) {
    const Colours colours = Colours::of(theme);
    const QColor window(theme == Theme::Dark ? 0x262B34 : 0xF2F3F6);
    QPalette palette(theme == Theme::Dark ? QColor(0x323843) : window, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mixed(colours.text, window, 0.6));
    }
    palette.setColor(QPalette::Base, colours.paper);
    palette.setColor(QPalette::AlternateBase, mixed(colours.paper, window, 0.6));
    palette.setColor(QPalette::ToolTipBase, colours.paper);
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.paper);
    palette.setColor(QPalette::Link, colours.accent);
    QApplication::setStyle(theme == Theme::Dark ? new OutlinedStyle : QStyleFactory::create(u"Fusion"_s));
    QApplication::setPalette(palette);
}

} // namespace botscope
