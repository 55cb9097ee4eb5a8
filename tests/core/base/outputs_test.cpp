#include "core/base/output_files.h"
#include "core/base/output_guard.h"
#include "core/base/printable.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;
namespace fs = std::filesystem;

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anInputIsKnownUnderEverySpelling() {
        REQUIRE_POSIX();
        const Scratch scratch;
        const Path input = scratch.write("in", "precious");
        fs::create_directory(scratch.path("sub"));
        fs::create_symlink("in", scratch.path("soft"));
        fs::create_symlink("soft", scratch.path("softer"));
        fs::create_hard_link(input, scratch.path("hard"));
        fs::create_directory_symlink(scratch.path(""), scratch.path("sub/up"));
        for (const char* name : {"in", "./in", "sub/../in", "soft", "softer", "hard", "sub/up/in"}) {
            VERIFY_CONTAINS(checkOutputs({{scratch.path(name)}}, {input}), "which is an input");
            VERIFY_CONTAINS(checkOutputs({{input}}, {scratch.path(name)}), "which is an input");
            QVERIFY(checkOutputs({{scratch.path(name), {input}}}, {input}));
        }
        QVERIFY(checkOutputs({{scratch.path("sub/in")}, {scratch.write("old", "x")}}, {input}));
    }

    void twoOutputsAreKnownToBeOneBeforeEitherExists() {
        REQUIRE_POSIX();
        const Scratch scratch;
        fs::create_symlink("new", scratch.path("dangling"));
        fs::create_directory_symlink(scratch.path(""), scratch.path("here"));
        for (const char* name : {"new", "./new", "dangling", "here/new"}) {
            VERIFY_CONTAINS(checkOutputs({{scratch.path("new")}, {scratch.path(name)}}, {}), "another output");
        }
        QVERIFY(checkOutputs({{nullDevice}, {nullDevice}}, {nullDevice}));
    }

    void whatCannotBeWrittenIsToldBeforehand() {
        const Scratch scratch;
        fs::permissions(scratch.write("locked", "x"), fs::perms::owner_read);
        VERIFY_CONTAINS(checkOutputs({{scratch.path("gone/file")}}, {}), "its folder does not exist");
        VERIFY_CONTAINS(checkOutputs({{scratch.path("")}}, {}), "this is a folder");
        VERIFY_CONTAINS(checkOutputs({{scratch.path("locked")}}, {}), "read-only");

        REQUIRE_POSIX();
        fs::create_symlink("gone/file", scratch.path("link"));
        VERIFY_CONTAINS(checkOutputs({{scratch.path("link")}}, {}), "its folder does not exist");
    }

    void aFailedWriteLeavesNothingAndALinkStaysALink() {
        const Scratch scratch;
        const Path file = scratch.write("file", "old");
        const auto failing = [](File& draft) -> Result<void> {
            RETURN_IF_FAILED(draft.write("half"));
            return cancelled();
        };
        QVERIFY(!writeAtomically(file, failing));
        QCOMPARE(scratch.read("file"), "old");
        QCOMPARE(std::distance(fs::directory_iterator(scratch.path("")), {}), 1);

        REQUIRE_POSIX();
        fs::create_symlink("target", scratch.path("link"));
        must(writeAtomically(scratch.path("link"), "new"));
        QVERIFY(fs::is_symlink(scratch.path("link")));
        QCOMPARE(scratch.read("target"), "new");
    }

    void aFileThatIsOpenCanBeReplacedAndRemovedAndIsStillRead() {
        const Scratch scratch;
        const Path path = scratch.write("file", "old");
        File old = must(File::open(path, File::Mode::Read));
        QVERIFY(old.isAt(path));
        must(writeAtomically(path, "new"));
        QVERIFY(!old.isAt(path));
        File replacement = must(File::open(path, File::Mode::Read));
        QVERIFY(fs::remove(path));
        QCOMPARE(must(old.read(10)), "old");
        QCOMPARE(must(replacement.read(10)), "new");
    }

    void creatingAFileNeverOverwritesOne() {
        const Scratch scratch;
        must(must(File::open(scratch.path("file"), File::Mode::Create)).write("first"));
        QVERIFY(!File::open(scratch.path("file"), File::Mode::Create));
        QCOMPARE(scratch.read("file"), "first");
    }

    void controlCharactersAreSpelledOut() {
        const std::string mirror = QString(QChar(0x202E)).toStdString();
        QCOMPARE(printable("a\x1B[2J\a\r\x7F\xC2\x9B\xFF" + mirror),
                 "a\\u001B[2J\\u0007\\u000D\\u007F\\u009B\\xFF\\u202E");
        QCOMPARE(printable("Tür\tשלום 狼\n"), "Tür\tשלום 狼\n");
        QCOMPARE(Message::tr("house %1\n").arg("a\nb" + mirror).text(), "house a\\u000Ab\\u202E\n");
    }
};

BOTSCOPE_SUITE(outputs, OutputsTest)
#include "outputs_test.moc"
