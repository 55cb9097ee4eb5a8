// The selected agent's tree in the shown frame: each node's status, results that fade, or a heat map over a range.
#pragma once

#include "core/analysis/node_counts.h"
#include "widgets/session/session.h"
#include "widgets/tree/tree_graph.h"

namespace botscope {

class TreeView : public TreeGraph {
    Q_OBJECT

public:
    explicit TreeView(Session& session, QWidget* parent = nullptr);

    /// Null without a frame.
    const std::shared_ptr<const Tree>& tree() const { return tree_; }
    /// Over the selected range of ticks, or else the whole run.
    void setHeatMap(bool on);
    /// Puts a word on some nodes, whenever a tree of that source is on show. The way to `urgent` is opened.
    void markNodes(std::shared_ptr<const TreeSource> source, std::map<NodeId, QString> words, NodeId urgent);
    /// As it is shown, with every node. There must be a frame.
    Drawing drawing(std::optional<QSize> size = {}) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    /// What the picture shows, if that is not simply the frame.
    void captionChanged(const QString& caption);

protected:
    QString tooltipOf(NodeId node) const override;
    void showEvent(QShowEvent* event) override;

private:
    /// What it says while there is no tree to show. The frame may be null.
    static QString placeholderFor(const Frame* frame, AgentId agent);
    void showFrame();
    void showStep(std::span<const Step> steps, std::size_t step);
    void addEchoes(const Frame& frame);
    void showHeat();
    void markUsersOfKey();
    void count();
    TickRange heatRange() const;

    Session& session_;
    std::shared_ptr<const Tree> tree_;
    QString caption_;
    std::shared_ptr<const TreeSource> markedSource_;
    std::map<NodeId, QString> marks_;
    NodeId urgent_;
    bool heatMap_ = false;
    /// Empty until they are counted for this tree.
    std::vector<NodeCount> counts_;
    TickRange counted_;
    BackgroundTask counting_;
};

} // namespace botscope
