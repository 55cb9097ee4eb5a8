// How the tree editor copes with a very large tree.

#include "app/window/main_window.h"
#include "core/base/output_files.h"
#include "core/base/stopwatch.h"
#include "tests/bench/bench.h"
#include "tests/bench/event_loop.h"

#include <QTemporaryDir>

using namespace botscope;
using namespace botscope::bench;

namespace {

std::string wideTree(std::int64_t nodes) {
    std::string text = "<root BTCPP_format=\"4\">\n  <BehaviorTree ID=\"Wide\">\n    <ReactiveFallback>\n";
    for (std::int64_t branch = 0; branch < nodes / 4; ++branch) {
        const std::string number = std::to_string(branch);
        text += "      <Sequence name=\"Branch " + number + "\">\n";
        text += "        <ScriptCondition code=\"health &lt; " + number +
                "\"/>\n        <MoveTo target=\"{checkpoint}\"/>\n        <Sleep msec=\"100\"/>\n      </Sequence>\n";
    }
    return text + "    </ReactiveFallback>\n  </BehaviorTree>\n</root>\n";
}

/// Each figure lasts until the window has been painted.
void treeEditor(benchmark::State& state) {
    const QTemporaryDir folder;
    const std::string file = folder.filePath("wide.xml").toStdString();
    must(writeAtomically(pathFromUtf8(file), wideTree(state.range())));
    MainWindow main;
    main.resize(1366, 768);
    main.show();
    main.findChild<QAction*>("treesWorkspace")->trigger();
    runEventsFor(200);
    TreeEditing& editing = main.treeEditor().editing();
    const auto measure = [&](const char* name, const std::function<void(std::size_t)>& act) {
        std::vector<double> times(9);
        for (std::size_t round = 0; round < times.size(); ++round) {
            Stopwatch watch;
            act(round);
            main.repaint();
            times[round] = watch.lap() / 1000;
            runEventsFor(100);
        }
        state.counters[name] = median(times);
    };
    for ([[maybe_unused]] auto once : state) {
        measure("open_ms", [&](std::size_t) { must(main.treeEditor().open(file)); });
        measure("select_ms", [&](std::size_t round) { editing.select({{}, {0, 0, round, 2}}); });
        measure("port_ms", [&](std::size_t round) { editing.setAttribute("msec", std::to_string(round)); });
        measure("move_ms", [&](std::size_t round) { editing.moveTo({DropTarget::Kind::Inside, {0, 0, round}}); });
    }
}

} // namespace

BENCHMARK(treeEditor)->Arg(1000)->Arg(10'000)->Apply(once);
