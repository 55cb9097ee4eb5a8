// Trees that were written for other programs: projects, enums, unknown controls, and files of other kinds.
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/tree_editor/tree_editor.h"

#include <QComboBox>
#include <QJsonArray>
#include <QPlainTextEdit>

using namespace botscope;
using namespace botscope::test;

class OtherTreesTest : public QObject {
    Q_OBJECT

    ProgramRun botscope(const QString& arguments) const { return runProgram(folder_, arguments); }

    /// The leaves of the last tick, joined by spaces; or the error.
    QString leavesOf(const QString& arguments) const {
        const ProgramRun trace = botscope("tree trace --ticks 1 --json " + arguments);
        return trace.status == 0 ? trace.json()["ticks"][0]["leaves"].toVariant().toStringList().join(' ') : trace.err;
    }

    Scratch folder_;

private Q_SLOTS:
    void initTestCase() {
        folder_.write("fetch.xml", "<root BTCPP_format='4'><BehaviorTree ID='Fetch'><Grab/></BehaviorTree></root>");
        folder_.write("day.xml", "<root BTCPP_format='4'><BehaviorTree ID='Day'><Sequence><Look/><SubTree ID='Fetch'/>"
                                 "</Sequence></BehaviorTree></root>");
        folder_.write("Hund.BTPROJ", "<?xml version='1.0'?>\r\n<root BTCPP_format='4' project_name='Dog'>"
                                     "<include path='fetch.xml'/><include path='day.xml'/><TreeNodesModel>"
                                     "<Action ID='Look'/><Action ID='Grab'/></TreeNodesModel></root>");
        folder_.write("mood.xml",
                      treeXml("<Sequence><Script code='mood := ALERT'/><IfThenElse>"
                              "<ScriptCondition code='mood == CALM'/><Nap/><Bark/></IfThenElse>"
                              "<Switch2 variable='{mood}' case_1='CALM' case_2='ALERT'><Lie/><Stand/><Shrug/>"
                              "</Switch2></Sequence>"));
        folder_.write("any.xml", treeXml("<FirstGood><Walk/><Run/></FirstGood>"));
    }

