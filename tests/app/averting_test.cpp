#include "core/avert/avert.h"
#include "core/map_io/botmap.h"
#include "tests/support/planted.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/timeline/chart.h"
#include "widgets/timeline/marks.h"
#include "widgets/tree/tree_view.h"

#include <QApplication>
#include <QDockWidget>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QTableView>
#include <QTextBrowser>

using namespace botscope;
using namespace botscope::test;

namespace {

const QString tidyAnswer = "Had it not begun Tidy up at 0:45, it lives in 16 of 16 futures, against 0 of 16. In this "
                           "run it then dies at 1:40.";

void writeLair(const Scratch& folder) {
    folder.write("lair.botmap", formatBotmap(lairMap()));
    folder.write("wasteful.xml", treeXml(wastefulTree()));
}

struct Asker : WindowDriver {
    void open(const Map& map, const RunOptions& options) const {
        session().openMap(map, {});
        session().setOptions(options);
        settle();
    }
    void playLair() const {
        writeLair(scratch);
        open(lairMap(), {.squads = {{toUtf8(scratch.path("wasteful.xml"))}}});
        QVERIFY(playUntil([&] { return playback().complete() && playback().cursor() == playback().lastTick(); }));
    }

    AvertSearch& search() const { return session().avertSearch(); }
    QString text(const char* label) const { return find<QLabel>(label)->text(); }
    QListWidget& answers() const { return *find<QListWidget>("avertAnswers"); }

