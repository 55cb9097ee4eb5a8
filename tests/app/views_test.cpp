// Goes through every view. With SCREENSHOTS set to a folder it saves the manual's pictures there; with ALL_VIEWS too,
// every view in every language and theme.

#include "core/avert/avert.h"
#include "tests/support/attached.h"
#include "tests/support/crowd_cases.h"
#include "tests/support/live_game.h"
#include "tests/support/recorded.h"
#include "widgets/common/action_colours.h"
#include "widgets/common/theme.h"
#include "widgets/experiment/tuning_view.h"
#include "widgets/navigation/nav_lab.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QStatusBar>
#include <QTabBar>
#include <QTableWidget>

using namespace botscope;
using namespace botscope::test;

namespace {

/// The controls on show that a screen reader would have no name for.
QStringList namelessControls(QWidget& window) {
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isPart = widget->parentWidget()->inherits("QAbstractSpinBox") ||
                            widget->parentWidget()->inherits("QComboBox") || widget->inherits("QTabBar") ||
                            widget->inherits("QTabWidget");
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            !isPart && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            nameless << QString("%1 %2 in %3")
                            .arg(widget->metaObject()->className(), widget->objectName(),
                                 widget->parentWidget()->metaObject()->className());
        }
    }
    return nameless;
}

using Matrix = std::array<std::array<double, 3>, 3>;
constexpr Matrix usualEye{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// How far apart two colours look to an eye, by CIE76.
double distanceFor(const Matrix& eye, const QColor& a, const QColor& b) {
    const auto times = [](const Matrix& m, std::array<double, 3> v) {
        const auto row = [&](int i) { return std::clamp(m[i][0] * v[0] + m[i][1] * v[1] + m[i][2] * v[2], 0.0, 1.0); };
        return std::array{row(0), row(1), row(2)};
    };
    const auto lab = [&](const QColor& colour) {
        const auto linear = [](double value) { return std::pow(value, 2.2); };
        const auto [x, y, z] =
            times({{{.4339, .3762, .1899}, {.2126, .7152, .0722}, {.0177, .1095, .8728}}},
                  times(eye, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())}));
        return std::array{116 * std::cbrt(y), 500 * (std::cbrt(x) - std::cbrt(y)), 200 * (std::cbrt(y) - std::cbrt(z))};
    };
    const auto one = lab(a);
    const auto other = lab(b);
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/// Without red or without green cones, by the matrices of Machado and others.
double leastDistance(const QColor& a, const QColor& b) {
    double least = infinity;
    for (const Matrix& eye : {Matrix{{{.152, 1.053, -.205}, {.115, .786, .099}, {-.004, -.048, 1.052}}},
                              Matrix{{{.367, .861, -.228}, {.280, .673, .047}, {-.012, .043, .969}}}}) {
        least = std::min(least, distanceFor(eye, a, b));
    }
    return least;
}

void playHidersAgainstStates(const WindowDriver& user) {
    const std::string hiding = treeXml(R"xml(<ReactiveFallback name="Hide or roam"><ReactiveSequence name="Hide">
        <ScriptCondition name="Enemy in view" code="enemies_in_view > 0"/>
        <Choose name="Cover" among="points" radius="24" spacing="3" where="!sees(enemy, it)" keep="3"
                score="distance(it, enemy) / 4 - path_length(position, it)" found="{cover}"/>
        <MoveTo name="Go to cover" target="{cover}"/></ReactiveSequence>
        <Sequence name="Roam"><Nearest what="open_point" found="{goal}"/><MoveTo name="Walk" target="{goal}"/></Sequence>
        </ReactiveFallback>)xml");
    RunOptions options = user.session().options();
    options.squads = {{toUtf8(user.scratch.write("hider.xml", hiding))}, {"states"}};
    user.session().setOptions(options);
    user.settle();
    user.goTo(1500);
}

void showFirst(const WindowDriver& user, const char* condition) {
    const Match first = must(findMatches(*user.playback().recording(), {condition})).all.at(0);
    user.session().selection().setAgent(first.agent);
    user.playback().seek(first.ticks.from);
}

/// Two teams meet in a gate. It checks that the overlay draws, since the picture is of no use without.
void lookAtAJam(const WindowDriver& user, const auto& look) {
    const CrowdCase course = gate(6, 8);
    user.session().openMap(course.map, {});
    user.session().setOptions(course.options());
    user.trigger("debugWorkspace");
    user.settle();
    user.goTo(240);
    const auto limitsOf = [](const Mind& mind) { return mind.velocities.count * mind.hindrances.count; };
    const std::vector<Mind>& minds = user.playback().frame()->minds;
    user.session().selection().setAgent(AgentId(std::ranges::max_element(minds, {}, limitsOf) - minds.begin()));
    user.canvas()->zoomBy(5);
    user.canvas()->setFollowing(true);
    user.find<QDockWidget>("whyDock")->raise();
    const QImage before = user.canvas()->grab().toImage();
    user.trigger("showAvoidance");
    QVERIFY(user.canvas()->grab().toImage() != before);
    look("crowd", true);
    user.trigger("showAvoidance");
    user.canvas()->setFollowing(false);
}

