// What the test suites share.
#pragma once

#include "core/base/files.h"
#include "core/run/setup.h"
#include "core/sim/simulation.h"
#include "tests/support/frames.h"
#include "tests/support/shared_data.h"

#include <QTemporaryDir>
#include <QTest>

/// Ends a test file: `name` is the file's name without _test.cpp.
#define BOTSCOPE_SUITE(name, Class)                                                                                    \
    std::unique_ptr<QObject> name##Suite() { /* NOLINT(readability-identifier-naming) */                               \
        return std::make_unique<Class>();                                                                              \
    }

/// Skips the rest of a test that needs a shell, symbolic links, signals or other parts of POSIX.
#ifdef Q_OS_UNIX
#define REQUIRE_POSIX() static_cast<void>(0)
#else
#define REQUIRE_POSIX() QSKIP("It needs POSIX.")
#endif

/// Skips the rest of a test that needs /proc, Wayland or GNU's tools.
#ifdef Q_OS_LINUX
#define REQUIRE_LINUX() static_cast<void>(0)
#else
#define REQUIRE_LINUX() QSKIP("It needs Linux.")
#endif

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string searchedText = botscope::test::plain(text);                                                  \
        QVERIFY2(searchedText.contains(botscope::test::plain(part)), searchedText.c_str());                            \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1, not %2").arg(actual).arg(expected)))

/// So that a failed comparison shows its texts.
template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
} // NOLINT(readability-inconsistent-declaration-parameter-name)

namespace botscope::test {

// Anything that holds words, as plain text.
inline std::string plain(const char* text) {
    return text;
}
inline std::string plain(const std::string& text) {
    return text;
}
inline std::string plain(const QString& text) {
    return text.toStdString();
}
inline std::string plain(const Message& message) {
    return message.text();
}
std::string plain(const Diagnostics& diagnostics);
template <class T>
std::string plain(const Result<T>& result) {
    return result ? "(no error)" : plain(result.error());
}

/// The value of a result that the test counts on.
template <class T>
T must(Result<T> result) {
    if (!result) {
        qFatal("%s", plain(result).c_str());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// A folder that goes when the test is over.
class Scratch {
public:
    Path path(const std::string& name) const { return pathFromUtf8(folder_.path().toStdString() + "/" + name); }
    QString qtPath(const std::string& name) const { return QString::fromStdString(toUtf8(path(name))); }
    Path write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

private:
    QTemporaryDir folder_;
};

Path sourceFile(const std::string& name);

const GameType& game(const char* id);
std::string treeXml(const std::string& root, const std::string& moreTrees = {});
Scenario scenario(const Map& map, const RunOptions& options);
Scenario generatedScenario(const char* gameId, std::uint64_t seed);

/// A simulation that keeps all its frames.
struct Play {
    explicit Play(Scenario scenario);

    /// Steps until the condition holds of the newest frame. False if it has not by then.
    bool until(const std::function<bool(const Frame&)>& condition, double seconds);
    bool untilEvent(std::string_view kind, double seconds);
    bool untilAction(const std::string& name, double seconds, int agent = 0);
    void forSeconds(double seconds);

    const Frame& now() const { return frames.back(); }
    double number(const char* key, int agent = 0) const { return now().valueOf(AgentId(agent), key).x; }
    Vec2 position(int agent = 0) const { return now().entities[agent].position; }
    std::string action(int agent = 0) const;
    /// The names from the root to the action, joined by "/".
    std::string actionPath(int agent = 0) const;
    std::vector<Event> events(std::string_view kind) const;

    Simulation simulation;
    std::vector<Frame> frames;
};

} // namespace botscope::test
