// What is sent to a colleague: films, pictures and reports.

#include "core/base/output_files.h"
#include "core/map_io/map_file.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/common/qt_text.h"
#include "widgets/exporting/film.h"

#include <QCheckBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QImageReader>
#include <QLabel>
#include <QRegularExpression>
#include <QTextDocumentFragment>

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr auto hostile = "<img src=x onerror=alert(1)> & \"%1\" Ünï";

struct Gif {
    QList<QImage> pictures;
    int milliseconds = 0;

    explicit Gif(const QString& file) {
        QImageReader reader(file);
        for (QImage picture = reader.read(); !picture.isNull(); picture = reader.read()) {
            pictures << picture.convertToFormat(QImage::Format_RGB32);
            milliseconds += reader.nextImageDelay();
        }
    }
};

int largestDifference(const QImage& one, const QImage& other) {
    int largest = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            largest = std::max(
                {largest, std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
        }
    }
    return largest;
}

void mustRun(const Scratch& folder, const QString& arguments) {
    const ProgramRun outcome = runProgram(folder, arguments);
    if (outcome.status != 0) {
        qFatal("%s: %s", qPrintable(arguments), qPrintable(outcome.err));
    }
}

void recordMatch(const Scratch& folder) {
    mustRun(folder, "run " SOURCE_ROOT
                    "/resources/maps/domination/canyon.botmap --game domination --ticks 900 --record a.botrec");
}

/// Does what a report says under "To run it again", in an empty folder.
ProgramRun followReport(const QString& html, const Scratch& folder) {
    for (const auto& link : QRegularExpression("download=\"([^\"]*)\" href=\"[^,]*,([^\"]*)\"").globalMatch(html)) {
        const QString name = QTextDocumentFragment::fromHtml(link.captured(1)).toPlainText();
        folder.write(name.toStdString(), QByteArray::fromBase64(link.captured(2).toLatin1()).toStdString());
    }
    const QString commands = QTextDocumentFragment::fromHtml(html.mid(html.indexOf("<pre>"))).toPlainText();
    QProcess shell;
    shell.setWorkingDirectory(folder.qtPath(""));
    shell.start("sh", {"-ec", "PATH=\"$0:$PATH\"\n" + commands, QCoreApplication::applicationDirPath()});
    return outcomeOf(shell);
}

