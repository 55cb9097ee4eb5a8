#include "core/base/archive.h"
#include "core/base/encoding.h"
#include "core/base/output_files.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersSurviveText() {
        Random random({1}, "numbers");
        for (int i = 0; i < 2000; ++i) {
            const double value = random.between(-1, 1) * std::pow(10, random.integer(-12, 20));
            QVERIFY(parseNumber(formatNumber(value)) == value);
        }
        QCOMPARE(formatNumber(100000), "100000");
        QCOMPARE(formatNumber(-0.0), "0");
        for (const char* bad : {"", "1,5", "nan", "inf", "1e999", "3 m"}) {
            QVERIFY2(!parseNumber(bad), bad);
        }
    }

    void aNameWithAPlaceholderStaysAsItIs() {
        QCOMPARE(Message::tr("%1 and %2").arg("50%2").arg(1.5).text(), "50%2 and 1.5");
    }

    void messagesTranslateInsideOut() {
        struct Shouting : Language {
            std::string translate(const std::string& pattern) const override { return pattern + "!"; }
            std::string localiseNumber(const std::string& digits) const override { return "<" + digits + ">"; }
        };
        QCOMPARE(Message::tr("%1 %2 %3").arg(Message::tr("a")).arg("b").arg(0.5).text(Shouting()), "a! b <0.5>!");
    }

    void textIsDecodedFromWhatEditorsSave() {
        using namespace std::string_literals;
        QCOMPARE(decodeText("\xEF\xBB\xBF{é}"), "{é}");
        QCOMPARE(decodeText("\xFF\xFE{\0\xE9\0}\0"s), "{é}");
        QCOMPARE(decodeText("\xFE\xFF\0{\0\xE9\0}"s), "{é}");
        QCOMPARE(decodeText("{\0\xE9\0}\0"s), "{é}");
        QCOMPARE(decodeText("{\xE9\x80}"), "{é€}");
    }

    void aFailedWriteLeavesTheOldFileAndNoLitter() {
        const Scratch scratch;
        const Path path = scratch.write("größe.txt", "old");
        const auto result = writeAtomically(path, [](File& file) -> Result<void> {
            must(file.write("half"));
            return fail(Message::tr("gave up"));
        });
        QVERIFY(!result);
        QCOMPARE(scratch.read("größe.txt"), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path("")), {}), 1);
        VERIFY_CONTAINS(writeAtomically(scratch.path("no/such.txt"), "x"),
                        "no/such.txt: cannot be written: its folder does not exist");
    }

    void savingThroughALinkKeepsTheLink() {
        REQUIRE_POSIX();
        const Scratch scratch;
        std::filesystem::create_symlink(scratch.write("real", "old"), scratch.path("link"));
        must(writeAtomically(scratch.path("link"), "new"));
        QVERIFY(std::filesystem::is_symlink(scratch.path("link")));
        QCOMPARE(scratch.read("real"), "new");
    }

    void readingNamesTheCause() {
        const Scratch scratch;
        VERIFY_CONTAINS(readBytes(scratch.path("gone"), mebibyte), "gone: there is no such file");
        VERIFY_CONTAINS(readBytes(scratch.write("empty", ""), mebibyte), "the file is empty");
        VERIFY_CONTAINS(readBytes(scratch.path(""), mebibyte), "this is a folder");
        VERIFY_CONTAINS(readBytes(scratch.write("big", std::string(mebibyte + 1, 'x')), mebibyte), "limit of 1 MiB");
    }

    void randomNumbersDependOnEachPartOfTheirKey() {
        const std::uint64_t first = Random({1}, "a", 2, Tick(3)).bits();
        QCOMPARE(Random({1}, "a", 2, Tick(3)).bits(), first);
        for (Random other : {Random({2}, "a", 2, Tick(3)), Random({1}, "b", 2, Tick(3)), Random({1}, "a", 3, Tick(3)),
                             Random({1}, "a", 2, Tick(4))}) {
            QVERIFY(other.bits() != first);
        }
    }

    void anArchiveNoticesThatItIsCutOff() {
        ArchiveWriter writer;
        writer(std::vector<Vec2>{{1, 2}, {3, 4}}, -7);
        const Bytes bytes = writer.take();
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            std::vector<Vec2> points;
            int number = 0;
            ArchiveReader reader(std::string_view(bytes).substr(0, size));
            reader(points, number);
            QCOMPARE(reader.complete(), size == bytes.size());
            QCOMPARE(number == -7 && points.back() == Vec2(3, 4), size == bytes.size());
        }
    }
};

BOTSCOPE_SUITE(base, BaseTest)
#include "base_test.moc"