    /// Right-clicks until a menu opens, since the views load in the background, and clicks its entry of that name.
    static void pick(const char* entry, const std::function<void()>& rightClick) {
        const auto opens = [&] {
            rightClick();
            return QApplication::activePopupWidget() != nullptr;
        };
        QVERIFY(QTest::qWaitFor(opens, 20'000));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->findChild<QAction*>(entry)).center());
    }
    void pickOnTimeline(const char* entry, Tick tick) const {
        pick(entry, [&] {
            auto* chart = find<Chart>();
            const QPoint place(qRound(chart->pixelOf(tick)) - 1, 10);
            QTest::mouseClick(chart->childAt(place), Qt::RightButton, {}, place);
        });
    }
    static void askAboutRow(QTableView& table, const QString& text) {
        pick("avert", [&] {
            const QAbstractItemModel& model = *table.model();
            const QModelIndex start = model.index(0, 0);
            for (const QModelIndex& found : model.match(start, Qt::DisplayRole, text, 1, Qt::MatchContains)) {
                table.scrollTo(found);
                const QPoint place = table.visualRect(found).center();
                QContextMenuEvent event(QContextMenuEvent::Mouse, place, table.viewport()->mapToGlobal(place));
                QCoreApplication::sendEvent(table.viewport(), &event);
            }
        });
    }
    void awaitSearch() const { QTRY_VERIFY_WITH_TIMEOUT(!search().searching(), 60'000); }
};

void clickRow(QListWidget& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

} // namespace

class AvertingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandNamesTheCauseAndItsBranchCanBeMadeByHand() {
        const Scratch folder;
        writeLair(folder);
        const auto run =
            runProgram(folder, "run lair.botmap --game survival --tree wasteful.xml --record a.botrec --json");
        const auto found = runProgram(folder, "avert a.botrec --agent 0 --record saved.botrec --json");
        QCOMPARE(found.status, 0);
        const QJsonValue best = found.json()["changes"][0];
        QVERIFY(best["node"] == "Tidy up" && best["change"] == "hold" && best["seconds"] == 10);
        QVERIFY(best["averted"] == 16 && best["futures"] == 16 && best["baseline"] == 0);
        QVERIFY(found.json()["tried"].toInt() > 0);
        QCOMPARE(runProgram(folder, "avert a.botrec --agent 0 --threads 0 --json").out, found.out);
        VERIFY_CONTAINS(runProgram(folder, "avert a.botrec --agent 0").out, tidyAnswer);

        const QString byHand = QString("branch a.botrec --tick %1 --hold \"0:Tidy up=10\" --ticks %2 --record b.botrec")
                                   .arg(best["tick"].toInt())
                                   .arg(found.json()["until"].toInt());
        QCOMPARE(runProgram(folder, byHand).status, 0);
        QVERIFY(runProgram(folder, "diff saved.botrec b.botrec --json").json()["first_tick"].isNull());
        QVERIFY(runProgram(folder, "find saved.botrec actor_of(death) --json").json()["matches"].toArray().empty());
        QVERIFY(found.json()["until"].toInt() > run.json()["ticks"].toInt());
    }

    void theCommandRefusesWhatItCannotAnswer() {
        const Scratch folder;
        writeLair(folder);
        runProgram(folder, "run lair.botmap --game survival --ticks 100 --record a.botrec");
        runProgram(folder, "import \"" SOURCE_ROOT "/tests/fixtures/version1.jsonl\" -o log.botrec");
        const std::string before = folder.read("a.botrec");
        for (const auto& [arguments, cause] : std::map<QString, QString>{
                 {"avert a.botrec --agent 0", "a.botrec: Agent 0 does not die in this run"},
                 {"avert a.botrec --agent 0 --outcome health<0", "never holds"},
                 {"avert a.botrec --agent 0 --tick 500", "500"},
                 {"avert a.botrec --agent 0 --record a.botrec", "input"},
                 {"avert log.botrec --agent 0", "log.botrec: "},
                 {"branch a.botrec --tick 5 --hold Evade --record b.botrec", "such as 0:Evade=5"},
                 {"branch a.botrec --tick 5 --force \"0:Go to item=2\" --record b.botrec", "name one of them"}}) {
            const auto refused = runProgram(folder, arguments);
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, cause);
        }
        QCOMPARE(folder.read("a.botrec"), before);
    }

    void theBlameOfABatchIsListedAndDrawn() {
        const Scratch folder;
        writeLair(folder);
        runProgram(folder, "batch lair.botmap --game survival --tree wasteful.xml --seeds 1..3 -o results.json");
        const auto blamed = runProgram(folder, "blame results.json --runs 2 --plot blame.svg --json");
        QCOMPARE(blamed.status, 0);
        QVERIFY(blamed.json()["nodes"][0]["node"] == "Tidy up" && blamed.json()["nodes"][0]["hold"] == 2);
        VERIFY_CONTAINS(folder.read("blame.svg"), "2 of 2");
        VERIFY_CONTAINS(runProgram(folder, "blame results.json --variant other").err, "there are wasteful");
    }

    void aRightClickOnADeathLeadsToItsBranch() {
        const Asker user;
        user.playLair();
        const RunId original = user.session().runs().shown()->id;
        user.pickOnTimeline("avert", user.playback().lastTick() - 1);
        user.awaitSearch();
        QVERIFY(user.answers().isVisible());
        QCOMPARE(user.answers().item(0)->text(), tidyAnswer);
        const Answer best = user.search().report()->answers.front();
        const std::vector<Mark> marks = marksOf(user.session());
        QCOMPARE(std::ranges::find(marks, tidyAnswer, &Mark::text)->tick, best.change.ticks.from);

        clickRow(user.answers(), 0);
        QTRY_VERIFY(user.session().runs().shown()->id != original);
        QCOMPARE(user.session().runs().rival()->id, original);
        VERIFY_CONTAINS(user.text("avertOutcome"), "In the run");
        QCOMPARE(user.playback().cursor(), best.change.ticks.from);
        QTRY_VERIFY(user.find<QTextBrowser>("whyShown")->toPlainText().contains("Tidy up is held back"));
        QTRY_VERIFY(user.find<QTextBrowser>("whyRival")->toPlainText().contains("Remove"));
        QVERIFY(user.find<QWidget>("whyShown")->isVisible() && user.find<QWidget>("whyRival")->isVisible());
        QVERIFY(user.playback().recording()->frame(user.search().report()->outcome.until)->entities[0].present);

        // The mark on the original leads to the same branch, and makes no other.
        const RunId branch = user.session().runs().shown()->id;
        const std::size_t runs = user.session().runs().all().size();
        user.session().runs().show(original);
        user.pickOnTimeline("openAnswer", best.change.ticks.from);
        QTRY_COMPARE(user.session().runs().shown()->id, branch);
        QCOMPARE(user.session().runs().all().size(), runs);
    }

    void aLostPointAndAMatchAreAskedAboutInTheirLists() {
        const Asker user;
        Arena arena({{20, 25}}, {{20, 60}});
        arena.with(restlessGuard, millThief);
        user.open(arena.map, arena.options);
        user.goTo(1500);
        user.find<QDockWidget>("eventsDock")->raise();
        Asker::askAboutRow(*user.find<QTableView>("events"), "Blue 1");
        user.awaitSearch();
        VERIFY_CONTAINS(user.text("avertOutcome"), "Red loses Mill at 0:13");
        VERIFY_CONTAINS(user.answers().item(0)->text(), "Had Red 0 not begun Wander off at 0:12");

        user.trigger("debugWorkspace");
        auto* find = user.find<QDockWidget>("findDock");
        find->raise();
        user.type("condition", "started('Wander off') && health > 0 || succeeded('Guard')");
        Asker::askAboutRow(*find->findChild<QTableView*>(), "");
        user.awaitSearch();
        VERIFY_CONTAINS(user.text("avertOutcome"), "started('Wander off')");
    }

    void aSearchCanBeStoppedAndItsRunClosed() {
        const Asker user;
        user.goTo(10);
        user.trigger("avertDeath");
        user.awaitSearch();
        VERIFY_CONTAINS(user.text("avertVerdict"), "does not die in this run");

        user.open(must(generateMap(game("survival"), {1}, 120, std::array{RuleSetting{"items", 0}})),
                  {.rules = {{"survival.items", 0}, {"survival.hunger_rate", 0.3}}});
        QVERIFY(user.playUntil([&] { return user.playback().complete(); }));
        user.trigger("avertDeath");
        QVERIFY(user.find<QWidget>("avertProgress")->isVisible());
        QTRY_VERIFY(user.search().report() != nullptr);
        user.press("avertButton");
        user.awaitSearch();
        VERIFY_CONTAINS(user.text("avertVerdict"), "stopped before it had found anything");
        VERIFY_CONTAINS(user.text("avertTried"), "Changes tried");

        user.press("avertButton");
        QVERIFY(user.search().searching());
        user.session().runs().close(user.session().runs().shown()->id);
        QVERIFY(!user.search().searching() && !user.search().report());
        VERIFY_CONTAINS(user.text("avertOutcome"), "Right-click a death");
    }

    void aLongerSearchKeepsTheAnswersThatAreThere() {
        const Asker user;
        user.open(must(generateMap(game("survival"), {1})), {});
        QVERIFY(user.playUntil([&] { return user.playback().complete(); }));
        user.trigger("avertDeath");
        QTRY_VERIFY_WITH_TIMEOUT(user.answers().count() > 0, 60'000);
        user.press("avertButton");
        user.awaitSearch();
        const QString answer = user.answers().item(0)->text();
        for (int press = 0; press < 2; ++press) {
            user.press("avertButton");
            QCOMPARE(user.answers().item(0)->text(), answer);
        }
        user.awaitSearch();
        QCOMPARE(user.answers().item(0)->text(), answer);
    }

    void aNodeIsHeldBackOrForcedByHand() {
        const Asker user;
        user.playLair();
        user.playback().seek(Tick(2650));
        user.trigger("compareWorkspace");
        user.choose("whatIfNode", "Tidy up");
        user.type("whatIfNodeSeconds", "4");
        user.press("overrideNode");
        user.settle();
        user.goTo(4000);
        QVERIFY(user.playback().frame()->entities[0].present);
        QCOMPARE(user.playback().frame()->valueOf(AgentId(0), "food").x, 0); // It has been eaten.
        VERIFY_CONTAINS(marksOf(user.session()).at(0).text, "Tidy up is held back for 4 s");

        user.trigger("debugWorkspace");
        user.find<QDockWidget>("treeDock")->raise();
        auto* view = user.find<TreeView>("tree");
        QTRY_VERIFY(view->tree() != nullptr);
        const NodeId tidy = view->tree()->findNodes("Tidy up").at(0);
        view->showWhole();
        QPoint place;
        for (int pixel = 0; pixel < view->width() * view->height() && view->nodeAt(place) != tidy; pixel += 7) {
            place = {pixel % view->width(), pixel / view->width()};
        }
        QTest::mouseClick(view, Qt::RightButton, {}, place);
        user.find<QMenu>("nodeMenu")->actions().at(1)->menu()->actions().at(0)->trigger();
        user.find<QMenu>("nodeMenu")->close();
        user.settle();
        QTRY_COMPARE(marksOf(user.session()).size(), 2U);
        QTRY_COMPARE(user.playback().cursor(), Tick(4001));
        VERIFY_CONTAINS(marksOf(user.session()).at(1).text, "Tidy up is forced for 1 s");
        VERIFY_CONTAINS(user.notice(), "Tidy up was forced, but");

        // A change of tree on that first frame takes the override's place.
        user.trigger("compareWorkspace");
        user.press("changeTree");
        user.settle();
        QTRY_COMPARE(user.playback().scene()->interventions.at(0).kind, Intervention::Kind::Tree);
        QCOMPARE(user.playback().scene()->interventions.size(), 1U);
    }

    void anExperimentsBlameShowsOnTheTreeAndLeadsToTheRun() {
        const Asker user;
        writeLair(user.scratch);
        runProgram(user.scratch, "batch lair.botmap --game survival --tree wasteful.xml --seeds 1..3 -o results.json");
        user.triggerWithFile("open", user.scratch.qtPath("results.json"));
        user.find<QTabWidget>("resultPictures")->setCurrentIndex(3);
        user.press("startBlame");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("blameHeadline").contains("would have helped in 3"), 60'000);
        QCOMPARE(user.find<QListWidget>("blamedNodes")->item(0)->text(), "3 of 3: Tidy up (held back: 3)");
        QCOMPARE(std::ranges::count(user.find<TreeGraph>("blamedTree")->picture().looks, "3 of 3", &NodeLook::badge),
                 1);

        auto* runs = user.find<QListWidget>("blamedRuns");
        clickRow(*runs, 1);
        QTest::mouseDClick(runs->viewport(), Qt::LeftButton, {}, runs->visualItemRect(runs->item(1)).center());
        QTRY_VERIFY_WITH_TIMEOUT(user.answers().isVisible(), 60'000);
        QCOMPARE(user.answers().item(0)->text(), tidyAnswer);
    }
};

BOTSCOPE_SUITE(averting, AvertingTest)
#include "averting_test.moc"
