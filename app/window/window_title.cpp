#include "app/window/window_title.h"

using namespace Qt::StringLiterals;

namespace botscope {

WindowTitle::WindowTitle(QWidget& window, Session& session, TreeWorkspace& trees)
    : window_(window), session_(session), trees_(trees) {
    connect(&session, &Session::opened, this, &WindowTitle::refresh);
    connect(&session.document(), &Document::fileStateChanged, this, &WindowTitle::refresh);
    connect(&trees, &Workspace::activeChanged, this, &WindowTitle::refresh);
    connect(&trees.page().document(), &Document::fileStateChanged, this, &WindowTitle::refresh);
    refresh();
}

void WindowTitle::refresh() {
    const Document* document = &session_.document();
    QString name = document->title();
    if (trees_.active()) {
        document = &trees_.page().document();
        name = document->title();
    } else if (!session_.showsMap()) {
        name = session_.runs().shown()->name;
    }
    window_.setWindowTitle(tr("%1[*] – Botscope").arg(name.replace(u"[*]"_s, u"[*][*]"_s)));
    window_.setWindowModified(document->modified());
}

} // namespace botscope
