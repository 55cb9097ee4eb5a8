#include "widgets/tree_editor/node_palette.h"

#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

using Provenance = NodeEntry::Origin;

constexpr int xmlRole = Qt::UserRole;
constexpr int subtreeRole = Qt::UserRole + 1;

/// A row is dragged as its node's XML, so it can be dropped into a text editor too.
class DraggableList : public QTreeWidget {
protected:
    QStringList mimeTypes() const override { return {u"text/plain"_s}; }
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& rows) const override {
        auto* mime = new QMimeData;
        mime->setText(rows.front()->data(0, xmlRole).toString());
        return mime;
    }
};

/// Its place in the list, and its heading.
std::pair<int, QString> groupOf(const NodeEntry& entry) {
    constexpr std::array mostUsed{"Sequence", "ReactiveSequence", "Fallback",       "ReactiveFallback",
                                  "Inverter", "Script",           "ScriptCondition"};
    if (entry.origin == Provenance::BuiltIn && std::ranges::find(mostUsed, entry.type) != mostUsed.end()) {
        return {0, NodePalette::tr("Most used")};
    }
    const BuiltIn* builtIn = entry.origin == Provenance::BuiltIn ? findBuiltIn(entry.type) : nullptr;
    if (builtIn != nullptr && isExtension(builtIn->type) && builtIn->type != NodeType::Cooldown) {
        return {4, NodePalette::tr("State machines and utility")};
    }
    if (builtIn != nullptr && isOfNav2(builtIn->type)) {
        return {8, NodePalette::tr("Nodes of Nav2")};
    }
    if (entry.role == NodeRole::SubTree) {
        return {3, NodePalette::tr("Subtrees")};
    }
    if (entry.isParent()) {
        return entry.role == NodeRole::Control ? std::pair(5, NodePalette::tr("Controls"))
                                               : std::pair(6, NodePalette::tr("Decorators"));
    }
    if (entry.origin == Provenance::BuiltIn) {
        return {7, NodePalette::tr("Built-in leaves")};
    }
    return entry.role == NodeRole::Action ? std::pair(1, NodePalette::tr("Actions"))
                                          : std::pair(2, NodePalette::tr("Conditions"));
}

/// Lower is better. None if it does not match.
std::optional<int> matchOf(const NodeEntry& entry, const QString& wanted) {
    const QString type = toQt(entry.type);
    QString initials;
    std::ranges::copy_if(type, std::back_inserter(initials), [](QChar letter) { return letter.isUpper(); });
    const QString all = type + u' ' + toQt(entry.description);
    const QStringList words = wanted.split(u' ');
    const std::array tests{
        type.compare(wanted, Qt::CaseInsensitive) == 0, initials.compare(wanted, Qt::CaseInsensitive) == 0,
        type.startsWith(wanted, Qt::CaseInsensitive), type.contains(QString(wanted).remove(u' '), Qt::CaseInsensitive),
        std::ranges::all_of(words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); })};
    const auto first = std::ranges::find(tests, true);
    return first == tests.end() ? std::nullopt : std::optional(static_cast<int>(first - tests.begin()));
}

QString describe(const NodeEntry& entry) {
    QStringList ports;
    for (const PortEntry& port : entry.ports) {
        ports << toQt(port.name);
    }
    const QString text = toQt(entry.description).simplified();
    return ports.empty() ? text : NodePalette::tr("%1\nPorts: %2").arg(text, ports.join(u", "_s)).trimmed();
}

} // namespace

NodePalette::NodePalette(TreeEditing& editing, QWidget* parent)
    : QWidget(parent),
      editing_(editing),
      search_(makeSearchField("paletteSearch", tr("Add a node (Insert)"))),
      list_(new DraggableList),
      description_(makeNote("paletteDescription")) {
    list_->setObjectName("palette");
    list_->setAccessibleName(tr("Node types"));
    list_->setHeaderHidden(true);
    list_->setIndentation(12);
    list_->setUniformRowHeights(true);
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    description_->setAlignment(Qt::AlignTop);
    description_->setFixedHeight(5 * fontMetrics().lineSpacing());
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(list_, 1);
    layout->addWidget(description_);

    search_->installEventFilter(this);
    list_->installEventFilter(this);
    connect(search_, &QLineEdit::textChanged, this, &NodePalette::refill);
    connect(&editing, &TreeEditing::changed, this, &NodePalette::refill);
    connect(list_, &QTreeWidget::currentItemChanged, this, &NodePalette::describeCurrent);
    // Later, since adding may fill the list anew.
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this] { use(false); }, Qt::QueuedConnection);
    connect(list_, &QWidget::customContextMenuRequested, this, &NodePalette::showMenu);
    refill();
}

