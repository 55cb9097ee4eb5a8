// What the export dialog offers: the world or its search, the charts, the tree and the window.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/exporting/export_dialog.h"
#include "widgets/navigation/nav_lab.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/tree/tree_view.h"

namespace botscope {

/// Its subjects refer to it, and show what the window shows at the time that they are drawn.
class ExportSubjects {
    Q_DECLARE_TR_FUNCTIONS(ExportSubjects)

public:
    struct Views {
        QWidget& window;
        WorldCanvas& canvas;
        NavLab& lab;
        TimelinePanel& timeline;
        TreeView& tree;
    };

    ExportSubjects(Session& session, const Views& views) : session_(session), views_(views) {}

    /// The first is what the canvas shows. Their files' names start with `baseName`.
    std::vector<ExportDialog::Subject> all(const QString& baseName) const;

private:
    using Look = ExportDialog::Look;

    /// As the canvas shows it, or whole. `parts` views stand side by side in the look's size.
    Viewport viewFor(const Look& look, bool whole, int parts) const;
    ExportDialog::Subject world(bool whole, const QString& baseName) const;
    ExportDialog::Steps ticks(bool whole) const;
    ExportDialog::Subject search(bool whole, const QString& baseName) const;

    Session& session_;
    Views views_;
};

} // namespace botscope
