#include "core/analysis/standing.h"

#include "core/base/files.h"

#include <algorithm>

namespace botscope {

Message resultOf(const Frame& frame) {
    std::vector<std::pair<double, TeamId>> scores;
    for (std::size_t i = 0; i < frame.totals.size(); ++i) {
        if (const Gauge& total = frame.scene->totals[i]; total.key == "score" && total.team.valid()) {
            scores.emplace_back(frame.totals[i], total.team);
        }
    }
    if (scores.size() < 2) {
        return {};
    }
    std::ranges::sort(scores, std::greater());
    const auto [best, winner] = scores[0];
    const double second = scores[1].first;
    if (best == second) {
        return Message::tr("It is a draw, %1 to %2.").arg(best).arg(second);
    }
    return Message::tr("%1 wins, %2 to %3.").arg(frame.scene->titleOf(winner)).arg(best).arg(second);
}

Message opponentsOf(const Scene& scene) {
    if (scene.squads.size() != 2 || !scene.squads[0].tree || !scene.squads[1].tree) {
        return {};
    }
    Message text = Message::tr("%1 plays %2, and %3 plays %4.");
    for (const auto& squad : scene.squads) {
        if (!squad.team.valid()) {
            return {};
        }
        text = std::move(text)
                   .arg(scene.titleOf(squad.team))
                   .arg(toUtf8(pathFromUtf8(squad.tree->source->origin).filename()));
    }
    return text;
}

} // namespace botscope