void NodePalette::beginSearch(bool toWrap) {
    toWrap_ = toWrap;
    search_->setPlaceholderText(toWrap ? tr("Put it into…") : tr("Add a node (Insert)"));
    search_->setFocus();
    search_->selectAll();
    refill();
}

void NodePalette::endSearch() {
    toWrap_ = false;
    search_->setPlaceholderText(tr("Add a node (Insert)"));
    search_->clear();
    refill();
}

void NodePalette::refill() {
    const QString wanted = search_->text().simplified();
    std::vector<std::pair<int, const NodeEntry*>> found;
    for (const NodeEntry* entry : editing_.catalog().offered()) {
        const auto rank = wanted.isEmpty() ? groupOf(*entry).first : matchOf(*entry, wanted);
        if (rank && (!toWrap_ || entry->isParent())) {
            found.emplace_back(*rank, entry);
        }
    }
    // Built-in nodes keep their order, which starts with the common ones.
    std::ranges::stable_sort(found, {}, [](const auto& one) {
        return std::pair(one.first, one.second->origin == Provenance::BuiltIn ? std::string_view() : one.second->type);
    });
    QStringList listed{wanted};
    for (const auto& [rank, entry] : found) {
        listed << groupOf(*entry).second << toQt(entry->type) << describe(*entry);
    }
    if (std::exchange(listed_, listed) == listed) {
        return;
    }
    list_->clear();
    list_->setRootIsDecorated(wanted.isEmpty());
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem* group = list_->invisibleRootItem();
    for (const auto& [rank, entry] : found) {
        if (const QString heading = groupOf(*entry).second; wanted.isEmpty() && group->text(0) != heading) {
            group = new QTreeWidgetItem(list_, {heading});
            group->setFont(0, bold);
            group->setFlags(Qt::ItemIsEnabled);
            group->setExpanded(true);
        }
        auto* row = new QTreeWidgetItem(group, {toQtExactly(entry->type)});
        row->setData(0, xmlRole, toQtExactly(entry->xml()));
        row->setData(0, subtreeRole, entry->role == NodeRole::SubTree);
        row->setToolTip(0, plainTooltip(describe(*entry)));
    }
    if (!wanted.isEmpty()) {
        list_->setCurrentItem(list_->topLevelItem(0));
    }
    describeCurrent();
}

const NodeEntry* NodePalette::current() const {
    const QTreeWidgetItem* row = list_->currentItem();
    if (row == nullptr || !row->data(0, xmlRole).isValid()) {
        return nullptr;
    }
    return editing_.catalog().find(row->text(0).toStdString(), row->data(0, subtreeRole).toBool());
}

void NodePalette::describeCurrent() {
    const NodeEntry* entry = current();
    const QString hint = list_->topLevelItemCount() == 0 ? tr("No node type matches.")
                                                         : tr("Drag a type into the tree, or double-click it.");
    description_->setText(entry != nullptr ? describe(*entry) : hint);
    description_->setForegroundRole(entry != nullptr ? QPalette::WindowText : QPalette::PlaceholderText);
}

void NodePalette::use(bool toWrap) {
    if (current() == nullptr) {
        return;
    }
    const NodeEntry entry = *current();
    if (toWrap || toWrap_ ? editing_.wrapIn(entry) : editing_.add(entry.xml())) {
        endSearch();
        Q_EMIT nodeAdded();
    }
}

void NodePalette::showMenu(QPoint at) {
    const NodeEntry* entry = current();
    if (entry == nullptr) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Add to the tree"), this, [this] { use(false); });
    menu->addAction(tr("&Put around the selected node"), this, [this] { use(true); })
        ->setEnabled(entry->isParent() && editing_.hasNode());
    const auto describeIt = [this, type = entry->type, subtree = entry->role == NodeRole::SubTree] {
        Q_EMIT modelWanted(type, subtree);
    };
    menu->addAction(tr("&Edit its ports…"), this, describeIt)->setEnabled(entry->origin >= Provenance::Subtree);
    menu->popup(list_->viewport()->mapToGlobal(at));
}

bool NodePalette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
        use(key->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key->key() == Qt::Key_Escape) {
        endSearch();
        Q_EMIT finished();
    } else if (watched == search_ && (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
        QCoreApplication::sendEvent(list_, event);
    } else {
        return false;
    }
    return true;
}

} // namespace botscope
