// The adapter against the real BehaviorTree.CPP. Without that library, the test says that it is skipped.
#include <iostream>

#if defined(WITH_BEHAVIORTREE_CPP) && __has_include(<behaviortree_cpp/bt_factory.h>)

#include <botscope/behaviortree_cpp.h>

#include <fstream>
#include <future>
#include <optional>
#include <source_location>

namespace {

using botscope::Frames;
using botscope::TreeRecorder;
using BT::NodeStatus;
using nlohmann::json;

struct Spot {
    double x = 0;
    double y = 0;
};

struct Opaque {};

void check(bool passed, std::source_location place = std::source_location::current()) {
    if (!passed) {
        throw std::runtime_error("the check in line " + std::to_string(place.line()) + " failed");
    }
}

/// The expected JSON is written with ' for ".
void checkSame(const json& found, std::string expected, std::source_location place = std::source_location::current()) {
    std::ranges::replace(expected, '\'', '"');
    if (found != json::parse(expected)) {
        std::cerr << "expected " << expected << "\nfound    " << found << "\n";
        check(false, place);
    }
}

class Walk : public BT::StatefulActionNode {
public:
    using StatefulActionNode::StatefulActionNode;
    static BT::PortsList providedPorts() { return {}; }
    NodeStatus onStart() override { return NodeStatus::RUNNING; }
    NodeStatus onRunning() override { return NodeStatus::RUNNING; }
    void onHalted() override {}
};

/// It runs for two ticks.
class Coroutine : public BT::CoroActionNode {
public:
    using CoroActionNode::CoroActionNode;
    static BT::PortsList providedPorts() { return {}; }
    NodeStatus tick() override {
        setStatusRunningAndYield();
        setStatusRunningAndYield();
        return NodeStatus::SUCCESS;
    }
};

class Threaded : public BT::ThreadedAction {
public:
    Threaded(const std::string& name, const BT::NodeConfig& config, std::shared_future<void> done)
        : ThreadedAction(name, config), done_(std::move(done)) {}
    static BT::PortsList providedPorts() { return {}; }
    NodeStatus tick() override {
        done_.wait_for(std::chrono::seconds(20));
        return NodeStatus::SUCCESS;
    }

private:
    std::shared_future<void> done_;
};

/// A tree, and a log in a file named after the test, which stays for a look with Botscope.
struct Game {
    std::string path;
    std::promise<void> threadDone;
    BT::Tree tree;
    botscope_log* log = nullptr;
    std::optional<TreeRecorder> recorder;
    int frames = 0;

    Game(const std::string& name, const std::string& main, const std::string& subtrees = "") : path(name + ".jsonl") {
        BT::BehaviorTreeFactory factory;
        factory.registerNodeType<Walk>("Walk");
        factory.registerNodeType<Coroutine>("Coroutine");
        factory.registerNodeType<Threaded>("Threaded", threadDone.get_future().share());
        tree =
            factory.createTreeFromText("<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'>" +
                                       main + "</BehaviorTree>" + subtrees + "</root>");
        const botscope_options options{.file = path.c_str(), .lossless = 1};
        log = botscope_open(&options);
        check(log != nullptr);
        recorder.emplace(log, tree, 0);
    }

    void frame() {
        tree.tickExactlyOnce();
        ++frames;
        botscope_frame(log, frames);
    }

