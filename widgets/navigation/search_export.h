// Draws a search at any step for an export, or two that are compared side by side.
#pragma once

#include "widgets/navigation/nav_lab.h"

namespace botscope {

/// It can be used on any thread.
struct SearchExport {
    NavLab::Picture lab;
    /// Gives the map and the look.
    WorldPicture world;
    /// Of one half, without its caption.
    Viewport view;
    /// Whether a caption tells what the step did.
    bool withCaption = false;

    Drawing draw(std::size_t step) const;
};

} // namespace botscope
