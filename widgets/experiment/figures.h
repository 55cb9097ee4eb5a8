// An experiment's figures as tables of text, for the window and for a report.
#pragma once

#include "core/experiment/summary.h"
#include "widgets/exporting/html_page.h"

namespace botscope {

/// A row for each variant, or where a map plays against itself, for each side.
TextTable figuresOf(const Summary& summary);
TextTable figuresOf(const Sides& sides);
/// Who holds each point for how long.
TextTable holdingsOf(const Sides& sides);

} // namespace botscope