void lookAtChoices(const WindowDriver& user, const auto& look) {
    user.trigger("debugWorkspace");
    playHidersAgainstStates(user);
    showFirst(user, "started('Go to cover')");
    user.session().selection().setObjects({});
    user.canvas()->zoomBy(3);
    user.canvas()->setFollowing(true);
    user.find<QDockWidget>("whyDock")->raise();
    user.find<QDockWidget>("treeDock")->raise();
    look("choices", true);
    showFirst(user, "succeeded(Fire)");
    user.find<QDockWidget>("statesDock")->raise();
    look("states", true);
}

/// `look` takes the name of a view, and whether the manual shows it.
void lookAtExperiments(const WindowDriver& user, const QString& seeds,
                       const std::function<void(const QString&, bool)>& look) {
    user.trigger("experimentWorkspace");
    user.choose("treeA", "veteran");
    user.choose("treeB", "classic");
    user.choose("opponentTree", "classic");
    user.type("seeds", seeds);
    user.press("startExperiment");
    QTRY_VERIFY_WITH_TIMEOUT(!user.find<ExperimentView>()->experiment().running(), 200'000);
    look("experiment", true);
    user.find<QTabWidget>("resultPictures")->setCurrentIndex(1);
    look("heat", false);
    user.session().setOptions({.game = &game("domination")});
    user.trigger("editWorkspace");
    user.trigger("testFairness");
    QTRY_VERIFY_WITH_TIMEOUT(!user.find<ExperimentView>()->experiment().running(), 200'000);
    look("fairness", true);
}

void lookAtTuning(const WindowDriver& user, bool isForManual, const auto& look) {
    user.session().setOptions(
        {&game("domination"), {1}, {{"tactician"}}, {{"tree.open_fire", 28}, {"tree.hasty", 0.7}}});
    user.settle();
    user.find<QComboBox>("experimentKind")->setCurrentIndex(3);
    user.choose("treeA", "tactician");
    user.choose("opponentTree", "classic");
    user.type("seeds", isForManual ? "1..30" : "1..2");
    user.type("tuningRuns", isForManual ? "400" : "8");
    for (const int row : {0, 1, 3}) {
        user.find<QTableWidget>("tunedParameters")->item(row, 0)->setCheckState(Qt::Checked);
    }
    user.press("startExperiment");
    QTRY_VERIFY_WITH_TIMEOUT(!user.find<TuningView>()->running(), 200'000);
    look("tuning", true);
}

void lookAtSearches(const WindowDriver& user, bool isForManual, const auto& look) {
    user.session().openMap(must(generateMap(game("survival"), {6})), {});
    user.session().setOptions({.seed = {6}});
    user.settle();
    user.trigger("debugWorkspace");
    user.canvas()->setFollowing(true);
    QVERIFY(user.playUntil([&] { return user.playback().complete(); }));
    user.trigger("avertDeath");
    AvertSearch& search = user.session().avertSearch();
    QTRY_VERIFY_WITH_TIMEOUT(!search.searching(), 200'000);
    search.openBranch(search.report()->answers.at(0));
    look("avert", true);

    user.trigger("experimentWorkspace");
    user.find<QComboBox>("experimentKind")->setCurrentIndex(1);
    user.choose("treeA", "classic");
    user.type("seeds", isForManual ? "1..40" : "6..6");
    user.press("startExperiment");
    QTRY_VERIFY_WITH_TIMEOUT(!user.find<ExperimentView>()->experiment().running(), 200'000);
    QVERIFY(!user.find<QTabWidget>("resultPictures")->tabBar()->tabRect(1).isEmpty());
    user.find<QTabWidget>("resultPictures")->setCurrentIndex(3);
    user.press("startBlame");
    QTRY_COMPARE_WITH_TIMEOUT(user.find<QListWidget>("blamedRuns")->count(), isForManual ? 10 : 1, 200'000);
    look("blame", true);
    user.find<QTabWidget>("resultPictures")->setCurrentIndex(0);
}

void lookAtOtherPrograms(const WindowDriver& user, bool isForManual, const auto& look) {
    user.trigger("debugWorkspace");
    user.canvas()->setFollowing(false);
    QVERIFY(isForManual ? playExampleUntil(user, "guard_distance < 100", 639) : playExampleUntil(user, "tick == 5", 5));
    look("offers");
    user.find<QDockWidget>("whyDock")->raise();
    look("live", true);
    user.press("stopListening");
    user.session().runs().breakOn({});
    Robot robot;
    QVERIFY(stopBeforeCharging(user, robot));
    user.window->statusBar()->clearMessage();
    look("attach", true);
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void coloursThatMeanOppositesDifferForColourBlindEyes() {
        QVERIFY(leastDistance(0x12824A, 0xD62F3C) < 25); // A usual green and red do not.
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const Colours colours = Colours::of(theme);
            const QColor success = colours.ofStatus(Status::Success);
            const QColor failure = colours.ofStatus(Status::Failure);
            const QColor running = colours.ofStatus(Status::Running);
            for (const auto& [a, b] : {std::pair(success, failure),
                                       {success, running},
                                       {failure, running},
                                       {colours.red, colours.blue},
                                       {colours.numbered(0), colours.numbered(1)}}) {
                QVERIFY2(leastDistance(a, b) >= 25, qPrintable(a.name() + b.name()));
            }
        }
    }

    void noTwoActionsOfARunLookAlike() {
        for (std::size_t i = 0; i < distinctColourCount; ++i) {
            for (std::size_t earlier = 0; earlier < i; ++earlier) {
                QVERIFY(distanceFor(usualEye, distinctColour(i), distinctColour(earlier)) >= 25);
            }
        }
        const Recorded run(generatedScenario("survival", 1), 1);
        ActionColours colours;
        colours.add(*run.recording);
        std::set<std::string> names;
        std::set<QRgb> used;
        const Tree& tree = *run.recording->frame(Tick())->treeOf(AgentId(0));
        for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
            if (tree.nodes[node].role == NodeRole::Action) {
                names.insert(tree.labels[node].name);
                used.insert(colours.of(tree.labels[node].name).rgb());
            }
        }
        QCOMPARE(used.size(), names.size());
    }

    void everyViewFitsASmallScreenAndNamesItsControls_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("dark");
        QTest::newRow("en") << "en" << false;
        QTest::newRow("de") << "de" << true;
        QTest::newRow("es") << "es" << false;
    }

    void everyViewFitsASmallScreenAndNamesItsControls() {
        QFETCH(QString, language);
        QFETCH(bool, dark);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
        const WindowDriver user(language);
        user.find<QAction>("darkTheme")->setChecked(dark);
        QStringList faults;
        const auto look = [&](const QString& view, bool inManual = false) {
            user.settle();
            const QString folder = qEnvironmentVariable("SCREENSHOTS");
            const bool all = qEnvironmentVariableIsSet("ALL_VIEWS");
            const bool isSaved = !folder.isEmpty() && (all || (inManual && language == "en"));
            QTest::qWait(isSaved ? 700 : 20);
            if (isSaved) {
                user.window->grab().save(folder + "/" + (all ? language + "-" : "") + view + ".png");
            }
            faults << namelessControls(*user.window);
            if (const QSize needed = user.window->minimumSizeHint().expandedTo({user.window->width(), 0});
                needed.width() > 1366 || needed.height() > 720) {
                faults << QString("%1 needs %2 by %3").arg(view).arg(needed.width()).arg(needed.height());
            }
        };
        const auto lookAt = [&](std::initializer_list<QString> docks) {
            for (const QString& name : docks) {
                auto* dock = user.find<QDockWidget>(name + "Dock");
                if (dock->isHidden()) {
                    dock->toggleViewAction()->trigger();
                }
                dock->raise();
                look(name);
            }
        };
        user.trigger("startWorkspace");
        look("start");
        user.trigger("debugWorkspace");
        user.goTo(6180);
        const auto evading = must(findMatches(*user.playback().recording(), {"started(Evade)"})).all;
        user.playback().seek(evading.back().ticks.from + 12);
        user.canvas()->setFollowing(true);
        user.trigger("trailUsual");
        look("window", true);
        user.trigger("showTrails");
        lookAt({"findings", "agents", "events", "find", "run", "network", "game"});
        user.trigger("compareWorkspace");
        user.session().runs().branch({{.kind = Intervention::Kind::Rule, .name = "speed", .value = 7}});
        user.settle();
        user.goTo(user.playback().cursor().value + 150);
        look("compare", true);
        user.trigger("treesWorkspace");
        user.window->treeEditor().editing().select({{}, {0, 0, 1, 0}});
        look("trees", true);
        lookAtAJam(user, look);

        user.trigger("sample-township");
        user.trigger("editWorkspace");
        user.session().selection().setObjects({user.map().objects.front().id});
        look("edit", true);
        lookAt({"map", "reference"});
        user.trigger("surveyArrival");
        look("arrival");
        user.trigger("surveyArrival");
        user.trigger("navigateWorkspace");
        look("navigate", true);
        lookAtChoices(user, look);

        const bool isForManual = qEnvironmentVariableIsSet("SCREENSHOTS") && language == "en";
        lookAtExperiments(user, isForManual ? "1..40" : "1..2", look);
        lookAtTuning(user, isForManual, look);
        lookAtSearches(user, isForManual, look);
        lookAtOtherPrograms(user, isForManual, look);
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

BOTSCOPE_SUITE(views, ViewsTest)
#include "views_test.moc"
