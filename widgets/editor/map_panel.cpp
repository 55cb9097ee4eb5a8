#include "widgets/editor/map_panel.h"

#include "core/map/validation.h"
#include "core/run/catalog.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_text.h"
#include "widgets/setup/rules_editor.h"

#include <QComboBox>
#include <QGridLayout>

namespace botscope {

namespace {

QComboBox* makeGameChoice(MapEditor& editor) {
    QComboBox* choice = makeChoice("mapGame");
    choice->setAccessibleName(MapPanel::tr("Game"));
    for (const GameType* game : games()) {
        choice->addItem(toQt(game->title));
    }
    QObject::connect(choice, &QComboBox::activated, &editor, [&editor](int index) {
        editor.edit(MapPanel::tr("Set the game"), [index](Map& map) { map.game = games()[index]->id; });
    });
    const auto show = [choice, &editor] { choice->setCurrentText(toQt(likelyGame(editor.map()).title)); };
    QObject::connect(&editor.session().document(), &Document::edited, choice, show);
    QObject::connect(&editor.session().document(), &Document::replaced, choice, show);
    return choice;
}

} // namespace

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
    grid->addWidget(new QLabel(tr("Game")), 1, 0);
    grid->addWidget(makeGameChoice(editor), 1, 1, 1, 3);

    const auto addEdge = [&](const char* id, const QString& title, Vec2 Rect::* corner, double Vec2::* axis) {
        auto* field = new NumberEdit(id, -largestCoordinate, largestCoordinate, tr("m"));
        field->setAccessibleName(title);
        connect(field, &NumberEdit::rejected, &editor, &MapEditor::refused);
        connect(field, &NumberEdit::chosen, this, [&editor, corner, axis](double metres) {
            editor.edit(tr("Resize the world"), [&](Map& map) { map.bounds.*corner.*axis = metres; });
        });
        connect(document, &MapDocument::shownChanged, field,
                [=] { field->showValue(document->shown()->bounds.*corner.*axis); });
        const int row = axis == &Vec2::x ? 2 : 3;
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
    grid->addWidget(heading, 4, 0, 1, 4);
    grid->addWidget(new RulesEditor("mapRules", *new RulesModel(session, RulesModel::Scope::Map, this)), 5, 0, 1, 4);
    grid->setRowStretch(5, 1);
}

} // namespace botscope
