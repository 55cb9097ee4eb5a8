#include "widgets/whatif/what_if_panel.h"

#include "core/run/parameters.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

using Kind = Intervention::Kind;

constexpr double usualOverrideSeconds = 5;

std::string chosen(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

} // namespace

WhatIfPanel::WhatIfPanel(Session& session, FileDialogs& dialogs, QWidget* runList, QWidget* parent)
    : QWidget(parent),
      session_(session),
      dialogs_(dialogs),
      heading_(makeNote("whatIfHeading")),
      form_(new QWidget),
      grid_(new QGridLayout(form_)),
      tree_(makeChoice("whatIfTree")),
      rule_(makeChoice("whatIfRule")),
      ruleValue_(makeNumberField("whatIfRuleValue", {})),
      stat_(makeChoice("whatIfStat")),
      statValue_(makeNumberField("whatIfStatValue", {})),
      node_(makeChoice("whatIfNode")),
      nodeChange_(makeChoice("whatIfNodeChange")),
      nodeSeconds_(makeNumberField("whatIfNodeSeconds", {0.1, 3600, 1, 1}, tr(" s"))),
      thing_(makeChoice("whatIfThing")) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(3);
    grid_->setColumnStretch(1, 1);
    addRow("changeTree", tr("Tree"), tree_, nullptr, tr("Run", "verb"), &WhatIfPanel::changeTree);
    addRow("changeRule", tr("Rule"), rule_, ruleValue_, tr("Set"), &WhatIfPanel::changeRule);
    addRow("changeStat", tr("Stat"), stat_, statValue_, tr("Set"), &WhatIfPanel::changeStat);
    nodeChange_->addItems({tr("Hold back"), tr("Force"), tr("Runner-up")}); // In the order of Override::Kind.
    nodeChange_->setAccessibleName(tr("Change"));
    nodeSeconds_->setValue(usualOverrideSeconds);
    nodeSeconds_->setAccessibleName(tr("Duration"));
    auto* how = new QWidget;
    auto* ofHow = new QVBoxLayout(how);
    ofHow->setContentsMargins({});
    ofHow->setSpacing(grid_->verticalSpacing());
    ofHow->addWidget(nodeChange_);
    ofHow->addWidget(nodeSeconds_);
    addRow("overrideNode", tr("Node"), node_, how, tr("Set"), &WhatIfPanel::overrideNode);
    place_ = addRow("placeThing", tr("Thing"), thing_, nullptr, tr("Place…"), &WhatIfPanel::placeThing);
    auto* move = new QPushButton(tr("Move the agent…"));
    move->setObjectName("moveAgent");
    auto* same = new QPushButton(tr("Go on"));
    same->setObjectName("branchUnchanged");
    same->setToolTip(tr("Makes a branch without a change, which can be played past the end of a recording."));
    const int row = grid_->rowCount();
    grid_->addWidget(move, row, 1);
    grid_->addWidget(same, row, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(heading_);
    layout->addWidget(form_);
    layout->addWidget(runList, 1);

    connect(move, &QPushButton::clicked, this, &WhatIfPanel::moveAgent);
    connect(same, &QPushButton::clicked, this, [this] { session_.runs().branch({}); });
    connect(rule_, &QComboBox::currentIndexChanged, this, &WhatIfPanel::showRule);
    connect(stat_, &QComboBox::currentIndexChanged, this, &WhatIfPanel::showStat);
    connect(&session.playback(), &Playback::sceneChanged, this, &WhatIfPanel::adoptScene);
    connect(&session.playback(), &Playback::frameSettled, this, &WhatIfPanel::showFrame);
    connect(&session.selection(), &Selection::agentChanged, this, &WhatIfPanel::showFrame);
    connect(&session.selection(), &Selection::nodeChanged, this, [this] {
        if (const NodeId node = session_.selection().node(); node.valid()) {
            node_->setCurrentIndex(node.value);
        }
    });
    adoptScene();
}

