#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

using namespace botscope;
using namespace botscope::test;

class FuzzCasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachTargetAcceptsItsSamplesAndRefusesNoise() {
        for (const fuzz::Target& target : fuzz::targets()) {
            for (const Bytes& sample : target.samples()) {
                QVERIFY2(target.run(sample), sample.substr(0, 200).c_str());
            }
            QVERIFY(!target.run("\x01?"));
        }
    }

    /// A case is named TARGET-accepted-WHAT or TARGET-refused-WHAT.
    void whatTheFuzzersFoundStaysMended() {
        int cases = 0;
        for (const auto& file : std::filesystem::directory_iterator(sourceFile("tests/fuzz/cases"))) {
            const std::string name = toUtf8(file.path().filename());
            const auto target = std::ranges::find(fuzz::targets(), split(name, '-').front(), &fuzz::Target::name);
            QVERIFY2(target != fuzz::targets().end() &&
                         target->run(must(readBytes(file.path(), mebibyte))) == name.contains("-accepted-"),
                     name.c_str());
            ++cases;
        }
        QVERIFY(cases > 0);
    }
};

BOTSCOPE_SUITE(fuzz_cases, FuzzCasesTest)
#include "fuzz_cases_test.moc"
