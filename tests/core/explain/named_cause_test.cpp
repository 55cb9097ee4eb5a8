// On random choices, machines and utilities: changing what an explanation names changes the outcome as it says.
#include "tests/core/behavior/dry_tree.h"
#include "tests/support/arena.h"

#include <QRegularExpression>

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr int tickCount = 12;
constexpr int keyCount = 4;

std::string numbered(const char* stem, std::size_t number) {
    return stem + std::to_string(number);
}

/// The groups of the first match; none without one.
QStringList groupsIn(const std::string& text, const char* pattern) {
    return QRegularExpression(pattern).match(QString::fromStdString(text)).capturedTexts().mid(1);
}

struct Trial {
    std::string root;
    Mocks mocks;

    void addKey(const std::string& key, Random& random) {
        for (int tick = 0; tick < tickCount; ++tick) {
            mocks.blackboard[key].emplace_back(static_cast<double>(random.integer(0, 9)));
        }
    }

    void addLeaf(const std::string& name, Random& random) {
        for (int tick = 0; tick < tickCount; ++tick) {
            mocks.leaves[name] += "RRRRSF"[random.below(6)];
        }
    }

    Trial withKey(const QString& key, int tick, double value) const {
        Trial changed = *this;
        changed.mocks.blackboard.at(key.toStdString()).at(tick - 1) = value;
        return changed;
    }

    DryTree runTo(int tick) const {
        DryTree tree(root, mocks);
        tree.ticks(tick);
        return tree;
    }

    Explanation explainAt(int tick) const {
        const DryTree tree = runTo(tick);
        return explain(tree.tree(), tree.run.thought(), tree.run.history());
    }
};

/// Each guard reads a key of its own, so that changing it touches no other.
Trial randomMachine(Random& random) {
    Trial trial;
    const std::size_t states = 2 + random.below(3);
    std::size_t guards = 0;
    const auto transition = [&](std::size_t to, bool mayWait) {
        const std::string start = "<Transition to='" + numbered("S", to) + "' ";
        if (mayWait && random.chance(0.3)) {
            return start + (random.chance(0.5) ? "on='success'/>" : "on='failure'/>");
        }
        const std::string key = numbered("k", guards++);
        trial.addKey(key, random);
        return start + "if='" + key + " &gt; 7'/>";
    };
    std::string children = random.chance(0.5) ? transition(random.below(states), false) : "";
    for (std::size_t state = 0; state < states; ++state) {
        std::string inner;
        for (int count = random.integer(1, 2); count > 0; --count) {
            inner += transition((state + 1 + random.below(states - 1)) % states, true);
        }
        trial.addLeaf(numbered("w", state), random);
        children += node("State", inner + "<" + numbered("w", state) + "/>", "name='" + numbered("S", state) + "'");
    }
    trial.root = node("StateMachine", children);
    return trial;
}

Trial randomUtility(Random& random) {
    Trial trial;
    std::string options;
    for (std::size_t key = 0; key < keyCount; ++key) {
        trial.addKey(numbered("k", key), random);
    }
    for (std::size_t option = 0; option < 3; ++option) {
        const std::array shapes{"%1 / 10", "1 - %1 / 8", "%1 * %2 / 50", "clamp(%1 - %2, 0, 3) / 4",
                                "%1 / 20 + %2 / 20"};
        const QString score = QString(shapes[random.below(shapes.size())])
                                  .replace("%1", numbered("k", random.below(keyCount)).c_str())
                                  .replace("%2", numbered("k", random.below(keyCount)).c_str());
        trial.mocks.leaves[numbered("w", option)] = "R";
        options += node("Option", "<" + numbered("w", option) + "/>",
                        "name='" + numbered("O", option) + "' score='" + score.toStdString() + "'");
    }
    trial.root = node("Utility", options, random.chance(0.5) ? "keep='0.1'" : "");
    return trial;
}

std::string chooseAmongMarkers(const std::array<std::string, 2>& tests, const std::string& score) {
    return "<Sequence><Choose name='Pick' among='markers' found='{goal}' where='" + tests[0] + " &amp;&amp; " +
           tests[1] + "' score='" + score + "'/><MoveTo target='{goal}'/></Sequence>";
}

} // namespace

class NamedCauseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void withoutTheNamedGuardTheTransitionIsNotTaken() {
        int proved = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random({seed}, "machines");
            const Trial trial = randomMachine(random);
            const StateStay stay = trial.explainAt(tickCount).states.at(0);
            const int since = stay.since.value;
            QCOMPARE(trial.explainAt(since).state, stay.state);
            const QStringList named = groupsIn(stay.text.text(), R"((k\d+) was (\d+)|(w\d+) (succeeded|failed))");
            QCOMPARE(named.empty(), !stay.transition.valid());
            if (named.empty()) {
                continue;
            }
            Trial changed = trial;
            if (named[0].isEmpty()) {
                changed.mocks.leaves.at(named[2].toStdString()).at(since - 2) = 'R';
            } else {
                QVERIFY(trial.mocks.blackboard.at(named[0].toStdString()).at(since - 1) ==
                        MockValue(named[1].toDouble()));
                changed = trial.withKey(named[0], since, 0);
            }
            const StateStay otherwise = changed.explainAt(since).states.at(0);
            QVERIFY2(otherwise.transition != stay.transition || otherwise.since != stay.since, trial.root.c_str());
            ++proved;
        }
        QVERIFY(proved > 100);
    }

    void withTheNamedGuardTheStateIsEntered() {
        int proved = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random({seed}, "machines");
            const Trial trial = randomMachine(random);
            const DryTree tree = trial.runTo(tickCount);
            for (const NodeId state : tree.tree().childrenOf(Tree::root, NodeType::State)) {
                const std::string answer = tree.whyNot(tree.tree().label(state).name.c_str());
                const QStringList named = groupsIn(answer, R"(it stays in \w+: (k\d+) is \d+, needs to be above 7)");
                if (!named.empty()) {
                    QCOMPARE(trial.withKey(named[0], tickCount, 8).explainAt(tickCount).state, state);
                    QVERIFY(trial.withKey(named[0], tickCount, 7).explainAt(tickCount).state != state);
                    ++proved;
                }
            }
        }
        QVERIFY(proved > 50);
    }

    void anOptionWinsAtTheNamedValueAndNoSooner() {
        int proved = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random({seed}, "utilities");
            const Trial trial = randomUtility(random);
            const DryTree tree = trial.runTo(tickCount);
            for (std::size_t option = 0; option < 3; ++option) {
                const std::string answer = tree.whyNot(numbered("O", option).c_str());
                const QStringList named = groupsIn(answer, R"(would win at (k\d) ([-\d.]+))");
                if (named.empty()) {
                    continue;
                }
                const auto winsAt = [&](double value) {
                    const DryTree changed = trial.withKey(named[0], tickCount, value).runTo(tickCount);
                    return std::ranges::count(changed.run.touchedLeaves(), numbered("w", option)) == 1;
                };
                const double now = std::stod(tree[qPrintable(named[0])]);
                const double tipping = named[1].toDouble();
                const double stepBack = std::copysign(now <= 1 ? 0.01 : 0.1, now - tipping);
                QVERIFY2(winsAt(tipping), (answer + trial.root).c_str());
                QVERIFY2(!winsAt(rounded(tipping + stepBack, hundredths)), (answer + trial.root).c_str());
                ++proved;
            }
        }
        QVERIFY(proved > 150);
    }

    void aCandidateWinsOnceItsNamedMarginOrTestIsOutOfTheWay() {
        std::array<int, 2> proved{};
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Random random({seed}, "choices");
            Arena arena({{100, 40}}, {{195, 5}});
            for (int marker = 0; marker < 6; ++marker) {
                const Vec2 at{static_cast<double>(random.integer(5, 195)), 30.0 + 5 * marker};
                arena.map.add(Marker{ObjectKind::Marker, at}, numbered("M", marker));
            }
            const std::array tests{numbered("it.x &gt; ", random.below(60)),
                                   numbered("distance(position, it) &gt; ", random.below(40))};
            const std::string score = "it.x / " + std::to_string(random.integer(1, 9)) + " - path_length(position, it)";
            const auto rankingWith = [&](const std::array<std::string, 2>& ownTests, const std::string& ownScore) {
                return accountAt(Recorded(arena.with(chooseAmongMarkers(ownTests, ownScore)), 1), 1)
                    .explanation.choices.at(0);
            };
            const Ranking original = rankingWith(tests, score);
            for (const RankedOption& option : original.options) {
                const auto withBonus = [&](double bonus) {
                    return score + " + (it.y == " + formatNumber(option.at->y) + ") * " + formatNumber(bonus);
                };
                const auto wins = [&](const std::array<std::string, 2>& ownTests, double bonus) {
                    const Ranking ranking = rankingWith(ownTests, withBonus(bonus));
                    return ranking.winner() != nullptr && ranking.winner()->at == option.at;
                };
                if (!option.rejected.empty()) {
                    std::array withoutOther = tests;
                    withoutOther[option.rejected.text().starts_with("it.x") ? 1 : 0] = "true";
                    QVERIFY(!wins(withoutOther, 1000));
                    QVERIFY(wins({"true", "true"}, 1000));
                    ++proved[0];
                } else if (!option.chosen) {
                    // It is 0 for a tie.
                    const double margin = groupsIn(option.standing.text(), R"(([\d.]+) less)").value(0).toDouble();
                    QVERIFY(wins(tests, margin + 0.01));
                    QVERIFY(!wins(tests, margin - 0.01));
                    ++proved[1];
                }
            }
        }
        QVERIFY(proved[0] > 10 && proved[1] > 20);
    }
};

BOTSCOPE_SUITE(named_cause, NamedCauseTest)
#include "named_cause_test.moc"
