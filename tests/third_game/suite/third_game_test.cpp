// Only playing Harvest takes a program that has it. All that looks at its runs is the ordinary botscope.
#include "tests/support/hosting.h"
#include "tests/support/recorded.h"
#include "tests/support/sightings.h"
#include "tests/support/window_driver.h"
#include "widgets/common/dynamic_menu.h"
#include "widgets/timeline/chart.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonObject>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

const QString harvestProgram = "botscope_with_harvest";

// The second bee of the third hive hatches at tick 240, and retires at tick 1140.
constexpr AgentId plumB{7};

int pixelsOf(const QImage& image, QRgb colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += (image.pixel(x, y) & RGB_MASK) == colour ? 1 : 0;
        }
    }
    return count;
}

QStringList firstColumnOf(const QTableView* table) {
    QStringList cells;
    for (int row = 0; row < table->model()->rowCount(); ++row) {
        cells << table->model()->index(row, 0).data().toString();
    }
    return cells;
}

/// The map of the suite's recording.
Map meadow() {
    const std::array rules{RuleSetting{"solid_bodies", 0}};
    return must(generateMap(game("harvest"), {1}, {}, rules));
}

Scenario meadowScenario() {
    return scenario(meadow(), {.game = &game("harvest"), .seed = {1}});
}

} // namespace

class ThirdGameTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    ProgramRun run_;

    std::shared_ptr<Recording> opened(const char* name) const {
        Diagnostics warnings;
        auto recording = must(Recording::open(folder_.path(name), warnings));
        return warnings.empty() && recording->verify().empty() ? recording : nullptr;
    }

    ProgramRun ask(const QString& arguments) const { return runProgram(folder_, arguments); }

