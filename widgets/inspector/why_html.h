// Lays a report out as rich text. Its links have the schemes that stand here.
#pragma once

#include "widgets/common/theme.h"
#include "widgets/inspector/why_report.h"
#include "widgets/session/spotlight.h"

#include <QString>

namespace botscope {

namespace why_link {
// These three are followed by a number.
constexpr QStringView node = u"node";
constexpr QStringView tick = u"tick";
constexpr QStringView thing = u"thing";
/// Followed by the place of the choice and that of the option, with a dot between them.
constexpr QStringView option = u"option";
constexpr QStringView chartScores = u"scores";
// These two take a question back.
constexpr QStringView dropWhyNot = u"drop-why-not";
constexpr QStringView dropAbout = u"drop-about";
} // namespace why_link

/// The anchor of the row of the option that is marked.
constexpr QStringView markedRowAnchor = u"marked";

struct WhyLook {
    Colours colours;
    /// Names then stand above their reasons, and not beside them.
    bool narrow = false;
    /// Whether it has a map and charts that links can lead to.
    bool hasWorld = false;
    std::optional<OptionPlace> marked;
    /// False for a page outside the window, where a link would lead nowhere.
    bool hasLinks = true;
};

/// Without `lastRun`, a report that wants one says that it is being looked for.
QString reportHtml(const WhyReport& report, const std::optional<LastRun>& lastRun, const WhyLook& look);
QString noticeHtml(const QString& notice, const Colours& colours);

} // namespace botscope
