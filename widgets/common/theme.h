// The light and the dark theme, and the colours of all that Botscope draws itself.
#pragma once

#include "core/frame/tables.h"
#include "core/map/map.h"

#include <QColor>
#include <QPalette>

namespace botscope {

enum class Theme : std::uint8_t { Light, Dark };

/// Sets the application's style and palette.
void applyTheme(Theme theme);
Theme themeOf(const QPalette& palette);

struct Colours {
    QColor paper;
    QColor outside;
    QColor grid;
    QColor text;
    QColor faint;
    QColor accent;
    QColor house;
    QColor obstacle;
    QColor green;
    QColor red;
    QColor blue;
    QColor yellow;
    QColor orange;
    QColor violet;
    QColor teal;

    static Colours of(Theme theme);
    static Colours of(const QPalette& palette) { return of(themeOf(palette)); }

    /// `inherited` stands for Colour::Inherit, and for one that only a later version knows.
    QColor named(Colour colour, const QColor& inherited) const;
    /// `neutral` stands for no team.
    QColor ofTeam(TeamId team, const Tables& tables, const QColor& neutral) const;
    /// The same for the team of a map's marker.
    QColor ofTeam(Team team, const QColor& neutral) const;
    QColor ofStatus(Status status) const;
    /// From red for the worst score, 0, through yellow to green for the best, 1.
    QColor ofScore(double share) const;
    /// For a few things that only need telling apart.
    QColor numbered(std::size_t index) const;
};

/// For many things that need telling apart, in either theme. The earlier the index, the more it differs from the
/// others.
QColor distinctColour(std::size_t index);
constexpr std::size_t distinctColourCount = 24;
/// Black or white, whichever is easier to read on it.
QColor inkOn(const QColor& fill);

QColor withAlpha(QColor colour, double alpha);
/// An opaque colour, `share` of the way from one to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace botscope
