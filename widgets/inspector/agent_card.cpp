#include "widgets/inspector/agent_card.h"

#include "core/recording/series.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace botscope {
namespace {

constexpr int cardMargin = 6;

} // namespace

AgentCard::AgentCard(QWidget* parent) : QWidget(parent) {
    setObjectName("agentCard");
}

int AgentCard::rowHeight() const {
    return fontMetrics().height() + 5;
}

/// What a log says of the agent itself, in the game's own numbers.
void AgentCard::addIdentity(const Frame& frame, AgentId agent) {
    const Scene& scene = *frame.scene;
    const Entity& body = *frame.bodyOf(agent);
    const Member& member = *frame.memberOf(agent);
    if (!member.key.empty() && member.key != member.name) {
        rows_.push_back({tr("Id"), toQt(member.key)});
    }
    if (body.kind != KindId(0)) {
        rows_.push_back({tr("Kind"), toQt(scene.kind(body.kind).key)});
    }
    if (body.team.valid()) {
        rows_.push_back({tr("Team"), toQt(scene.titleOf(body.team))});
    }
    if (const std::vector<double> place = frame.ownPlaceOf(agent); !place.empty()) {
        rows_.push_back({tr("Position"), toQt(describePlace(place))});
    }
}

void AgentCard::addStats(const Frame& frame, AgentId agent) {
    const bool hasMind = frame.mindOf(agent) != nullptr;
    const Lexicon lexicon = frame.lexiconOf(agent);
    for (const Gauge& stat : frame.scene->stats) {
        const double shown = statShownBy(*frame.bodyOf(agent), stat, *frame.scene);
        if (!hasMind && std::isnan(shown)) {
            rows_.push_back({toQt(stat.title), tr("not available")});
            continue;
        }
        const Value value = hasMind ? frame.valueOf(agent, stat.key) : Value::number(shown);
        rows_.push_back({toQt(stat.title), toQt(lexicon.describe(value)),
                         stat.most > 0 ? std::optional(value.x / stat.most) : std::nullopt});
    }
}

void AgentCard::addInventory(const Frame& frame, AgentId agent) {
    constexpr std::size_t mostSlotsListed = 8;
    const Mind* mind = frame.mindOf(agent);
    if (mind == nullptr || mind->inventory.count == 0) {
        return;
    }
    const std::span<const Possession> held = frame.inventory[mind->inventory];
    const auto used = std::ranges::count_if(held, [](const Possession& slot) { return slot.label != 0; });
    rows_.push_back({tr("Inventory"), tr("%1 of %2").arg(used).arg(held.size()), {}, true});
    for (const Possession& slot : held) {
        if (slot.label != 0) {
            rows_.push_back({toQt(frame.scene->labels[slot.label]), shortNumber(slot.amount)});
        } else if (held.size() <= mostSlotsListed) {
            rows_.push_back({{}, tr("empty")});
        }
    }
}

void AgentCard::show(const FramePtr& frame, AgentId agent, const QString& name) {
    rows_.clear();
    if (!frame) {
        rows_.push_back({tr("No agent to show.")});
    } else if (const Entity* body = frame->bodyOf(agent)) {
        const Tree* tree = frame->treeOf(agent);
        const QString treeName =
            tree != nullptr ? displayPath(pathFromUtf8(tree->source->origin).filename()) : QString();
        rows_.push_back({name, body->present ? treeName : tr("dead"), {}, true});
        if (frame->scene->origin == Origin::JsonLog) {
            addIdentity(*frame, agent);
        }
        // A log's stats are only its first numbers, which the blackboard below has anyway.
        if (frame->scene->origin != Origin::JsonLog || frame->scene->plannedAgentCount() > 0) {
            addStats(*frame, agent);
        }
        addInventory(*frame, agent);
    } else {
        rows_.push_back({name, tr("not in this frame"), {}, true});
    }
    QStringList spoken;
    for (const Row& row : rows_) {
        spoken << row.name + u' ' + row.value;
    }
    setAccessibleDescription(spoken.join(u'\n'));
    setFixedHeight(static_cast<int>(rows_.size()) * rowHeight() + 2 * cardMargin);
    update();
}

void AgentCard::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = Colours::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.paper);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF line(cardMargin, cardMargin, width() - 2 * cardMargin, rowHeight() - 2);
    std::size_t bars = 0;
    for (const Row& row : rows_) {
        if (row.share) {
            painter.fillRect(line, colours.grid);
            painter.fillRect(
                QRectF(line.topLeft(), QSizeF(line.width() * std::clamp(*row.share, 0.0, 1.0), line.height())),
                withAlpha(colours.numbered(bars++), 0.3));
        }
        const QRectF text = line.adjusted(4, 0, -4, 0);
        QFont style = font();
        painter.setFont(style);
        painter.setPen(row.heading || row.name.isEmpty() ? colours.faint : colours.text);
        painter.drawText(text, Qt::AlignVCenter | (row.name.isEmpty() ? Qt::AlignLeft : Qt::AlignRight),
                         fontMetrics().elidedText(row.value, Qt::ElideMiddle, static_cast<int>(text.width() * 0.55)));
        style.setBold(row.heading);
        painter.setFont(style);
        painter.setPen(colours.text);
        painter.drawText(text, Qt::AlignVCenter, row.name);
        line.translate(0, rowHeight());
    }
}

} // namespace botscope
