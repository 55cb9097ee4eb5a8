#include "widgets/timeline/series_menu.h"

#include "core/recording/series.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

/// More lines than this cannot be told apart.
constexpr std::size_t mostAgents = 32;

} // namespace

SeriesMenu::SeriesMenu(Session& session, QWidget* parent) : QMenu(parent), session_(session) {
    setObjectName("seriesMenu");
    connect(this, &QMenu::aboutToShow, this, &SeriesMenu::fill);
    connect(&session.playback(), &Playback::sceneChanged, this, [this] {
        const auto& scene = session_.playback().scene();
        if (scene && std::exchange(game_, scene->game) != scene->game) {
            names_ = defaultSeriesNames(*scene);
            pinned_.clear();
            fill();
        }
    });
}

std::vector<std::string> SeriesMenu::names() const {
    std::vector<std::string> known = names_;
    std::erase_if(known, [this](const std::string& name) {
        return !findSeries(*session_.playback().scene(), name, session_.selection().agent());
    });
    return known;
}

std::vector<AgentId> SeriesMenu::agents() const {
    const Scene& scene = *session_.playback().scene();
    const AgentId selected = session_.selection().agent();
    std::vector<AgentId> chosen{selected};
    for (std::size_t i = 0; i < scene.agentCount() && chosen.size() < mostAgents; ++i) {
        const AgentId agent(i);
        if (agent != selected &&
            (pinned_.contains(agent) || (wholeTeam_ && &scene.squadOf(agent) == &scene.squadOf(selected)))) {
            chosen.push_back(agent);
        }
    }
    return chosen;
}

void SeriesMenu::addSeries(QMenu& menu, const QString& title, const std::string& name) {
    const auto choose = [this, name](bool on) {
        std::erase(names_, name);
        if (on) {
            names_.insert(std::ranges::find(names_, frameTimeKey), name); // The frame time stays at the bottom.
        }
        Q_EMIT choiceChanged();
    };
    QAction* action = makeToggle(&menu, {("series-" + name).c_str(), QString(title).replace(u'&', u"&&"_s)},
                                 std::ranges::find(names_, name) != names_.end(), choose);
    action->setData(toQt(name));
    menu.addAction(action);
}

void SeriesMenu::fill() {
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto& scene = session_.playback().scene();
    if (!scene) {
        return;
    }
    const AgentId agent = session_.selection().agent();
    const std::vector<std::string> gauges = gaugeNames(*scene);
    for (const std::string& name : gauges) {
        if (const auto series = findSeries(*scene, name, agent)) {
            addSeries(*this, toQt(series->front().title(*scene)), name);
        }
    }
    QMenu& keys = *addMenu(tr("Blackboard"));
    const FramePtr& frame = session_.playback().frame();
    for (const std::string& key : scene->treeOf(agent).keys) {
        const ValueType type = frame ? frame->valueOf(agent, key).type : ValueType::Unset;
        if (type != ValueType::Point && type != ValueType::Text && std::ranges::find(gauges, key) == gauges.end()) {
            addSeries(keys, toQt(key), key);
        }
    }
    if (scene->agentCount() == 1) {
        return;
    }
    addSeparator();
    const QString team = scene->squadOf(agent).size > mostAgents
                             ? tr("The agent's team, up to %1 of it").arg(mostAgents)
                             : tr("The agent's whole team");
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
        addAction(makeToggle(this, {"pinAgent", tr("Keep %1 in the charts").arg(toQt(scene->nameOf(one)))},
                             pinned_.contains(one), pin));
    }
}

} // namespace botscope