QPushButton* WhatIfPanel::addRow(const char* name, const QString& title, QWidget* choice, QWidget* value,
                                 const QString& verb, void (WhatIfPanel::*apply)()) {
    int row = grid_->rowCount();
    auto* button = new QPushButton(verb);
    button->setObjectName(QLatin1StringView(name));
    choice->setAccessibleName(title);
    grid_->addWidget(new QLabel(title), row, 0);
    grid_->addWidget(choice, row, 1, 1, value != nullptr ? 2 : 1);
    if (value != nullptr) {
        value->setAccessibleName(tr("Value"));
        grid_->addWidget(value, ++row, 1);
    }
    grid_->addWidget(button, row, 2, Qt::AlignBottom);
    connect(button, &QPushButton::clicked, this, apply);
    return button;
}

void WhatIfPanel::adoptScene() {
    const auto& scene = session_.playback().scene();
    const GameType* game = scene ? findGame(scene->game).value_or(nullptr) : nullptr;
    if (std::exchange(game_, game) != game && game != nullptr) {
        const QSignalBlocker quietStat(stat_);
        for (QComboBox* box : {tree_, stat_, thing_}) {
            box->clear();
        }
        for (const ShippedFile& tree : shippedTrees(*game)) {
            tree_->addItem(toQt(tree.name), toQt(tree.name));
        }
        tree_->addItem(tr("From a file…"));
        for (const Gauge& stat : scene->stats) {
            stat_->addItem(toQt(stat.title), toQt(stat.key));
        }
        // A game has a label for each kind of thing that it has.
        for (const Message& label : scene->labels) {
            const std::string word(split(label.pattern(), ' ').front());
            if (itemNames.find(word) || enemyNames.find(word)) {
                thing_->addItem(toQt(label), toQt(word));
            }
        }
        thing_->setPlaceholderText(tr("None in this game"));
        thing_->setCurrentIndex(0);
        thing_->setEnabled(thing_->count() > 0);
        place_->setEnabled(thing_->count() > 0);
    }
    listRules();
    showRule();
    showFrame();
}

void WhatIfPanel::listRules() {
    const QSignalBlocker quiet(rule_);
    const QVariant chosenBefore = rule_->currentData();
    rule_->clear();
    settable_.clear();
    if (game_ == nullptr) {
        return;
    }
    const Scene& scene = *session_.playback().scene();
    for (std::size_t squad = 0; squad < std::min(scene.squads.size(), game_->squads.size()); ++squad) {
        if (const auto& tree = scene.squads[squad].tree) {
            std::ranges::move(parameterSpecsOf(*game_, squad, *tree), std::back_inserter(settable_));
        }
    }
    for (const RuleSpec& parameter : settable_) {
        rule_->addItem(toQt(parameter.name), toQtExactly(parameter.name));
    }
    for (RuleSpec rule : game_->rules) {
        const std::string name = game_->id + "." + rule.name;
        rule_->addItem(toQt(rule.name), toQt(name));
        const auto current = std::ranges::find(scene.rules, name, &RuleSetting::name);
        rule.fallback = current != scene.rules.end() ? current->value : rule.fallback;
        settable_.push_back(std::move(rule));
    }
    for (int row = 0; row < rule_->count(); ++row) {
        rule_->setItemData(row, plainTooltip(toQt(settable_[row].description)), Qt::ToolTipRole);
    }
    rule_->setCurrentIndex(std::max(0, rule_->findData(chosenBefore)));
}

void WhatIfPanel::listNodes() {
    const auto tree = game_ != nullptr ? session_.playback().treeOf(session_.selection().agent()) : nullptr;
    const auto before = std::exchange(listedTree_, tree);
    if (tree == before || (tree && before && tree->source == before->source)) {
        return;
    }
    node_->clear();
    for (std::size_t i = 0; tree && i < tree->nodes.size(); ++i) {
        const auto depth = static_cast<qsizetype>(tree->pathTo(NodeId(i)).size() - 1);
        node_->addItem(QString(depth, u' ') + toQt(tree->labels[i].name));
    }
}

