#include "app/window/design_bar.h"

#include "widgets/common/actions.h"
#include "widgets/common/dynamic_menu.h"
#include "widgets/common/qt_text.h"

#include <QActionGroup>
#include <QSettings>
#include <QToolButton>

namespace botscope {

DesignBar::DesignBar(MapEditor& editor, DesignLayers& layers)
    : QToolBar(tr("Design")), editor_(editor), layers_(layers) {
    setObjectName("designBar");
    setIconSize({18, 18});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addPreview();
    addSeparator();
    addSurveys();
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addTrials();
}

void DesignBar::addCommand(QAction* action, const QString& onButton, const QString& help) {
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(toolButtonStyle());
    button->setIconSize(iconSize());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    action->setToolTip(key.isEmpty() ? help : tr("%1 (%2)").arg(help, key));
    // A button takes its action's text whenever that changes in any way.
    const auto relabel = [button, onButton] { button->setText(onButton); };
    connect(action, &QAction::changed, button, relabel);
    relabel();
    addWidget(button);
    commands_ << action;
}

void DesignBar::addPreview() {
    static constexpr auto previewKey = "editor/preview";
    QAction* preview = makeToggle(this, {"seedPreview", tr("&Preview of what the seed adds"), nullptr, Qt::Key_0},
                                  QSettings().value(previewKey, true).toBool(), [this](bool on) {
                                      QSettings().setValue(previewKey, on);
                                      layers_.showPreview(on);
                                  });
    layers_.showPreview(preview->isChecked());
    addCommand(preview, tr("Preview"),
               tr("Shows faintly what a run would place from its seed, because the map lacks it"));

    auto* kinds = new DynamicMenu(tr("Make the preview &real"), this);
    kinds->setObjectName("makeReal");
    QAction* all = makeAction(this, {"makeAllReal", tr("All of it")}, [this] { editor_.adoptSeeded(); });
    Session& session = editor_.session();
    connect(kinds, &DynamicMenu::refreshWanted, this, [this, kinds, all, &session] {
        kinds->clear();
        kinds->addAction(all);
        for (std::size_t index = 0; index < objectKindNames.words.size() && session.seeded(); ++index) {
            const auto kind = static_cast<ObjectKind>(index);
            if (const auto count = std::ranges::count(*session.seeded(), kind, &Marker::kind); count > 0) {
                kinds->addAction(tr("%1 (%L2)").arg(capitalised(toQt(nameOf(kind)))).arg(count), this,
                                 [this, kind] { editor_.adoptSeeded(kind); });
            }
        }
    });
    connect(&session, &Session::problemsChanged, kinds, [kinds, &session] {
        kinds->setEnabled(session.showsMap() && session.seeded() && !session.seeded()->empty());
    });
    addCommand(kinds->menuAction(), tr("Make real"), tr("Adds it to the map, where you can edit it"));
}

void DesignBar::addSurveys() {
    using enum LevelSurvey::Kind;
    auto* group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const ActionSpec& spec, LevelSurvey::Kind kind, const QString& onButton) {
        QAction* action = group->addAction(makeAction(this, spec, [this, group, kind] {
            layers_.chooseSurvey(group->checkedAction() != nullptr ? kind : None);
        }));
        action->setCheckable(true);
        addCommand(action, onButton, action->iconText());
    };
    add({"surveySight", tr("What can be &seen from the pointer"), nullptr, Qt::Key_6}, Sight, tr("Sight"));
    add({"surveyExposure", tr("How &exposed each place is"), nullptr, Qt::Key_7}, Exposure, tr("Exposure"));
    add({"surveyArrival", tr("Which team gets there &first"), nullptr, Qt::Key_8}, Arrival, tr("Who is first"));
}

void DesignBar::addTrials() {
    Session& session = editor_.session();
    QAction* fairness = makeAction(this, {"testFairness", tr("&Is it fair?"), "scales", Qt::Key_F7},
                                   [this] { Q_EMIT fairnessWanted(); });
    addCommand(fairness, fairness->iconText(),
               tr("Plays the map against itself many times. It takes a game of two teams"));
    connect(&session, &Session::optionsChanged, fairness,
            [fairness, &session] { fairness->setEnabled(session.options().game->squads.size() == 2); });

    QAction* play = makeAction(this, {"playMap", tr("Play the &map"), "play"}, [&session] { session.play(); });
    addCommand(play, tr("Play", "the map"),
               tr("%1 (%2)").arg(tr("Plays the map as it is now, in Debug"),
                                 QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText)));
}

} // namespace botscope
