#include "core/nav/posthoc.h"

#include "core/json/json.h"

namespace botscope {
namespace {

Json viewsOf(const SearchStudy& study) {
    constexpr double nodesAcrossTheMap = 300;
    const double radius = rounded(length(study.mesh().walls().bounds().size()) / nodesAcrossTheMap, thousandths);
    const char* colour = "${{ color[$.type] }}";
    const Json here{{"x", "${{ $.x }}"}, {"y", "${{ $.y }}"}};
    const Json parent{{"x", "${{ $.px }}"}, {"y", "${{ $.py }}"}};
    const Json link{{"$", "path"}, {"points", {parent, here}}, {"lineWidth", radius / 2}, {"fill", colour}};
    const Json dot{{"$", "circle"}, {"x", here["x"]}, {"y", here["y"]}, {"radius", radius}, {"fill", colour}};
    return {{"main", {link, dot}}};
}

std::string eventText(const char* type, const StudiedNode& node) {
    Json event{
        {"type", type}, {"id", node.node.value}, {"pId", node.parent.valid() ? Json(node.parent.value) : Json()}};
    for (const auto& [key, value] : {std::pair("x", node.at.x),
                                     {"y", node.at.y},
                                     {"px", node.parentAt.x},
                                     {"py", node.parentAt.y},
                                     {"f", node.f},
                                     {"g", node.g},
                                     {"h", node.h}}) {
        event[key] = rounded(value, thousandths);
    }
    return "\n" + toJsonText(event);
}

} // namespace

std::string posthocTrace(const SearchStudy& study) {
    const auto [from, to] = study.query();
    const NavNodeId start(study.mesh().graph().size());
    const NavNodeId goal(start.index() + 1);
    std::string events =
        eventText("source", {start, {}, from, from}) + "," + eventText("destination", {goal, {}, to, to});
    std::optional<StudiedNode> expanding;
    for (std::size_t i = 0; i < study.working().log.size(); ++i) {
        const StudiedNode node = study.event(i);
        if (!node.closed()) {
            events += "," + eventText(node.last == SearchEvent::Kind::Opened ? "generating" : "updating", node);
            continue;
        }
        if (expanding) {
            events += "," + eventText("closing", *expanding);
        }
        events += "," + eventText("expanding", node);
        expanding = node;
    }
    const double straight = distance(from, to);
    events += "," + eventText("end", expanding.value_or(StudiedNode{goal, start, to, from, straight, 0, straight}));
    return R"({"version":"1.4.0","views":)" + toJsonText(viewsOf(study)) + R"(,"events":[)" + events + "\n]}\n";
}

} // namespace botscope
