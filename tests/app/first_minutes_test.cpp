#include "app/window/command_search.h"
#include "core/recording/scene_codec.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/common/languages.h"
#include "widgets/common/qt_text.h"
#include "widgets/inspector/findings_panel.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace botscope;
using namespace botscope::test;

namespace {

QStringList manualPages() {
    QStringList pages{SOURCE_ROOT "/README.md"};
    for (const QFileInfo& page : QDir(SOURCE_ROOT "/docs").entryInfoList({"*.md"})) {
        pages << page.filePath();
    }
    return pages;
}

QString textOf(const QString& file) {
    return toQt(must(readText(toPath(file), mebibyte)));
}

void clickFinding(const WindowDriver& user, const QString& part) {
    auto* list = user.find<QListWidget>("findings");
    QListWidgetItem* item = list->findItems(part, Qt::MatchContains).value(0);
    QVERIFY2(item != nullptr, qPrintable(part));
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
}

} // namespace

class FirstMinutesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStartPageLeadsToSamplesAndRecentFiles() {
        const WindowDriver user;
        user.triggerWithFile("saveAs", user.scratch.qtPath("R&D.botmap"));
        user.window->start({}, true);
        QVERIFY(!user.canvas()->isVisible());
        user.press("start-sample-canyon");
        user.settle();
        QVERIFY(user.canvas()->isVisible() && user.playback().scene()->game == "domination");
        user.trigger("startWorkspace");
        const auto buttons = user.window->findChildren<QPushButton*>();
        const auto recent = std::ranges::find_if(buttons, [](QPushButton* one) {
            return one->isVisibleTo(one->parentWidget()) && one->text() == "R&&D.botmap";
        });
        QVERIFY(recent != buttons.end());
        (*recent)->click();
        user.settle();
        QVERIFY(user.canvas()->isVisible() && user.session().document().path().filename() == "R&D.botmap");
    }

    /// The steps of docs/tutorial.md, by its numbers.
    void theTutorialCanBeFollowed() {
        const WindowDriver user;
        user.trigger("startWorkspace");
        user.press("start-tutorial");
        user.settle();
        const auto* text = user.find<QTextBrowser>("tutorialText");
        VERIFY_CONTAINS(text->toPlainText(), "starves");
        const auto isBesideTheText = [&](const QWidget* widget) {
            const auto placeOf = [](const QWidget* one) { return QRect(one->mapToGlobal(QPoint()), one->size()); };
            return text->isVisible() && widget->isVisible() && !placeOf(text).intersects(placeOf(widget));
        };
        QVERIFY(isBesideTheText(user.canvas()));

        user.choose("speed", "64"); // 1
        user.key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(user.playback().complete() && user.playback().cursor() == user.playback().lastTick(),
                                 30'000);
        const Tick death = user.playback().lastTick();
        QTRY_VERIFY(user.find<QLabel>("findingsNote")->text().contains(QString::number(death.value)));
        clickFinding(user, "could have helped: food"); // 2
        clickFinding(user, "Eat food never runs");
        VERIFY_CONTAINS(user.why(), "energy is 0, needs to be below 0"); // 3

        user.playback().seek(death - 30 * ticksPerSecond); // 4
        user.session().selection().setNode(user.playback().treeOf(AgentId(0))->findNodes("Hungry").at(0));
        user.trigger("editShownTree");
        user.window->treeEditor().editing().setAttribute("code", "food > 0 && energy < 4");
        QTRY_COMPARE(user.session().runs().all().size(), 2U); // 5
        user.trigger("compareWorkspace");
        user.choose("speed", "4×");
        QCOMPARE(user.playback().speed(), 4);
        user.goTo(death.value + 3 * 60 * ticksPerSecond);
        QVERIFY(user.playback().frame()->entities[0].present);

        text->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        user.trigger("experimentWorkspace"); // 6
        QTest::qWait(50);
        QVERIFY(text->verticalScrollBar()->value() > 0);
        user.choose("treeA", "as edited");
        user.choose("treeB", "tutorial");
        user.find<QAbstractButton>("untilSure")->click();
        QVERIFY(isBesideTheText(user.find<QWidget>("startExperiment")));
        user.press("startExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<ExperimentView>()->experiment().running(), 55'000);
        VERIFY_CONTAINS(user.find<QLabel>("verdict")->text(), "tutorial-copy is better than tutorial");

        Experiment& experiment = user.find<ExperimentView>()->experiment(); // 7
        const auto variantAndScore = [](const Trial& one) { return std::pair(one.key.variant, one.ownScore()); };
        experiment.debug(std::ranges::min(experiment.batch()->trials, {}, variantAndScore));
        QTRY_VERIFY(user.notice().contains("the experiment's run of tutorial-copy"));
        user.key(Qt::Key_F4, Qt::ShiftModifier);
        auto* answers = user.find<QListWidget>("avertAnswers");
        QTRY_VERIFY_WITH_TIMEOUT(answers->count() > 0, 55'000);
        QVERIFY(isBesideTheText(answers));
        QTest::mouseClick(answers->viewport(), Qt::LeftButton, {}, answers->visualItemRect(answers->item(0)).center());
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("This is a branch"), 55'000);
    }

    void anyCommandCanBeFoundByTyping() {
        const WindowDriver user;
        user.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* field = user.find<QLineEdit>("commandFilter");
        QTest::keyClicks(field, "sample DOMIN");
        QTest::keyClick(field, Qt::Key_Down);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(user.map().name, "Crossroads");
        QTRY_VERIFY(user.window->findChild<CommandSearch*>() == nullptr);
        user.key(Qt::Key_F1, Qt::ShiftModifier);
        QCOMPARE(user.find<QTreeWidget>("commands")->findItems("Ctrl+S", Qt::MatchExactly, 2).size(), 1);
    }

    void theWindowSpeaksGermanAndFilesDoNot() {
        std::string english;
        for (const QString language : {"en", "de", "es"}) {
            QLocale::setDefault(QLocale(language));
            const WindowDriver user(language);
            user.goTo(300);
            QCOMPARE(user.why().contains("since tick"), language == "en");
            QCOMPARE(user.window->menuBar()->actions().front()->iconText(),
                     language == "en" ? "File" : (language == "de" ? "Datei" : "Archivo"));
            QCOMPARE(toQt(parseRuleSetting("x").error()) == toQt(parseRuleSetting("x").error()[0].cause.text()),
                     language == "en");
            const auto matches = [](int count) {
                return QCoreApplication::translate("", "%Ln object(s)", nullptr, count).mid(2);
            };
            QVERIFY(matches(1) != matches(2) && !matches(2).contains('('));
            user.triggerWithFile("saveAs", user.scratch.qtPath("m.botmap"));
            const std::string saved = user.scratch.read("m.botmap") + encodeScene(*user.playback().scene());
            english = english.empty() ? saved : english;
            QCOMPARE(saved, english);
            user.answerNext(QMessageBox::Ok);
            user.trigger("language-es");
            QCOMPARE(chosenLanguage(), "es");
        }
        QLocale::setDefault(QLocale::c());
    }

    /// Those of a page run in order, in a folder of their own.
    void theManualsCommandLinesRun() {
        REQUIRE_POSIX();
        int commands = 0;
        for (const QString& page : manualPages()) {
            const Scratch folder;
            QVERIFY(QFile::link(SOURCE_ROOT "/resources", folder.qtPath("resources")));
            for (const auto& block : QRegularExpression("```sh\n(botscope [^`]*)```").globalMatch(textOf(page))) {
                QProcess shell;
                shell.setWorkingDirectory(folder.qtPath(""));
                shell.start("sh",
                            {"-ec", "PATH=\"$0:$PATH\"\n" + block.captured(1), QCoreApplication::applicationDirPath()});
                const ProgramRun outcome = outcomeOf(shell);
                QVERIFY2(outcome.status == 0, qPrintable(page + ": " + outcome.err));
                ++commands;
            }
        }
        QVERIFY(commands >= 5);
    }

    void theManualsLinksLeadSomewhereAndItNamesEveryCommand() {
        for (const QString& page : manualPages()) {
            for (const auto& link : QRegularExpression(R"(\]\(([^):#]*)(?:#([^)]*))?\))").globalMatch(textOf(page))) {
                const QString file =
                    link.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(link.captured(1));
                QVERIFY2(QFile::exists(file), qPrintable(file));
                const QString heading = "^#+ " + link.captured(2).replace('-', "\\W+") + "$";
                QVERIFY2(link.captured(2).isEmpty() || textOf(file).contains(QRegularExpression(
                                                           heading, QRegularExpression::MultilineOption |
                                                                        QRegularExpression::CaseInsensitiveOption)),
                         qPrintable(page + link.captured()));
            }
        }
        const QString help = runProgram(Scratch(), "--help").out.section("Subcommands:", 1).section("Example:", 0, 0);
        QVERIFY(help.contains("spectate"));
        for (const auto& command : QRegularExpression(R"(\n  (\w+)  )").globalMatch(help)) {
            VERIFY_CONTAINS(textOf(SOURCE_ROOT "/docs/command-line.md"), "| `" + command.captured(1) + " ");
            VERIFY_CONTAINS(textOf(SOURCE_ROOT "/resources/desktop/botscope.1"), ".B " + command.captured(1) + "\n");
        }
    }
};

BOTSCOPE_SUITE(first_minutes, FirstMinutesTest)
#include "first_minutes_test.moc"
