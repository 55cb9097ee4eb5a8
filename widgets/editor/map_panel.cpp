#include "widgets/editor/map_panel.h"

#include "core/map/validation.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_text.h"
#include "widgets/setup/rules_editor.h"

#include <QGridLayout>

namespace botscope {

MapPanel::MapPanel(MapEditor& editor, QWidget* parent) : QWidget(parent) {
    Session& session = editor.session();
    MapDocument* document = &session.document();
    auto* name = new QLineEdit;
    name->setObjectName("mapName");
    name->setAccessibleName(tr("Name"));
    connect(name, &QLineEdit::editingFinished, this, [name, &editor] {
        if (name->isModified()) {
            editor.edit(tr("Rename the map"), [name](Map& map) { map.name = name->text().toStdString(); });
        }
    });
    connect(document, &MapDocument::shownChanged, name,
            [name, document] { name->setText(toQtExactly(document->shown()->name)); });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 6, 6, 0);
    grid->addWidget(new QLabel(tr("Name")), 0, 0);
    grid->addWidget(name, 0, 1, 1, 3);

    const auto addEdge = [&](const char* id, const QString& title, Vec2 Rect::* corner, double Vec2::* axis) {
        auto* field = new NumberEdit(id, -largestCoordinate, largestCoordinate, tr("m"));
        field->setAccessibleName(title);
        connect(field, &NumberEdit::rejected, &editor, &MapEditor::refused);
        connect(field, &NumberEdit::chosen, this, [&editor, corner, axis](double metres) {
            editor.edit(tr("Resize the world"), [&](Map& map) { map.bounds.*corner.*axis = metres; });
        });
        connect(document, &MapDocument::shownChanged, field,
                [=] { field->showValue(document->shown()->bounds.*corner.*axis); });
        const int row = axis == &Vec2::x ? 1 : 2;
        const int column = corner == &Rect::min ? 0 : 2;
        grid->addWidget(new QLabel(title), row, column);
        grid->addWidget(field, row, column + 1);
    };
    addEdge("boundsLeft", tr("Left"), &Rect::min, &Vec2::x);
    addEdge("boundsRight", tr("Right"), &Rect::max, &Vec2::x);
    addEdge("boundsTop", tr("Top"), &Rect::min, &Vec2::y);
    addEdge("boundsBottom", tr("Bottom"), &Rect::max, &Vec2::y);

    QLabel* heading = makeHeading({});
    const auto nameGame = [heading, &session] {
        heading->setText(tr("%1 rules, saved in the map").arg(toQt(session.options().game->title)));
    };
    connect(&session, &Session::optionsChanged, heading, nameGame);
    nameGame();
    grid->addWidget(heading, 3, 0, 1, 4);
    grid->addWidget(new RulesEditor("mapRules", *new RulesModel(session, RulesModel::Scope::Map, this)), 4, 0, 1, 4);
    grid->setRowStretch(4, 1);
}

} // namespace botscope
