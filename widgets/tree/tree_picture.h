// Draws a laid-out tree with what is known of each node, on screen or in an export.
#pragma once

#include "core/frame/frame.h"
#include "widgets/common/image_export.h"
#include "widgets/common/theme.h"
#include "widgets/common/viewport.h"
#include "widgets/tree/tree_layout.h"

namespace botscope {

struct NodeLook {
    /// Idle where it was not ticked.
    Status status = Status::Idle;
    /// For an idle node: its last result, and from 1 to 0 how recent that is.
    Status earlier = Status::Idle;
    double freshness = 0;
    /// From 0 to 1, how often it ran; with the shares of those ticks in which it succeeded and failed.
    struct Heat {
        double ran = 0;
        double succeeded = 0;
        double failed = 0;
    };
    std::optional<Heat> heat;
    /// From 0 to 1, how much it is to blame for an experiment's bad runs.
    double blame = 0;
    /// A word or a number on its upper edge.
    QString badge;
    /// It matches a search.
    bool found = false;
    /// The way to it is opened.
    bool wanted = false;
    bool faulty = false;
};

struct TreePicture {
    TreeOutline outline;
    TreeLayout layout;
    /// One for each node.
    std::vector<NodeLook> looks;
    /// The path to it stands out.
    NodeId action;
    NodeId selected;
    /// Whether boxes have a second line.
    bool detailed = false;
    Colours colours;

    /// In light colours, with the agent's results in that frame. The agent must have a tree.
    static TreePicture of(const Frame& frame, AgentId agent);

    /// Clears the looks. It still has to be laid out.
    void setOutline(TreeOutline replacement);
    /// Replaces the looks with the statuses that these steps leave.
    void showSteps(std::span<const Step> steps);
    void layOut(const std::vector<bool>& expanded, TreeDirection direction);
    void paint(QPainter& painter, const Viewport& view) const;

    /// With every node shown, a title and a legend. Without a size it is as large as it needs to be.
    Drawing drawing(const QString& title, std::optional<QSize> size = {}) const;

private:
    void paintBox(QPainter& painter, std::size_t index, bool withText) const;
    QStringList legend() const;

    /// For each node, cut to fit its box.
    std::vector<std::pair<QString, QString>> captions_;
};

/// A status has a sign as well as a colour.
QString signOf(Status status);
/// "Red 3, tree classic, tick 120".
QString treeTitle(const Frame& frame, AgentId agent);

} // namespace botscope
