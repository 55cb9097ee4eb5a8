// The workspace that a window without a file begins in.
#pragma once

#include "app/window/start_page.h"
#include "app/window/workspace.h"

namespace botscope {

class StartWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit StartWorkspace(const WorkspaceContext& context)
        : Workspace({.name = "start",
                     .choice = {"startWorkspace", tr("Start page"), "home", Qt::ALT | Qt::Key_Home},
                     .isResumed = false,
                     .hasTransport = false},
                    context) {}

    StartPage& page() override { return page_; }

private:
    StartPage page_;
};

} // namespace botscope