/// Saves through the export dialog, after `prepare` has had its way with that.
void exportThrough(const WindowDriver& user, const char* button, const char* file,
                   const std::function<void(QDialog&)>& prepare) {
    user.onNextDialog([&](QDialog& dialog) {
        prepare(dialog);
        user.answerWithFile(user.scratch.qtPath(file));
        user.press(button);
    });
    user.trigger("exportImage");
    if (!QTest::qWaitFor([&] { return QFile::exists(user.scratch.qtPath(file)); }, 60'000)) {
        qFatal("%s was not written", file);
    }
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGifHasTheFramesOfTheRunInRealTime() {
        const Scratch folder;
        recordMatch(folder);
        const QString look = " --size 640x480 --trail 4 --why ";
        mustRun(folder, "export a.botrec world --from 300 --to 900" + look + "-o a.GIF");
        mustRun(folder, "export a.botrec world --tick 750" + look + "-o still.png");
        const Gif gif(folder.qtPath("a.GIF"));
        QCOMPARE(gif.pictures.size(), 201);
        QCOMPARE(gif.milliseconds, 10'050);
        QVERIFY(folder.read("a.GIF").size() < 3'000'000);
        const QImage still(folder.qtPath("still.png"));
        QCOMPARE(gif.pictures[150].size(), still.size());
        QVERIFY(largestDifference(gif.pictures[140], still) > 100);
        // The trail is thinned from another first point, so a few pixels at its edge differ.
        QVERIFY(largestDifference(gif.pictures[150].scaled(80, 60, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                                  still.scaled(80, 60, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)) < 12);

        mustRun(folder, "export a.botrec world --from 0 --to 120 --every 1 --speed 2 --size 64x48 -o fast.gif");
        VERIFY_NEAR(Gif(folder.qtPath("fast.gif")).milliseconds, 1000, 40);
    }

    void aGifOfFewColoursIsExactAndAFailureKeepsTheOldFile() {
        const Scratch folder;
        Random random({1}, "pictures");
        QList<QImage> pictures{QImage(37, 21, QImage::Format_RGB32)};
        pictures.front().fill(Qt::black);
        while (pictures.size() < 20) {
            QImage next = pictures.back();
            for (int dots = random.integer(0, 2) * 100; dots > 0; --dots) {
                next.setPixel(random.integer(0, 36), random.integer(0, 20),
                              qRgb(random.integer(0, 255), random.integer(0, 255), 7));
            }
            pictures << next;
        }
        must(writeGif({{37, 21}, 20, 0.05, [&](int i) { return pictures[i]; }}, folder.path("a.gif")));
        QVERIFY(Gif(folder.qtPath("a.gif")).pictures == pictures);
        const std::string whole = folder.read("a.gif");
        QVERIFY(
            !writeGif({{37, 21}, 20, 0.05, [&](int i) { return i < 5 ? Result<QImage>(pictures[9]) : cancelled(); }},
                      folder.path("a.gif")));
        QCOMPARE(folder.read("a.gif"), whole);
    }

    void aVideoTakesFfmpeg() {
        REQUIRE_POSIX();
        const Scratch folder;
        recordMatch(folder);
        const QString command = "export a.botrec world --from 0 --to 120 --size 321x241 -o ";
        const ProgramRun without =
            runProgram(folder, "PATH=/nowhere " + programPath() + " " + command + "a.mp4", "env");
        QCOMPARE(without.status, 1);
        VERIFY_CONTAINS(without.err, "a.mp4: a video takes the program ffmpeg, which is not installed");
        if (!canWriteVideo()) {
            QSKIP("ffmpeg is not installed.");
        }
        for (const QString file : {"./-a.mp4", "./b:c.webm"}) {
            mustRun(folder, command + file);
            const ProgramRun probe = runProgram(
                folder, "-v error -count_frames -show_entries stream=width,nb_read_frames -of csv=p=0 " + file,
                "ffprobe");
            QCOMPARE(probe.out.trimmed(), "322,41");
        }
    }

    void aReportStandsAloneAndItsCommandsMakeTheRunAgain() {
        REQUIRE_POSIX();
        const WindowDriver user;
        Map map{.name = hostile, .bounds = {{0, 0}, {120, 90}}, .game = "domination"};
        map.add(Marker{ObjectKind::DominationPoint, {60, 45}}, hostile);
        user.session().openMap(map, {});
        const Path tree = user.scratch.write(
            "it's mine.xml",
            treeXml(
                R"(<Sequence name="&lt;b&gt;Roam"><Nearest what="open_point" found="{goal}"/><MoveTo name="&lt;script&gt;" target="{goal}"/></Sequence>)"));
        user.session().setOptions(
            {&game("domination"), {9}, {{toUtf8(tree), 2}, {"tactician"}}, {{"domination.speed", 8}}});
        user.settle();
        user.goTo(100);
        must(
            user.session().runs().setBookmarks(user.session().runs().shown()->id, {{Tick(50), {hostile, AgentId(4)}}}));
        user.session().runs().branch({{.kind = Intervention::Kind::Move, .agent = AgentId(3), .at = {10.5, 20}},
                                      {.name = "sight_range", .value = 20}});
        user.settle();
        user.goTo(400);
        user.triggerWithFile("exportReport", user.scratch.qtPath("r.html"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(user.scratch.qtPath("r.html")), 60'000);

        const QString html = toQtExactly(user.scratch.read("r.html"));
        VERIFY_CONTAINS(html, "<h3>0:00.83, tick 50: " + QString(hostile).toHtmlEscaped() + "</h3>");
        VERIFY_CONTAINS(html.section("tick 50: ", 1), "Blue 4 at tick 50");
        VERIFY_CONTAINS(html, "never runs (Blue)");
        VERIFY_CONTAINS(html, "&lt;script&gt;");
        QVERIFY(!html.contains("<script") && !html.contains("<img src=x") && !html.contains(user.scratch.qtPath("")));
        QVERIFY(!html.contains(QRegularExpression("(src|href)=[\"'](?!data:)")));
        QCOMPARE(html.count("<img "), 5); // The world, the charts, the bookmark, the moment and the tree.

        const Scratch elsewhere;
        const ProgramRun again = followReport(html, elsewhere);
        QVERIFY2(again.status == 0, qPrintable(again.err));
        must(user.playback().recording()->saveCopy(elsewhere.path("original.botrec")));
        QVERIFY(runProgram(elsewhere, "diff original.botrec run.botrec --json").json()["first_tick"].isNull());
        QCOMPARE(runProgram(elsewhere, "check run.botrec --json").json()["ticks"].toInt(), 400);
    }

    void anExperimentsReportRunsItAgain_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("fairness") << "--game domination --red veteran --bots 2 --self-play";
        QTest::newRow("versus") << "--game domination --versus states --set sight_range=30";
        QTest::newRow("sweep") << "--game survival --sweep hunger_rate=0.5,1.5";
    }

    void anExperimentsReportRunsItAgain() {
        REQUIRE_POSIX();
        QFETCH(QString, options);
        const Scratch folder;
        must(saveMap(folder.path("m.botmap"), {.name = hostile}));
        mustRun(folder, "batch m.botmap --seeds 3..5 --ticks 600 -o results.json --report r.html " + options);
        const QString html = toQtExactly(folder.read("r.html"));
        VERIFY_CONTAINS(html, QString(hostile).toHtmlEscaped() + "</h1>");
        QCOMPARE(html.contains("Red holds it"), options.contains("domination"));
        const Scratch elsewhere;
        QCOMPARE(followReport(html, elsewhere).status, 0);
        const auto runsIn = [](const Scratch& place) {
            return QJsonDocument::fromJson(place.read("results.json").c_str())["runs"];
        };
        QVERIFY(runsIn(folder).isArray() && runsIn(elsewhere) == runsIn(folder));
    }

    void picturesAreLightUnlessDarkIsAskedFor() {
        const WindowDriver user;
        user.find<QAction>("darkTheme")->setChecked(true);
        user.triggerWithFile("exportWorld", user.scratch.qtPath("light.png"));
        exportThrough(user, "saveImage", "dark.png",
                      [](QDialog& dialog) { dialog.findChild<QCheckBox*>("exportDark")->click(); });
        user.find<QAction>("darkTheme")->setChecked(false);
        QVERIFY(QImage(user.scratch.qtPath("light.png")).pixelColor(2, 2).lightness() > 200);
        QVERIFY(QImage(user.scratch.qtPath("dark.png")).pixelColor(2, 2).lightness() < 50);
    }

    void theTreesPictureShowsThatTickAlone() {
        const WindowDriver user;
        user.goTo(3000);
        const auto* view = user.find<TreeView>();
        const auto isFading = [](const NodeLook& look) { return look.status == Status::Idle && look.freshness > 0; };
        for (int tick = 3000; tick > 0 && std::ranges::none_of(view->picture().looks, isFading); tick -= 20) {
            user.playback().seek(Tick(tick));
        }
        QVERIFY(std::ranges::any_of(view->picture().looks, isFading));
        const Drawing shown = view->drawing();
        QVERIFY(must(toImage(shown)) ==
                must(toImage(TreePicture::of(*user.playback().frame(), AgentId(0)).drawing(shown.title))));
    }

    void aSearchIsTaughtStepByStepAndBothHalvesAreExported() {
        const WindowDriver user;
        Map map;
        map.add(Polygon::of({{45, 10}, {55, 90}}));
        user.edit(map);
        user.trigger("navigateWorkspace");
        NavLab& lab = user.window->navLab();
        lab.set(&NavLab::Setup::probe, Segment{{20, 50}, {80, 50}});
        user.choose("searchMethod", "A*");
        user.settle();
        QCOMPARE(lab.setup().choices[NavLab::Main].method.weight, 1.0F);
        const auto sentenceAt = [&](std::size_t step) {
            lab.setStep(step);
            return user.find<QLabel>("searchSentence")->text();
        };
        VERIFY_CONTAINS(sentenceAt(1), "Step 1 expands the start (f 60.0 = g 0.0 + h 60.0), and opens");
        const StudiedNode next = lab.outcome(NavLab::Main).study->openAt(1).front();
        VERIFY_CONTAINS(sentenceAt(2), QString("expands node %1, which has the lowest f of the open ones (f %2 =")
                                           .arg(next.node.value)
                                           .arg(next.f, 0, 'f', 1));
        VERIFY_CONTAINS(sentenceAt(lab.lastStep()), "so the search ends");
        const QImage withCosts = user.canvas()->grab().toImage();
        user.find<QCheckBox>("searchCosts")->click();
        QVERIFY(user.canvas()->grab().toImage() != withCosts);

        user.find<QCheckBox>("compareSearches")->click();
        user.settle();
        QTRY_VERIFY(user.find<QWidget>("rivalView")->isVisible());
        exportThrough(user, "saveFilm", "search.gif",
                      [](QDialog& dialog) { dialog.findChild<QCheckBox*>("exportCaption")->click(); });
        const Gif gif(user.scratch.qtPath("search.gif"));
        QVERIFY(gif.pictures.size() > 10 && gif.pictures.front() != gif.pictures.back());
        QCOMPARE(gif.pictures.back().width(), 2 * user.canvas()->width());
    }
};

BOTSCOPE_SUITE(evidence, EvidenceTest)
#include "evidence_test.moc"
#include "widgets/tree/tree_view.h"