    void aProjectRunsTheTreeThatNobodyCallsOrTheChosenOne() {
        QCOMPARE(leavesOf("Hund.BTPROJ"), "Look Grab");
        QCOMPARE(leavesOf("Hund.BTPROJ --tree Fetch"), "Grab");
        VERIFY_CONTAINS(leavesOf("Hund.BTPROJ --tree Fech"), "Fetch");
        const ProgramRun checked = botscope("check Hund.BTPROJ --json");
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.json()["tree"].toString(), "Day");
    }

    void aProjectPlaysAGameAndItsRecordingKeepsTheMainTree() {
        folder_.write("parts.xml",
                      "<root BTCPP_format='4'><BehaviorTree ID='Part'><Sleep name='Rest' msec='9000'/></BehaviorTree>"
                      "<BehaviorTree ID='Whole'><SubTree ID='Part' name='Call'/></BehaviorTree></root>");
        folder_.write("game.btproj", "<root BTCPP_format='4'><include path='parts.xml'/></root>");
        QCOMPARE(botscope("generate --game survival --seed 1 --size 60 -o a.botmap").status, 0);
        QCOMPARE(botscope("run a.botmap --game survival --tree game.btproj --ticks 5 --record a.botrec").status, 0);
        std::filesystem::remove(folder_.path("parts.xml"));
        VERIFY_CONTAINS(botscope("why a.botrec --agent 0 --tick 3 --not Call").out, "Why not Call?");
    }

    void enumsAreDeclaredAndUnsetNamesAreNeverEqual() {
        QCOMPARE(leavesOf("mood.xml --enum CALM=1 --enum ALERT=2"), "Bark Stand");
        QCOMPARE(leavesOf("mood.xml --enum CALM=1 --enum ALERT=1"), "Nap Lie");
        QCOMPARE(leavesOf("mood.xml"), "Bark Shrug");
        VERIFY_CONTAINS(botscope("tree trace mood.xml").err, "not declared as enums, so they are not set: ALERT, CALM");
        VERIFY_CONTAINS(leavesOf("mood.xml --enum CALM=soon"), "needs a whole number");
    }

    void anExplanationSaysWhatRestsOnAGuess() {
        QCOMPARE(leavesOf("any.xml"), "Walk Run");
        VERIFY_CONTAINS(botscope("tree trace any.xml --ticks 1 --why").out, "FirstGood is not known, so how it treats");
        QCOMPARE(leavesOf("any.xml --like FirstGood=Fallback"), "Walk");
        VERIFY_CONTAINS(botscope("tree trace any.xml --ticks 1 --why --like FirstGood=fallback").out,
                        "FirstGood is taken to act like Fallback, as declared");
        VERIFY_CONTAINS(leavesOf("any.xml --like FirstGood=Falback"), "did you mean");
    }

    void theEditorKeepsDeclarationsInTheFile() {
        const WindowDriver user;
        user.scratch.write("t.xml", treeXml("<FirstGood><ScriptCondition code='CALM == 2'/><Walk/><Run/></FirstGood>"));
        user.triggerWithFile("open", user.scratch.qtPath("t.xml"));
        QTRY_VERIFY(!user.window->treeEditor().editing().busy());
        user.onNextDialog([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>("declaredEnums")->setPlainText("CALM = 1");
            dialog.findChild<QComboBox*>("like-FirstGood")->setCurrentText("Fallback");
            dialog.accept();
        });
        user.trigger("declarations");
        QTRY_VERIFY(user.window->treeEditor().editing().draft().text.text().contains("ActsLike"));
        user.trigger("saveTree");
        folder_.write("declared.xml", user.scratch.read("t.xml"));
        QCOMPARE(leavesOf("declared.xml"), "Walk");
    }

    void aProjectOpensInTheWindowAtItsMainTree() {
        const WindowDriver user;
        user.triggerWithFile("open", folder_.qtPath("Hund.BTPROJ"));
        const TreeEditing& editing = user.window->treeEditor().editing();
        QTRY_VERIFY(!editing.busy());
        QCOMPARE(user.takeError(), "");
        const TreeSource& source = *editing.draft().reading.source;
        QCOMPARE(source.trees[source.main].id, "Day");
    }

    void whatTheLibraryReadsIsRead() {
        folder_.write("tight.xml", treeXml("<Repeat name='r'num_cycles='1'><Walk/></Repeat>"));
        QCOMPARE(leavesOf("tight.xml"), "Walk");
        folder_.write("two.xml", treeXml("<Walk/>") + "\n<root/>");
        QCOMPARE(leavesOf("two.xml"), "Walk");
        VERIFY_CONTAINS(botscope("check two.xml").out, "stands outside <root>, so it is not read");
        folder_.write("models.xml", "<root BTCPP_format='4'><TreeNodesModel/></root>");
        VERIFY_CONTAINS(botscope("check models.xml").out, "no problems");
        folder_.write("typo.xml", treeXml("<AlwaysSuccess _skipif='true'/>"));
        VERIFY_CONTAINS(botscope("check typo.xml").out, "did you mean \"_skipIf\"?");
    }

    void everyCommandAndTheWindowNameAForeignFile() {
        folder_.write("wander.tres", "[gd_resource type=\"BehaviorTree\" format=3]\n");
        const char* words = "it seems to be a file of the type \"Godot resource\", which Botscope does not read";
        for (const char* command : {"check %1", "tree trace %1", "import %1 -o o.botmap", "why %1 --agent 0 --tick 1",
                                    "run %1 --game survival", "merge %1", "paths %1 --from 1,1 --to 2,2"}) {
            const ProgramRun refused = botscope(QString(command).arg("wander.tres"));
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, words);
        }
        const WindowDriver user;
        user.triggerWithFile("open", folder_.qtPath("wander.tres"));
        VERIFY_CONTAINS(user.takeError(), words);
    }
};

BOTSCOPE_SUITE(other_trees, OtherTreesTest)
#include "other_trees_test.moc"