private Q_SLOTS:
    void initTestCase() {
        runProgram(folder_, "generate --game harvest --seed 1 --set solid_bodies=0 -o m.botmap",
                   programPath(harvestProgram));
        run_ = runProgram(folder_, "run m.botmap --game harvest --seed 1 --record run.botrec --json",
                          programPath(harvestProgram));
        QVERIFY2(run_.status == 0, qPrintable(run_.err));
    }

    void eachOfItsThreeTeamsScores() {
        const QJsonObject score = run_.json()["score"].toObject();
        QCOMPARE(score.keys(), QStringList({"amber", "jade", "plum"}));
        for (const auto& honey : score) {
            QVERIFY(honey.toInt() > 0);
        }
    }

    void aRecordingHoldsAllThatComesAndGoes() {
        const auto recording = opened("run.botrec");
        Play play(meadowScenario());
        play.forSeconds(25);
        for (const Frame& frame : play.frames) {
            QCOMPARE(differenceOf(frame, *recording->frame(frame.tick)), "");
        }
        QVERIFY(play.frames[0].agents().empty() && play.frames[400].agents().size() == 9 &&
                play.now().agents().empty());
        QVERIFY(play.frames[239].bodyOf(plumB) == nullptr && play.frames[1141].bodyOf(plumB) == nullptr);

        const FramePtr frame = recording->frame(Tick(241));
        QCOMPARE(plain(frame->nameOf(plumB)), "plum bee B");
        const Choice choice = frame->choices[frame->mindOf(plumB)->choices].front();
        QCOMPARE(frame->lettersOf(choice.name), "which flower");
        const auto options = frame->options[frame->mindOf(plumB)->options];
        QCOMPARE(options.size(), 4U);
        QCOMPARE(options[choice.chosen.index()].score, std::ranges::max(options, {}, &ChoiceOption::score).score);
        QCOMPARE(frame->lettersOf(shapesOf(*frame, plumB, "plan").at(1).shape.text), "the sweetest of all");
    }

    void aLogOfItGivesTheSameFramesBack() {
        QCOMPARE(ask("export run.botrec data -o run.jsonl").status, 0);
        const ProgramRun imported = ask("import run.jsonl -o again.botrec");
        QVERIFY2(imported.status == 0 && imported.err.isEmpty(), qPrintable(imported.err));
        const auto original = opened("run.botrec");
        const auto again = opened("again.botrec");
        for (Tick tick; tick <= original->lastTick(); tick = tick + 1) {
            QCOMPARE(differenceOf(*original->frame(tick), *again->frame(tick)), "");
        }
    }

    void itCanBeBranched() {
        const Recorded original(meadowScenario(), 1300);
        QCOMPARE(Recorded(*original.recording, 700, {}).hash.hex(), original.hash.hex());
        const Recorded slower(*original.recording, 700,
                              {{.kind = Intervention::Kind::Rule, .name = "speed", .value = 2}});
        must(slower.recording->saveCopy(folder_.path("slower.botrec")));
        const ProgramRun difference = ask("diff run.botrec slower.botrec");
        VERIFY_CONTAINS(difference.out, "They first differ at tick 701");
        VERIFY_CONTAINS(difference.out, " bee ");
        const QString refusal = ask("branch run.botrec --tick 9 --record b.botrec").err;
        QVERIFY2(refusal.contains("cannot simulate") && !refusal.contains("differently"), qPrintable(refusal));
    }

    void itIsExplainedWithTheValuesOfTheTick() {
        const FramePtr frame = opened("run.botrec")->frame(Tick(250));
        const auto options = frame->options[frame->mindOf(plumB)->options];
        const double gap = -std::ranges::max(options, {}, &ChoiceOption::score).score;
        const ProgramRun why = ask("why run.botrec --agent 7 --tick 250");
        VERIFY_CONTAINS(why.out, "Find a flower: flower 6, since tick 241");
        VERIFY_CONTAINS(why.out, "the flower is " + formatNumber(gap) + " m away");
        VERIFY_CONTAINS(ask("why run.botrec --agent 7 --tick 240").out, "has only just appeared");
        VERIFY_CONTAINS(ask("why run.botrec --agent 7 --tick 100").err,
                        "plum bee B is not there at tick 100; it is there from tick 240 to 1140");
        VERIFY_CONTAINS(ask("why run.botrec --agent 9 --tick 200").err, "there is no agent 9;");
    }

    void itIsSearchedByItsOwnEventsAndKeys() {
        QCOMPARE(ask("find run.botrec event(retire) --agent 7").out, "plum bee B tick 1140\n");
        QCOMPARE(ask("find run.botrec event(hatch) --json").json()["matches"].toArray().size(), 9);
        QCOMPARE(ask("find run.botrec age>=0 --agent 7").out, "plum bee B ticks 240 to 1140\n");
        VERIFY_CONTAINS(ask("find run.botrec plum_score>0 --agent 7").out, "to 1140");
        VERIFY_CONTAINS(ask("find run.botrec event(bite)").err, "bite");
        VERIFY_CONTAINS(ask("find run.botrec load>0 --agent 9").err, "the agents are numbered 0 to 8");
        const QString findings = ask("findings run.botrec").out;
        QVERIFY2(!findings.contains("stuck") && !findings.contains("never_runs"), qPrintable(findings));
    }

    void itIsDrawnInItsOwnColours() {
        QCOMPARE(ask("export run.botrec world --tick 250 --agent 7 -o world.png").status, 0);
        const QImage world(folder_.qtPath("world.png"));
        for (const QRgb colour : {0xE08000, 0x00A060, 0x800080, 0xFF00FF}) {
            QVERIFY2(pixelsOf(world, colour) > 30, qPrintable(QString::number(colour, 16)));
        }
        QCOMPARE(ask("export run.botrec chart --agent 7 -o chart.svg").status, 0);
        for (const char* words : {"plum bee B", "Honey", "Jade", "Picking"}) {
            VERIFY_CONTAINS(folder_.read("chart.svg"), words);
        }
        QCOMPARE(ask("export run.botrec tree --agent 7 --tick 250 -o tree.svg").status, 0);
        VERIFY_CONTAINS(ask("export run.botrec tree --agent 7 -o tree.svg").err, "is not there at tick 1500");
        QCOMPARE(ask("export run.botrec tree --agent 7 --heat -o tree.svg").status, 0);
    }

    void itIsSpectatedByAProgramThatLacksIt() {
        const Hosting host(folder_, "--game harvest --seed 1 --ticks 1200 --speed 4 --wait 1",
                           programPath(harvestProgram));
        const ProgramRun watched = ask(QString("spectate 127.0.0.1:%1 --agent 7 --record seen.botrec").arg(host.port));
        QVERIFY2(watched.status == 0, qPrintable(watched.err));
        QCOMPARE(faultOfSeen(*opened("seen.botrec"), *opened("run.botrec"), 2), "");
        QCOMPARE(ask("why seen.botrec --agent 7 --tick 600").out, ask("why run.botrec --agent 7 --tick 600").out);
        VERIFY_CONTAINS(ask("find seen.botrec event(retire) --agent 7").out, "plum bee B tick 1140\n");
    }

    void theWindowFollowsAnAgentThatComesAndGoes() {
        const WindowDriver user;
        user.triggerWithFile("open", folder_.qtPath("run.botrec"));
        VERIFY_CONTAINS(user.why(), "not in this frame");
        user.goTo(250);
        user.session().selection().setAgent(plumB);
        VERIFY_CONTAINS(user.why(), "Find a flower");
        VERIFY_CONTAINS(user.find<QWidget>("agentCard")->accessibleDescription(), "plum bee B forager.xml\nLoad 0");

        auto* kinds = user.find<QComboBox>("eventKind");
        QCOMPARE(kinds->itemText(kinds->count() - 1), "r Retirement");
        user.choose("eventKind", "p Picking");
        QTRY_VERIFY(!firstColumnOf(user.find<QTableView>("events")).empty());
        for (const QString& event : firstColumnOf(user.find<QTableView>("events"))) {
            QVERIFY2(event.contains(QRegularExpression(R"(^\w+ bee \w picks flower \d+ for 1$)")), qPrintable(event));
        }

        user.goTo(1200);
        VERIFY_CONTAINS(user.find<QWidget>("agentCard")->accessibleDescription(), "plum bee B not in this frame");
        QCOMPARE(user.session().selection().agent(), plumB);
        VERIFY_CONTAINS(user.why(), "not in this frame");
        user.goTo(250);
        VERIFY_CONTAINS(user.why(), "Find a flower");
    }

    void itsLayersCanBeSwitchedOff() {
        const WindowDriver user;
        user.triggerWithFile("open", folder_.qtPath("run.botrec"));
        user.goTo(250);
        user.session().selection().setAgent(plumB);
        QVERIFY(pixelsOf(user.canvas()->grab().toImage(), 0xFF00FF) > 10);
        user.find<DynamicMenu>("layers")->refresh();
        user.trigger("layer-plan");
        QCOMPARE(pixelsOf(user.canvas()->grab().toImage(), 0xFF00FF), 0);
    }

    void theWindowPlaysIt() {
        const WindowDriver user;
        user.session().openMap(meadow(), {});
        user.session().setOptions({.game = &game("harvest"), .seed = {1}});
        user.settle();
        user.goTo(1500);
        QCOMPARE(differenceOf(*user.playback().frame(), *opened("run.botrec")->frame(Tick(1500))), "");
        QTRY_COMPARE(user.find<Chart>()->chartData().rows.at(1).lines.size(), 3U);
    }
};

BOTSCOPE_SUITE(third_game, ThirdGameTest)
#include "third_game_test.moc"
