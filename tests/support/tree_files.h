// Tree files for the tests of reading and editing them.
#pragma once

#include "core/tree_edit/tree_edits.h"
#include "tests/support/shared_data.h"

#include <algorithm>

namespace botscope::test {

/// With much of what XML allows and a writer would tidy away.
constexpr const char* awkwardTreeFile = R"(<?xml version="1.0"?>
<!-- <Head/> -->
<root BTCPP_format='4' main_tree_to_execute="A" vendor="x">
	<BehaviorTree ID="A" >
		<Fallback   name = 'top > all' >
			<!-- about <!-- one -->
			<Action speed="1" ID="Go" _uid="7"/> <!-- after -->

			<Sequence><Check code="a && b < 1"/><Go/></Sequence >
			<Control
				ID="Sequence"
				name="two
				  lines"
			>
				<![CDATA[ </Control> ]]><?keep <this> ?>
				<Inverter _skipIf='x &gt; 1'><SubTree ID="B"></SubTree></Inverter>
			</Control>
		</Fallback>
	</BehaviorTree>
	<BehaviorTree ID="B"><Go name="Größe"/></BehaviorTree>
	<TreeNodesModel><Action ID="Go"><input_port name="speed">m/s</input_port></Action></TreeNodesModel>
</root>)";

/// Empty where they are absent.
inline std::vector<Path> sharedTreeFiles() {
    std::vector<Path> files;
    if (const Path folder = sharedData("trees"); !folder.empty()) {
        std::ranges::copy_if(std::filesystem::recursive_directory_iterator(folder), std::back_inserter(files),
                             [](const Path& path) { return extensionOf(path) == ".xml"; });
    }
    std::ranges::sort(files);
    return files;
}

/// The nodes of all its trees.
inline std::vector<NodePath> nodesIn(const TreeText& text) {
    std::vector<NodePath> paths = treesIn(text);
    const auto trees = std::ssize(paths);
    for (std::size_t next = 0; next < paths.size(); ++next) {
        for (std::size_t child = 0; child < text[paths[next]].children.size(); ++child) {
            paths.push_back(childOf(paths[next], child));
        }
    }
    return {paths.begin() + trees, paths.end()};
}

} // namespace botscope::test
