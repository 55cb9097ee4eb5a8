#include "widgets/timeline/series_menu.h"

#include "core/recording/series.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

/// More lines than this cannot be told apart.
constexpr std::size_t mostAgents = 32;

} // namespace

SeriesMenu::SeriesMenu(Session& session, QWidget* parent)
    : QMenu(parent), session_(session), keys_(new QMenu(tr("Blackboard"), this)) {
    setObjectName("seriesMenu");
    connect(this, &QMenu::aboutToShow, this, &SeriesMenu::fill);
    connect(&session.playback(), &Playback::sceneChanged, this, [this] {
        const auto& scene = session_.playback().scene();
        if (scene && std::exchange(game_, scene->game) != scene->game) {
            names_ = usualNames();
            followsAgent_ = scene->origin == Origin::JsonLog;
            pinned_.clear();
            fill();
        }
    });
}

std::vector<std::string> SeriesMenu::usualNames() const {
    // The timeline has room for so many charts, until the user asks for more.
    constexpr std::size_t room = 2;
    const Playback& playback = session_.playback();
    std::vector<std::string> names =
        defaultSeriesNames(*playback.scene(), playback.memberOf(session_.selection().agent()).squad);
    if (names.size() > room) {
        std::erase(names, frameTimeKey);
    }
    if (playback.scene()->origin == Origin::JsonLog) {
        names.resize(std::min(names.size(), room));
    }
    return names;
}

std::vector<std::string> SeriesMenu::names() const {
    std::vector<std::string> known = followsAgent_ ? usualNames() : names_;
    std::erase_if(known, [this](const std::string& name) {
        return !findSeries(*session_.playback().scene(), name, session_.selection().agent());
    });
    return known;
}

std::vector<Member> SeriesMenu::agents() const {
    const Playback& playback = session_.playback();
    const Member selected = playback.memberOf(session_.selection().agent());
    std::set<AgentId> others = pinned_;
    if (const FramePtr& frame = playback.frame(); frame && wholeTeam_ && selected.isAgent()) {
        for (const Member& member : frame->members()) {
            if (member.squad == selected.squad && others.size() < mostAgents) {
                others.insert(member.agent());
            }
        }
    }
    others.erase(session_.selection().agent());
    std::vector<Member> chosen{selected};
    for (const AgentId agent : others | std::views::take(mostAgents - 1)) {
        chosen.push_back(playback.memberOf(agent));
    }
    return chosen;
}

void SeriesMenu::choose(const std::string& name, bool charted) {
    if (std::exchange(followsAgent_, false)) {
        names_ = usualNames();
    }
    std::erase(names_, name);
    if (charted) {
        names_.insert(std::ranges::find(names_, frameTimeKey), name); // The frame time stays at the bottom.
    }
    Q_EMIT choiceChanged();
}

void SeriesMenu::addSeries(QMenu& menu, const QString& title, const std::string& name) {
    const std::vector<std::string> charted = followsAgent_ ? usualNames() : names_;
    QAction* action = makeToggle(&menu, {("series-" + name).c_str(), QString(title).replace(u'&', u"&&"_s)},
                                 std::ranges::count(charted, name) > 0, [this, name](bool on) { choose(name, on); });
    action->setData(toQt(name));
    menu.addAction(action);
}

void SeriesMenu::fill() {
    clear();
    keys_->clear();
    const auto& scene = session_.playback().scene();
    if (!scene) {
        return;
    }
    const AgentId agent = session_.selection().agent();
    const std::vector<std::string> gauges = gaugeNames(*scene);
    for (const std::string& name : gauges) {
        const bool isLogged = name != frameTimeKey || !scene->phases.empty();
        if (const auto series = findSeries(*scene, name, agent); series && isLogged) {
            addSeries(*this, toQt(series->front().title(*scene)), name);
        }
    }
    if (findSeries(*scene, allScoresName, agent)) {
        addSeries(*this, tr("Scores of the options"), std::string(allScoresName));
    }
    addMenu(keys_);
    const FramePtr& frame = session_.playback().frame();
    const Member member = session_.playback().memberOf(agent);
    for (const std::string& key : member.isAgent() ? scene->squad(member.squad).keys() : std::vector<std::string>()) {
        const ValueType type = frame ? frame->valueOf(agent, key).type : ValueType::Unset;
        if (type != ValueType::Point && type != ValueType::Text && std::ranges::find(gauges, key) == gauges.end()) {
            addSeries(*keys_, toQt(key), key);
        }
    }
    if (scene->plannedAgentCount() == 1) {
        return;
    }
    addSeparator();
    const bool isLarge =
        frame && std::cmp_greater(std::ranges::count(frame->members(), member.squad, &Member::squad), mostAgents);
    const QString team =
        isLarge ? tr("The agent's team, up to %1 of it").arg(mostAgents) : tr("The agent's whole team");
    addAction(makeToggle(this, {"chartTeam", team}, wholeTeam_, [this](bool on) {
        wholeTeam_ = on;
        Q_EMIT choiceChanged();
    }));
    std::set<AgentId> offered = pinned_;
    offered.insert(agent);
    for (const AgentId one : offered) {
        const auto pin = [this, one](bool on) {
            pinned_.erase(one);
            if (on) {
                pinned_.insert(one);
            }
            Q_EMIT choiceChanged();
        };
        addAction(makeToggle(this, {"pinAgent", tr("Keep %1 in the charts").arg(session_.playback().nameOf(one))},
                             pinned_.contains(one), pin));
    }
}

} // namespace botscope
