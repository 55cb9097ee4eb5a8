#include "widgets/common/action_colours.h"

namespace botscope {

void ActionColours::add(const Recording& recording) {
    for (const Recording::Segment& segment : recording.segments()) {
        for (const Squad& squad : segment.scene->squads) {
            for (std::size_t node = 0; squad.tree && node < squad.tree->nodes.size(); ++node) {
                if (squad.tree->nodes[node].role == NodeRole::Action) {
                    numbers_.try_emplace(squad.tree->labels[node].name, numbers_.size());
                }
            }
            for (const std::string& state : squad.repertoire.states) {
                numbers_.try_emplace(state, numbers_.size());
            }
            for (const std::string& option : squad.repertoire.options) {
                numbers_.try_emplace(option, numbers_.size());
            }
        }
    }
}

QColor ActionColours::of(const std::string& action) const {
    const auto found = numbers_.find(action);
    return found != numbers_.end() ? distinctColour(found->second) : QColor(Qt::gray);
}

} // namespace botscope