void WhatIfPanel::showFrame() {
    listNodes();
    const FramePtr& frame = session_.playback().frame();
    const Message refusal = frame ? session_.playback().source()->whyNoBranch() : Message();
    form_->setEnabled(frame && game_ != nullptr && refusal.empty());
    form_->setVisible(game_ != nullptr); // Otherwise it would still list the last game's trees and rules.
    if (!frame) {
        heading_->setText(tr("Open a map that can be run, or a recording."));
    } else if (!refusal.empty()) {
        heading_->setText(toQt(refusal));
    } else if (game_ == nullptr) {
        heading_->setText(tr("This run comes from another program, so it cannot be continued here."));
    } else {
        heading_->setText(
            tr("What if, after tick %1, for %2:")
                .arg(QString::number(frame->tick.value), toQt(frame->nameOf(session_.selection().agent()))));
        if (!statValue_->hasFocus()) {
            showStat();
        }
    }
}

void WhatIfPanel::showRule() {
    if (game_ == nullptr || rule_->currentIndex() < 0) {
        return;
    }
    const RuleSpec& spec = settable_[rule_->currentIndex()];
    const QString unit = toQt(symbolOf(spec.unit));
    ruleValue_->setDecimals(spec.isWhole() ? 0 : 3);
    ruleValue_->setRange(spec.least, spec.most);
    ruleValue_->setSuffix(unit.isEmpty() ? unit : u' ' + unit);
    ruleValue_->setValue(spec.fallback);
    rule_->setToolTip(plainTooltip(toQt(spec.description)));
}

void WhatIfPanel::showStat() {
    constexpr double plenty = 9999;
    const FramePtr& frame = session_.playback().frame();
    if (!frame) {
        return;
    }
    const auto stat = std::ranges::find(frame->scene->stats, chosen(*stat_), &Gauge::key);
    if (stat != frame->scene->stats.end()) {
        statValue_->setRange(0, stat->most > 0 ? stat->most : plenty);
        statValue_->setValue(frame->valueOf(session_.selection().agent(), stat->key).x);
    }
}

void WhatIfPanel::changeTree() {
    std::string tree = chosen(*tree_);
    if (tree.empty()) {
        tree = toUtf8(dialogs_.askWhatToOpen(tr("Choose a tree"), tr("Behavior trees (*.xml *.btproj)")));
    }
    if (tree.empty() || game_ == nullptr) {
        return;
    }
    Diagnostics warnings;
    if (const auto source = loadTree(*game_, tree, warnings)) {
        session_.runs().branch({{.kind = Kind::Tree, .agent = session_.selection().agent(), .tree = *source}});
    } else {
        dialogs_.showError(tr("The tree could not be opened."), source.error());
    }
}

void WhatIfPanel::changeRule() {
    ruleValue_->interpretText();
    session_.runs().branch({{.kind = Kind::Rule, .name = chosen(*rule_), .value = ruleValue_->value()}});
}

void WhatIfPanel::changeStat() {
    statValue_->interpretText();
    session_.runs().branch({{Kind::Stat, session_.selection().agent(), chosen(*stat_), statValue_->value()}});
}

void WhatIfPanel::overrideNode() {
    if (node_->currentIndex() < 0) {
        return;
    }
    nodeSeconds_->interpretText();
    session_.runs().branch(
        {{Intervention::kindOf(static_cast<Override::Kind>(nodeChange_->currentIndex())), session_.selection().agent(),
          spellingOf(*listedTree_, NodeId(node_->currentIndex())), nodeSeconds_->value()}});
}

void WhatIfPanel::moveAgent() {
    session_.playback().pause();
    Q_EMIT placeWanted(tr("Click where the agent should be. Esc cancels."), [this](Vec2 at) {
        session_.runs().branch({{.kind = Kind::Move, .agent = session_.selection().agent(), .at = at}});
    });
}

void WhatIfPanel::placeThing() {
    session_.playback().pause();
    Q_EMIT placeWanted(tr("Click where it should be. Esc cancels."), [this, name = chosen(*thing_)](Vec2 at) {
        session_.runs().branch({{.kind = itemNames.find(name) ? Kind::Item : Kind::Enemy, .name = name, .at = at}});
    });
}

} // namespace botscope
