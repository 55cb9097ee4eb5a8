#include "widgets/inspector/agent_list_model.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QApplication>

namespace botscope {

void AgentListModel::show(FramePtr frame) {
    const bool sameAgents = frame && frame_ && frame->scene == frame_->scene;
    if (!sameAgents) {
        beginResetModel();
    }
    frame_ = std::move(frame);
    if (sameAgents) {
        Q_EMIT dataChanged(index(0, ActionColumn), index(rowCount() - 1, HealthColumn));
    } else {
        endResetModel();
    }
}

int AgentListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !frame_ ? 0 : static_cast<int>(frame_->scene->agentCount());
}

int AgentListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString AgentListModel::actionOf(AgentId agent) const {
    if (!frame_->entities[agent.index()].present) {
        return tr("dead");
    }
    const Mind* mind = frame_->mindOf(agent);
    if (mind == nullptr) {
        return tr("not available");
    }
    return mind->decision.action.valid() ? toQt(frame_->scene->treeOf(agent).label(mind->decision.action).name)
                                         : QString();
}

QVariant AgentListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const AgentId agent(index.row());
    const Entity& body = frame_->entities[agent.index()];
    if (role == Qt::ForegroundRole) {
        const Colours colours = Colours::of(QApplication::palette());
        const QColor plain = body.present ? colours.text : colours.faint;
        return index.column() == NameColumn ? colours.ofTeam(body.team, plain) : plain;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == HealthColumn) {
        return tr("%1%").arg(qRound(body.health * 100));
    }
    return index.column() == NameColumn ? toQt(frame_->scene->nameOf(agent)) : actionOf(agent);
}

QVariant AgentListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Agent"), tr("Action"), tr("Health")}.value(section);
}

} // namespace botscope
