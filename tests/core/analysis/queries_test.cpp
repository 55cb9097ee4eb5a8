#include "core/analysis/search.h"
#include "core/analysis/series_reader.h"
#include "core/analysis/series_statistics.h"
#include "core/analysis/story.h"
#include "tests/support/recorded.h"

#include <set>

using namespace botscope;
using namespace botscope::test;

class QueriesTest : public QObject {
    Q_OBJECT

    static constexpr int last = 2500;
    Recorded match_{generatedScenario("domination", 2), last};

    using Test = std::function<bool(const Frame&, AgentId)>;

    std::vector<Match> slowly(const Test& holds) {
        std::vector<Match> matches;
        std::map<AgentId, std::size_t> latest;
        for (int tick = 0; tick <= last; ++tick) {
            for (int i = 0; i < 10; ++i) {
                const AgentId agent(i);
                if (!holds(match_.at(tick), agent)) {
                    continue;
                }
                if (!latest.contains(agent) || matches[latest[agent]].ticks.to != Tick(tick - 1)) {
                    latest[agent] = matches.size();
                    matches.push_back({agent, {Tick(tick)}});
                }
                matches[latest[agent]].ticks.to = Tick(tick);
            }
        }
        return matches;
    }

    std::string faultOf(const std::string& text) const { return plain(findMatches(*match_.recording, {text})); }

private Q_SLOTS:
    void aSearchFindsWhatLookingAtEveryFrameFinds() {
        const Frame& late = match_.at(100);
        const std::string action = late.treeOf(AgentId(0))->label(late.minds[0].decision.action).name;
        const auto isAction = [&](const Frame& frame, AgentId agent, NodeId node) {
            return node.valid() && frame.treeOf(agent)->label(node).name == action;
        };
        const auto gave = [&](Status status) -> Test {
            return [=](const Frame& frame, AgentId agent) {
                return std::ranges::any_of(frame.stepsOf(agent), [&](const Step& step) {
                    return step.status == status && isAction(frame, agent, step.node);
                });
            };
        };
        const auto event = [](std::string_view kind, EntityId Event::* who) -> Test {
            return [=](const Frame& frame, AgentId agent) {
                return std::ranges::any_of(eventsOf(frame, kind),
                                           [&](const Event& one) { return (one.*who).value == agent.value; });
            };
        };
        const std::vector<std::pair<std::string, Test>> cases{
            {"health < max_health && enemy_distance < 40",
             [](const Frame& frame, AgentId agent) {
                 return frame.valueOf(agent, "health").x < frame.scene->stats[0].most &&
                        frame.valueOf(agent, "enemy_distance").x < 40;
             }},
            {"230 <= tick <= 250",
             [](const Frame& frame, AgentId) { return frame.tick >= Tick(230) && frame.tick <= Tick(250); }},
            {"points > blue_points",
             [](const Frame& frame, AgentId agent) { return agent < AgentId(5) && frame.totals[2] > frame.totals[3]; }},
            {conditionText(Question::Halted, action), gave(Status::Halted)},
            {"Running( \"" + action + "\" )", gave(Status::Running)},
            {"event(shot)", event("shot", &Event::actor)},
            {"target_of('shot')", event("shot", &Event::target)}};
        for (const auto& [text, holds] : cases) {
            const std::vector<Match> expected = slowly(holds);
            QVERIFY2(!expected.empty(), text.c_str());
            QVERIFY2(must(findMatches(*match_.recording, {text})).all == expected, text.c_str());
            const Matches early = must(findMatches(*match_.recording, {text}, {{Tick(), Tick(243)}}));
            QVERIFY2(must(findMatches(*match_.recording, {text}, {{Tick(244)}}, early)).all == expected, text.c_str());

            std::set<Tick> starts;
            for (const Match& one : expected) {
                starts.insert(one.ticks.from);
            }
            Tripwire wire({text});
            for (int tick = 0; tick <= last; ++tick) {
                QCOMPARE(wire.trippedBy(*match_.recording, Tick(tick)).valid(), starts.contains(Tick(tick)));
            }
        }
    }

    void aNodeStartsOnceHoweverLongItRuns() {
        const Frame& frame = match_.at(250);
        const Decision decision = frame.minds[0].decision;
        const std::string text = conditionText(Question::Started, frame.treeOf(AgentId(0))->pathName(decision.action));
        QVERIFY(decision.running && decision.started < Tick(239)); // It runs across the end of a chunk.
        const auto found =
            must(findMatches(*match_.recording, {text, AgentId(0)}, {{decision.started, Tick(250)}})).all;
        QVERIFY(found == std::vector<Match>({{AgentId(0), {decision.started, decision.started}}}));
    }

    void aConditionThatCannotBeAskedSaysWhy() {
        VERIFY_CONTAINS(faultOf("helth < 3"), "\"health\"");
        VERIFY_CONTAINS(faultOf("ammo = 0"), "compare with ==");
        VERIFY_CONTAINS(faultOf("started(Nothing like it)"), "there is no node");
        VERIFY_CONTAINS(faultOf("begun(x)"), "there is no question");
        VERIFY_CONTAINS(faultOf("event(party)"), "capture");
        VERIFY_CONTAINS(faultOf("event('shot"), "not closed");
        VERIFY_CONTAINS(faultOf("event(shot) && < 3"), "event(shot) && < 3");
        VERIFY_CONTAINS(faultOf("event("), "not closed");
    }

    void aStoryHasEveryActionAndEventAlsoWhenReadInParts() {
        const AgentId agent(6);
        Story story = Story::read(*match_.recording, {{Tick(), Tick(777)}}, agent);
        story.append(Story::read(*match_.recording, {{Tick(778)}}, agent));
        std::size_t events = 0;
        for (int tick = 0; tick <= last; ++tick) {
            const Frame& frame = match_.at(tick);
            const Decision& decision = frame.minds[agent.index()].decision;
            const Spans::Span* span = story.actions.at(frame.tick);
            events += frame.events.size();
            QCOMPARE(span != nullptr, decision.action.valid());
            if (span != nullptr) {
                QCOMPARE(span->ticks.from.value, decision.since.value);
                QCOMPARE(story.actions.names()[span->name], frame.treeOf(agent)->label(decision.action).name);
            }
        }
        QVERIFY(story.actions.all().size() > 2);
        QCOMPARE(story.events.size(), events);
    }

    void statisticsAreThoseOfTheSortedValues() {
        const Series accuracy{Series::Source::Blackboard, "enemy_distance", AgentId(2)};
        std::vector<double> values;
        for (int tick = 100; tick <= last; ++tick) {
            values.push_back(match_.number(tick, "enemy_distance", 2));
        }
        std::erase(values, infinity);
        std::ranges::sort(values);
        QVERIFY(values.size() > 100);
        const SeriesStatistics found = statisticsOf(*match_.recording, {{Tick(100)}}, {&accuracy, 1}).front();
        QCOMPARE(found.count, values.size());
        QCOMPARE(found.least, values.front());
        QCOMPARE(found.most, values.back());
        QCOMPARE(found.p99, values[(values.size() * 99 + 99) / 100 - 1]);
        VERIFY_NEAR(found.mean, std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()),
                    1e-9);
    }

    void aStoppedSweepEndsEarly() {
        const std::stop_source source;
        int seen = 0;
        forEachFrame(*match_.recording, {{}, source.get_token()}, [&](const Frame&) {
            ++seen;
            source.request_stop();
        });
        QCOMPARE(seen, 240);
    }
};

BOTSCOPE_SUITE(queries, QueriesTest)
#include "queries_test.moc"