    /// Ends the log, and gives that key of each line that has it.
    json all(const std::string& key) {
        recorder.reset();
        botscope_close(std::exchange(log, nullptr));
        json found = json::array();
        std::ifstream file(path);
        for (std::string text; std::getline(file, text);) {
            const json line = json::parse(text);
            if (line.contains(key)) {
                found.push_back(line[key]);
            }
        }
        return found;
    }
};

void resultsComeInOrderWithSkipsAndHalts() {
    Game game("results", "<ReactiveSequence><ScriptCondition code='fuel &gt; 0'/><AlwaysFailure _skipIf='true'/>"
                         "<Walk/></ReactiveSequence>");
    game.tree.rootBlackboard()->set("fuel", 1);
    game.frame();
    game.frame();
    game.tree.rootBlackboard()->set("fuel", 0);
    game.frame();
    checkSame(game.all("nodes"), "[[[1,'success'],[2,'skipped'],[3,'running'],[0,'running']],"
                                 " [[1,'success'],[2,'skipped'],[3,'running'],[0,'running']],"
                                 " [[1,'failure'],[3,'halted'],[0,'failure']]]");
}

void valuesAreAsTheTreeReadThem() {
    BT::JsonExporter::get().addConverter<Spot>([](const Spot& spot, json& out) {
        out["x"] = spot.x;
        out["y"] = spot.y;
    });
    Game game("values", "<Script code='count += 1'/>");
    const BT::Blackboard::Ptr blackboard = game.tree.rootBlackboard();
    blackboard->set("count", 5);
    blackboard->set("share", 0.5F);
    blackboard->set("big", 7U);
    blackboard->set("armed", true);
    blackboard->set("mood", "calm");
    blackboard->set("goal", Spot{1, 2});
    blackboard->set("list", std::vector<int>{1, 2, 3, 4});
    blackboard->set("other", Opaque{});
    game.frame();
    blackboard->unset("mood");
    game.frame();
    checkSame(game.all("values"), "[{'count':5,'share':0.5,'big':7,'armed':true,'mood':'calm','goal':{'x':1,'y':2},"
                                  "'list':[1,2,3,4],'other':'((anonymous namespace)::Opaque)'},"
                                  " {'count':6,'mood':null}]");
}

void subtreesAreNumberedInPlaceAndNameTheirOwnKeys() {
    Game game(
        "subtrees",
        "<Sequence><SubTree ID='Look' name='Left' range='{sight}' least='1'/>"
        "<SubTree ID='Look' range='{sight}' least='2'/><SubTree ID='Look' _autoremap='true' least='9'/></Sequence>",
        "<BehaviorTree ID='Look'><ScriptCondition code='range &gt; least'/></BehaviorTree>");
    game.tree.rootBlackboard()->set("sight", 3);
    game.tree.rootBlackboard()->set("range", 4);
    game.frame();
    checkSame(game.all("nodes"),
              "[[[2,'success'],[1,'success'],[4,'success'],[3,'success'],[6,'failure'],[5,'failure'],[0,'failure']]]");
    checkSame(game.all("values"), "[{'sight':3,'range':4,'Left/least':1,'Look/least':2,'Look#5/least':9}]");
    const std::string xml = game.all("trees")[0][game.all("tree")[0].get<std::string>()];
    check(xml.contains(R"(<SubTree least="1" range="{sight}" ID="Look" name="Left">)"));
    check(xml.contains(R"(<SubTree least="9" ID="Look" _autoremap="true">)"));
}

void aFrameMayHaveSeveralTicks() {
    Game game("several", "<Sequence><Script code='count += 1'/><ScriptCondition code='count &lt; 2'/></Sequence>");
    game.tree.rootBlackboard()->set("count", 0);
    game.tree.tickExactlyOnce();
    game.frame();
    checkSame(game.all("nodes"),
              "[[[1,'success'],[2,'success'],[0,'success'],[1,'success'],[2,'failure'],[0,'failure']]]");
    checkSame(game.all("values"), "[{'count':1}]");
}

void aRobotNeedsNoFramesOfItsOwn() {
    Game game("robot", "<Sequence><Walk/></Sequence>");
    game.recorder.emplace(game.log, game.tree, 3, Frames::EachTick);
    game.tree.tickExactlyOnce();
    game.tree.tickExactlyOnce();
    game.tree.haltTree();
    game.tree.tickExactlyOnce();
    checkSame(game.all("nodes"), "[[[1,'running'],[0,'running']], [[1,'running'],[0,'running']],"
                                 " [[1,'halted'],[0,'halted']], [[1,'running'],[0,'running']]]");
    checkSame(game.all("agent"), "[3,3,3,3]");
    const json times = game.all("time");
    check(std::is_sorted(times.begin(), times.end()) && times.front() < times.back());
}

void actionsInTheBackgroundHaveAResultInEachTick() {
    Game game("background", "<Sequence><Threaded/><Coroutine/></Sequence>");
    game.frame();
    game.frame();
    game.threadDone.set_value();
    check(game.tree.sleep(std::chrono::seconds(20)));
    game.frame();
    game.frame();
    game.frame();
    checkSame(game.all("nodes"), "[[[1,'running'],[0,'running']], [[1,'running'],[0,'running']],"
                                 " [[1,'success'],[2,'running'],[0,'running']], [[2,'running'],[0,'running']],"
                                 " [[2,'success'],[0,'success']]]");
}

void eitherMayBeDestroyedFirst() {
    Game first("recorder_first", "<Sequence><Coroutine/></Sequence>");
    first.frame();
    check(first.all("nodes").size() == 1);
    check(first.tree.tickWhileRunning(std::chrono::milliseconds(0)) == NodeStatus::SUCCESS);

    Game second("tree_first", "<Walk/>");
    second.frame();
    std::optional<BT::Tree> moved(std::move(second.tree));
    moved.reset();
    checkSame(second.all("nodes"), "[[[0,'running']], [[0,'halted']]]");
}

void aLogThatIsOffLeavesTheTreeAlone() {
    Game game("off", "<AlwaysFailure/>");
    game.tree.rootNode()->setPostTickFunction([](BT::TreeNode&, NodeStatus) { return NodeStatus::SUCCESS; });
    game.recorder.emplace(nullptr, game.tree);
    check(game.tree.tickExactlyOnce() == NodeStatus::SUCCESS);
    check(game.all("nodes").empty());
}

} // namespace

int main() {
    try {
        resultsComeInOrderWithSkipsAndHalts();
        valuesAreAsTheTreeReadThem();
        subtreesAreNumberedInPlaceAndNameTheirOwnKeys();
        aFrameMayHaveSeveralTicks();
        aRobotNeedsNoFramesOfItsOwn();
        actionsInTheBackgroundHaveAResultInEachTick();
        eitherMayBeDestroyedFirst();
        aLogThatIsOffLeavesTheTreeAlone();
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
    std::cout << "all passed\n";
}

#else

int main() {
    constexpr int skipped = 77; // As CMakeLists.txt tells CTest.
    std::cout << "skipped: BehaviorTree.CPP 4 is not installed\n";
    return skipped;
}

#endif
