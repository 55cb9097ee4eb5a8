#include "core/json/json.h"
#include "core/nav/posthoc.h"
#include "tests/support/nav_cases.h"
#include "tests/support/support.h"

#include <set>

using namespace botscope;
using namespace botscope::test;
using enum SearchMethod::Kind;

namespace {

SearchStudy studyOf(GraphKind graph, SearchMethod method) {
    return {rotatedHouses(3, 300, {0.5, 0.5, graph}).build(), method, {3, 4}, {295, 290}};
}

} // namespace

class SearchStudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void watchingChangesNoPath() {
        for (const GraphKind graph : {GraphKind::Fast, GraphKind::Classic}) {
            const auto mesh = rotatedHouses(3, 300, {0.5, 0.5, graph}).build();
            const SearchStudy study(mesh, {}, {3, 4}, {295, 290});
            QVERIFY(study.path().points == Pathfinder(mesh).find({3, 4}, {295, 290}).points);
            QVERIFY((NavPath{{}, study.working().raw}.length() > study.path().length()));
        }
    }

    void eachStepExpandsTheHeadOfTheOpenList() {
        for (const SearchMethod method : {SearchMethod{}, {Dijkstra}, {Greedy}, {AStar, 3}}) {
            const SearchStudy study = studyOf(GraphKind::Fast, method);
            QCOMPARE(study.nodesAt(0).size(), 1U);
            for (std::size_t step = 0; step < study.expansions(); step += step < 50 ? 1 : 37) {
                const auto chain = study.chainAt(step + 1);
                QVERIFY(study.openAt(step).front().node == chain.front().node);
                QVERIFY(study.isStart(chain.back().node));
                QCOMPARE(std::ranges::count_if(study.nodesAt(step), &StudiedNode::closed), step);
                if (chain.size() > 1) {
                    VERIFY_NEAR(chain[0].g, chain[1].g + distance(chain[0].at, chain[0].parentAt), 0.01);
                }
            }
            QVERIFY(study.isGoal(study.chainAt(study.expansions()).front().node));
        }
    }

    void betterEstimatesExpandLessForTheSameCost() {
        for (const GraphKind graph : {GraphKind::Fast, GraphKind::Classic}) {
            const std::array studies{studyOf(graph, {Dijkstra}), studyOf(graph, {AStar, 1}),
                                     studyOf(graph, {SearchMethod::Kind::Landmarks, 1})};
            const auto cost = [](const SearchStudy& study) { return study.chainAt(study.expansions()).front().g; };
            for (std::size_t i = 1; i < studies.size(); ++i) {
                QVERIFY(studies[i].expansions() < studies[i - 1].expansions());
                VERIFY_NEAR(cost(studies[i]), cost(studies[0]), 0.1);
            }
        }
    }

    void aGoalInPlainSightNeedsNoSearch() {
        const SearchStudy study(NavCase{{{0, 0}, {50, 50}}}.build(), {}, {3, 4}, {45, 40});
        QCOMPARE(study.expansions(), 0U);
        QVERIFY(study.nodesAt(5).empty() && study.chainAt(5).empty());
        QCOMPARE(must(parseJson(posthocTrace(study)))["events"].size(), 3U);
    }

    void aPosthocTraceTellsTheWholeSearch() {
        const SearchStudy study = studyOf(GraphKind::Fast, {AStar});
        const Json trace = must(parseJson(posthocTrace(study)));
        QCOMPARE(trace["version"].get<std::string>(), "1.4.0");
        QCOMPARE(trace["views"]["main"][1]["$"].get<std::string>(), "circle");
        QVERIFY(trace["views"]["main"][0]["points"].is_array());
        std::map<std::string, std::size_t> counts;
        std::set<int> expanded;
        for (const Json& event : trace["events"]) {
            ++counts[event["type"]];
            QVERIFY(event["pId"].is_null() || expanded.contains(event["pId"]));
            if (event["type"] == "expanding") {
                expanded.insert(event["id"].get<int>());
            }
        }
        QCOMPARE(counts["expanding"], study.expansions());
        QCOMPARE(counts["closing"], study.expansions() - 1);
        QCOMPARE(counts["generating"], study.nodesAt(study.expansions()).size());
        QCOMPARE(trace["events"].back()["type"].get<std::string>(), "end");
        QVERIFY(trace["events"].back()["id"] == trace["events"][1]["id"]);
    }
};

BOTSCOPE_SUITE(search_study, SearchStudyTest)
#include "search_study_test.moc"
