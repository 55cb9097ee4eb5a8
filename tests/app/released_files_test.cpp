// Each folder of tests/fixtures/recordings holds files that one build wrote. Its answers.json lists the commands that
// made them, and what that build answered to questions about them.
#include "core/recording/recording.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

using namespace botscope;
using namespace botscope::test;

namespace {

void copyFixtures(const QString& version, const Scratch& folder) {
    std::filesystem::copy(sourceFile("tests/fixtures/recordings/" + version.toStdString()), folder.path(""));
}

/// Whether each word and number of the old sentence is in the new one, in the same order.
bool keepsWords(const QString& now, const QString& then) {
    static const QRegularExpression gaps("[\\s,:]+");
    const QStringList words = now.split(gaps);
    qsizetype place = -1;
    return std::ranges::all_of(then.split(gaps, Qt::SkipEmptyParts), [&](const QString& word) {
        place = words.indexOf(word, place + 1);
        return place >= 0;
    });
}

/// A later release may add keys, and may add words to an explanation. All else must be equal.
bool saysAll(const QJsonValue& now, const QJsonValue& then, const QString& key) {
    if (then.isObject()) {
        return std::ranges::all_of(then.toObject().keys(),
                                   [&](const QString& inner) { return saysAll(now[inner], then[inner], inner); });
    }
    if (then.isArray()) {
        return now.isArray() && std::ranges::equal(now.toArray().toVariantList(), then.toArray().toVariantList(),
                                                   [&](const QVariant& one, const QVariant& other) {
                                                       return saysAll(one.toJsonValue(), other.toJsonValue(), key);
                                                   });
    }
    return key == "text" || key == "reason" ? keepsWords(now.toString(), then.toString()) : now == then;
}

} // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theyGiveTheAnswersThatTheyGave_data() {
        QTest::addColumn<QString>("version");
        QTest::newRow("version 1") << "version1";
        QTest::newRow("version 2") << "version2";
    }

    void theyGiveTheAnswersThatTheyGave() {
        QFETCH(QString, version);
        const Scratch folder;
        copyFixtures(version, folder);
        const QJsonArray answers = QJsonDocument::fromJson(folder.read("answers.json").c_str())["answers"].toArray();
        QVERIFY(answers.size() > 10);
        for (const auto& entry : answers) {
            const QString question = entry.toObject()["to"].toString();
            const QJsonObject then = entry.toObject()["is"].toObject();
            const ProgramRun now = runProgram(folder, question + " --json");
            QVERIFY2(now.status == 0 && now.err.isEmpty(), qPrintable(question + ": " + now.err));
            for (const QString& key : then.keys()) {
                QVERIFY2(saysAll(now.json()[key], then[key], key), qPrintable(question + ", " + key + ": " + now.out));
            }
        }
    }

    void aCopyOrABranchOfVersion1HoldsAllOfIt() {
        const Scratch folder;
        copyFixtures("version1", folder);
        Diagnostics warnings;
        for (const char* name :
             {"survival.botrec", "domination.botrec", "branch.botrec", "log.botrec", "spectator.botrec"}) {
            const auto old = must(Recording::open(folder.path(name), warnings));
            must(old->saveCopy(folder.path("copy.botrec")));
            const auto copy = must(Recording::open(folder.path("copy.botrec"), warnings));
            for (Tick tick = old->firstTick(); tick <= old->lastTick(); tick = tick + 1) {
                QCOMPARE(differenceOf(*old->frame(tick), *copy->frame(tick)), "");
            }
        }
        QCOMPARE(plain(warnings), "");
        for (const QString game : {"survival", "domination"}) {
            QCOMPARE(runProgram(folder, "branch " + game + ".botrec --tick 333 --record again.botrec").status, 0);
            VERIFY_CONTAINS(runProgram(folder, "diff " + game + ".botrec again.botrec").out, "No difference");
            QCOMPARE(runProgram(folder, "check again.botrec").status, 0);
        }
    }

    void version1ShowsWhatTheSameRunShowsNow() {
        const Scratch folder;
        copyFixtures("version1", folder);
        for (const QString game : {"survival", "domination"}) {
            runProgram(folder, QString("run %1.botmap --game %1 --seed 3 --ticks 900 --record now.botrec").arg(game));
            for (const int tick : {0, 450, 900}) {
                const QString picture = QString(" world --size 1600x1600 --tick %1 -o ").arg(tick);
                QCOMPARE(runProgram(folder, "export " + game + ".botrec" + picture + "then.png").status, 0);
                QCOMPARE(runProgram(folder, "export now.botrec" + picture + "now.png").status, 0);
                QVERIFY2(QImage(folder.qtPath("then.png")) == QImage(folder.qtPath("now.png")),
                         qPrintable(game + picture));
            }
        }
    }

    void theWindowBranchesVersion1() {
        const WindowDriver user;
        copyFixtures("version1", user.scratch);
        user.triggerWithFile("open", user.scratch.qtPath("survival.botrec"));
        user.goTo(800);
        user.session().runs().branch({{Intervention::Kind::Stat, AgentId(0), "health", 1}});
        user.settle();
        user.goTo(1000);
        QCOMPARE(user.playback().cursor().value, 1000);
        QCOMPARE(user.playback().recording()->frame(Tick(801))->valueOf(AgentId(0), "health").x, 1);
    }
};

BOTSCOPE_SUITE(released_files, ReleasedFilesTest)
#include "released_files_test.moc"
