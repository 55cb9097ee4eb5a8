// Importing LDtk projects and images, in the window and with the commands.
#include "tests/support/foreign_files.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/editor/preview_dialog.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QPlainTextEdit>

using namespace botscope;
using namespace botscope::test;

class OtherMapsTest : public QObject {
    Q_OBJECT

    static QString reportOf(const WindowDriver& user) {
        return user.find<QPlainTextEdit>("importReport")->toPlainText();
    }

private Q_SLOTS:
    void theDialogOffersTheLevelsAndSaysWhatBecameOfEachLayer() {
        const WindowDriver user;
        user.scratch.write("game.ldtk", ldtkProject());
        user.triggerWithFile("open", user.scratch.qtPath("game.ldtk"));
        QTRY_VERIFY(reportOf(user).contains("its objects became spawns: 1, items: 1"));
        user.choose("importLevel", "Yard");
        QTRY_VERIFY(reportOf(user).contains("its tiles became walls: 1"));
        user.find<PreviewDialog>()->accept();
        user.settle();
        QCOMPARE(user.map().objects.size(), 1U);
    }

    void anImageIsImportedAndStaysAsTheBackdrop() {
        const WindowDriver user;
        user.scratch.write("plan.pgm", "P2 5 1 1  1 0 1 0 1");
        user.triggerWithFile("open", user.scratch.qtPath("plan.pgm"));
        QTRY_VERIFY(reportOf(user).contains("dark pixels became walls: 2 of 5", Qt::CaseInsensitive));
        user.find<QCheckBox>("importInvert")->click();
        QTRY_VERIFY(reportOf(user).contains("light pixels became walls: 3 of 5", Qt::CaseInsensitive));
        user.find<PreviewDialog>()->accept();
        user.settle();
        QCOMPARE(user.map().objects.size(), 3U);
        QVERIFY(user.map().backdrop.has_value());
    }

    void theCommandReportsTheLayers() {
        const Scratch folder;
        folder.write("game.ldtk", ldtkProject());
        const ProgramRun imported = runProgram(folder, "import game.ldtk --level Yard -o a.botmap --json");
        QCOMPARE(imported.status, 0);
        VERIFY_CONTAINS(imported.json()["report"][0].toString(), "its tiles became walls: 1");
        QCOMPARE(imported.json()["layers"].toArray().size(), 1);
    }

    void aScenarioOfAnotherSizeVersionOrMapIsRunAndToldOf() {
        const Scratch folder;
        folder.write("two.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
        folder.write("a.scen", "version 1\n0 other.map 4 4 0 0 3 0 3\n");
        const ProgramRun paths = runProgram(folder, "paths two.map --scen a.scen");
        VERIFY_CONTAINS(paths.out, "complete 6.000 m");
        VERIFY_CONTAINS(paths.err, "it names the map \"other.map\"");
        VERIFY_CONTAINS(paths.err, "is scaled to that");
        folder.write("old.scen", "0 two.map 0 0 1 0 1\n");
        VERIFY_CONTAINS(runProgram(folder, "paths two.map --scen old.scen").out, "complete 2.000 m");
    }
};

BOTSCOPE_SUITE(other_maps, OtherMapsTest)
#include "other_maps_test.moc"
