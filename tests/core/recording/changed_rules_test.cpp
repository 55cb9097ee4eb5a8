#include "core/analysis/difference.h"
#include "core/run/intervening.h"
#include "tests/support/recorded.h"

using namespace botscope;
using namespace botscope::test;

namespace {

Intervention setting(const std::string& rule, double value) {
    return {.kind = Intervention::Kind::Rule, .name = rule, .value = value};
}

bool isNoMoreThanFull(const Entity& body) {
    return std::ranges::max(body.meters) <= 1;
}

} // namespace

class ChangedRulesTest : public QObject {
    Q_OBJECT

    Recorded survival_{generatedScenario("survival", 3), 1300};
    Recorded domination_{generatedScenario("domination", 3), 1300};

private Q_SLOTS:
    void aRunGoesOnWithAnyRuleChanged() {
        for (Recorded* original : {&survival_, &domination_}) {
            Diagnostics warnings;
            const auto before = must(resume(*original->recording, Tick(1250), 0, warnings));
            const Rules& rules = before->scenario().rules;
            for (const RuleSpec& spec : rules.specs()) {
                const double usual = rules[spec.name];
                std::vector<double> values{usual / 2, usual * 2 + 1, spec.least, spec.most};
                if (spec.name == "radius" || spec.name == "smallest_cell") {
                    values.resize(2); // At their ends there is no navmesh, or none that can be built quickly.
                }
                for (double value : values) {
                    value = std::clamp(spec.isWhole() ? std::floor(value) : value, spec.least, spec.most);
                    const std::string what = rules.fullName(spec) + "=" + formatNumber(value);
                    const auto changed = intervene(*before, {setting(spec.name, value)}, 0);
                    QVERIFY2(changed, (what + ": " + plain(changed)).c_str());
                    Simulation& simulation = **changed;
                    QVERIFY2(simulation.totals() == before->totals(), what.c_str());

                    // Its keyframe must lead on as it does itself.
                    Simulation restored(simulation.scenario());
                    must(restored.restore(simulation.save()));
                    for (int tick = 0; tick < 20; ++tick) {
                        simulation.step();
                        restored.step();
                    }
                    QVERIFY2(simulation.hash() == restored.hash(), what.c_str());
                    QVERIFY2(std::ranges::all_of(simulation.frame().entities, isNoMoreThanFull), what.c_str());
                }
            }
        }
    }

    void settingARuleToWhatItIsChangesNothing() {
        for (Recorded* original : {&survival_, &domination_}) {
            std::vector<Intervention> all;
            for (const RuleSetting& rule : original->at(0).scene->rules) {
                all.push_back(setting(rule.name, rule.value));
            }
            QCOMPARE(Recorded(*original->recording, 700, all).hash.hex(), original->hash.hex());
        }
    }

    void aBranchWithAnotherRangeOfSightCanBeBranchedAgain() {
        const Recorded farther(*survival_.recording, 500, {setting("sight_range", 30)});
        QVERIFY(firstDifference(*survival_.recording, *farther.recording).value().tick > Tick(500));
        for (const int tick : {400, 900}) {
            const Recorded again(*farther.recording, tick, {});
            QCOMPARE(again.hash.hex() + plain(again.warnings), farther.hash.hex());
        }
    }

    void aNewScoreForPointsCountsFromThenOn() {
        const double sum = domination_.at(1200).totals[0] + domination_.at(1200).totals[1];
        QVERIFY(sum > 0);
        Recorded worthless(*domination_.recording, 1200, {setting("point_score", 0)});
        QCOMPARE(worthless.at(1300).totals[0] + worthless.at(1300).totals[1], sum);
        QCOMPARE(Recorded(*worthless.recording, 1250, {}).hash.hex(), worthless.hash.hex());
    }

    void enemiesThatAreAliveTakeANewRadius() {
        Recorded branch(*survival_.recording, 100, {setting("enemy_radius", 1.25)});
        int enemies = 0;
        for (const Entity& body : branch.at(101).entities) {
            if (body.kind == branch.held->scene->findKind("enemy") && body.present) {
                QCOMPARE(body.radius, 1.25);
                ++enemies;
            }
        }
        QVERIFY(enemies > 0);
    }
};

BOTSCOPE_SUITE(changed_rules, ChangedRulesTest)
#include "changed_rules_test.moc"
