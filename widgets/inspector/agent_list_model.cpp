#include "widgets/inspector/agent_list_model.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QApplication>

namespace botscope {
namespace {

bool haveSameAgents(const Frame& one, const Frame& other) {
    const auto same = [&](std::uint32_t a, std::uint32_t b) { return one.members()[a] == other.members()[b]; };
    return one.roster == other.roster || std::ranges::equal(one.agents(), other.agents(), same);
}

/// One with a layer is a line, and no share to list.
bool listsMeter(const Scene& scene) {
    return !scene.meters.empty() && !scene.meters.front().layer.valid();
}

/// That of the stat which it shows, if it has one.
QString firstMeterTitle(const Scene& scene) {
    if (!listsMeter(scene)) {
        return {};
    }
    const Meter& meter = scene.meters.front();
    const auto stat = std::ranges::find(scene.stats, meter.stat, &Gauge::key);
    return capitalised(toQt(stat != scene.stats.end() ? stat->title : meter.title));
}

} // namespace

void AgentListModel::show(FramePtr frame) {
    const bool sameAgents = frame && frame_ && frame->scene == frame_->scene && haveSameAgents(*frame, *frame_);
    if (!sameAgents) {
        beginResetModel();
    }
    frame_ = std::move(frame);
    if (!sameAgents) {
        endResetModel();
    } else if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, ActionColumn), index(rowCount() - 1, MeterColumn));
    }
}

int AgentListModel::rowOf(AgentId agent) const {
    if (!frame_ || frame_->memberOf(agent) == nullptr) {
        return -1;
    }
    const std::span<const std::uint32_t> places = frame_->agents();
    return static_cast<int>(std::ranges::lower_bound(places, frame_->placeOf(entityOf(agent)).value_or(0)) -
                            places.begin());
}

int AgentListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !frame_ ? 0 : static_cast<int>(frame_->agents().size());
}

int AgentListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString AgentListModel::actionOf(AgentId agent) const {
    if (!frame_->bodyOf(agent)->present) {
        return tr("dead");
    }
    const Mind* mind = frame_->mindOf(agent);
    if (mind == nullptr) {
        return tr("not available");
    }
    return toQt(frame_->actionOf(agent));
}

QVariant AgentListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const AgentId agent = agentAt(index.row());
    const Entity& body = *frame_->bodyOf(agent);
    if (role == Qt::ForegroundRole) {
        const Colours colours = Colours::of(QApplication::palette());
        const QColor plain = body.present ? colours.text : colours.faint;
        return index.column() == NameColumn ? colours.ofTeam(body.team, *frame_->scene, plain) : plain;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == MeterColumn) {
        return !listsMeter(*frame_->scene) || body.meters.front() < 0
                   ? QString()
                   : tr("%1%").arg(qRound(body.meters.front() * 100));
    }
    return index.column() == NameColumn ? toQt(frame_->nameOf(agent)) : actionOf(agent);
}

QVariant AgentListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    const QString meter = frame_ ? firstMeterTitle(*frame_->scene) : QString();
    return QStringList{tr("Agent"), tr("Action"), meter}.value(section);
}

} // namespace botscope
