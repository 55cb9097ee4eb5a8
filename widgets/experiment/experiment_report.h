// An experiment's report.
#pragma once

#include "core/experiment/summary.h"
#include "widgets/exporting/html_page.h"

namespace botscope {

/// On the GUI thread, since it draws plots.
HtmlPage reportOn(const Batch& batch, const Summary& summary);

} // namespace botscope
