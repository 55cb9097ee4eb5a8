#include "widgets/tree_editor/node_form.h"

#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_spelling.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"
#include "widgets/tree_editor/completions.h"
#include "widgets/tree_editor/type_names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

struct HookField {
    std::string name;
    QString title;
    QString meaning;
};

std::vector<HookField> hookFields() {
    return {
        {"_failureIf", NodeForm::tr("Fail if"), NodeForm::tr("Before it starts: if true, it fails without running.")},
        {"_successIf", NodeForm::tr("Succeed if"),
         NodeForm::tr("Before it starts: if true, it succeeds without running.")},
        {"_skipIf", NodeForm::tr("Skip if"), NodeForm::tr("Before it starts: if true, it is passed over.")},
        {std::string(keptSkipIf), NodeForm::tr("Skip if, once switched on"),
         NodeForm::tr("Kept while the branch is switched off.")},
        {"_while", NodeForm::tr("Only while"),
         NodeForm::tr("In every tick: once false, it is halted and passed over.")},
        {"_onSuccess", NodeForm::tr("On success"), NodeForm::tr("Runs after it has succeeded.")},
        {"_onFailure", NodeForm::tr("On failure"), NodeForm::tr("Runs after it has failed.")},
        {"_post", NodeForm::tr("On either"), NodeForm::tr("Runs after it has succeeded or failed.")},
        {"_onHalted", NodeForm::tr("On halt"), NodeForm::tr("Runs after it has been interrupted.")}};
}

QLabel* makeFaintNote(const QString& text) {
    QLabel* note = makeNote("", text);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setMinimumWidth(1); // Or a long word would widen the form.
    return note;
}

QString directionWord(PortDirection direction) {
    const std::array words{QString(), NodeForm::tr("output"), NodeForm::tr("in and out")};
    return words[static_cast<std::size_t>(direction)];
}

} // namespace

NodeForm::NodeForm(TreeEditing& editing, QList<QAction*> forTree, QList<QAction*> forCall, QWidget* parent)
    : QScrollArea(parent), editing_(editing), forTree_(std::move(forTree)), forCall_(std::move(forCall)) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&editing, &TreeEditing::selectionChanged, this, &NodeForm::refresh);
    connect(&editing, &TreeEditing::problemsChanged, this, &NodeForm::showProblems);
    refresh();
}

std::string NodeForm::sharingAttribute() const {
    if (editing_.selected().tag == "SubTreePlus") {
        return "__autoremap";
    }
    return editing_.draft().reading.source->format == 3 ? "__shared_blackboard" : "_autoremap";
}

std::vector<PortEntry> NodeForm::portsOf(const NodeEntry& entry) const {
    std::vector<PortEntry> ports = entry.ports;
    const std::vector<HookField> all = hookFields();
    for (const std::string& name : revealed_) {
        const bool elsewhere = name == "name" || std::ranges::find(all, name, &HookField::name) != all.end() ||
                               (name == "ID" && declaredKindOf(editing_.selected()) != DeclaredKind::None) ||
                               (name == sharingAttribute() && entry.role == NodeRole::SubTree);
        if (!elsewhere && entry.port(name) == nullptr) {
            ports.push_back({name});
        }
    }
    return ports;
}

QStringList NodeForm::shape(const NodeEntry& entry) const {
    QStringList parts{toQt(entry.type), QString::number(static_cast<int>(entry.role)), toQt(entry.description),
                      toQt(editing_.game() != nullptr ? editing_.game()->id : ""),
                      QString::number(editing_.selected().children.size())};
    for (const PortEntry& port : portsOf(entry)) {
        parts << toQt(port.name + "/" + port.type + "/" + port.fallback.value_or("")) + toQt(port.description) +
                     directionWord(port.direction);
    }
    for (const HookField& hook : hookFields()) {
        parts << (std::ranges::find(revealed_, hook.name) != revealed_.end() ? hook.title : QString());
    }
    return parts;
}

void NodeForm::refresh() {
    const bool moved = std::exchange(place_, editing_.selection()) != editing_.selection();
    const NodeEntry entry = editing_.hasNode() ? editing_.catalog().describe(editing_.selected()) : NodeEntry();
    if (moved || shape_.value(0) != toQt(entry.type)) {
        revealed_.clear();
    }
    if (editing_.selected().attribute(keptSkipIf) == nullptr) {
        std::erase(revealed_, keptSkipIf);
    }
    for (const MarkupAttribute& attribute : editing_.selected().attributes) {
        if (std::ranges::find(revealed_, attribute.name) == revealed_.end()) {
            revealed_.push_back(attribute.name);
        }
    }
    // Building the fields anew would take the focus away, so that is done only when they are others.
    if (const QStringList now = shape(entry); std::exchange(shape_, now) != now || moved || widget() == nullptr) {
        rebuild(entry);
    }
    showValues();
    showProblems();
}

void NodeForm::rebuild(const NodeEntry& entry) {
    for (const Row& row : std::exchange(rows_, {})) {
        row.field->disconnect(this);
    }
    if (QWidget* old = widget()) {
        if (old->isAncestorOf(window()->focusWidget())) {
            Q_EMIT finished();
        }
        takeWidget()->deleteLater(); // One of its fields may be the sender.
    }
    sharing_.clear();
    auto* page = new QWidget;
    layout_ = new QVBoxLayout(page);
    layout_->setSpacing(3);
    problem_ = makeNote("nodeProblem");
    if (editing_.hasNode()) {
        addTypeChoice(entry);
        layout_->addWidget(makeFaintNote(toQt(entry.description)));
        layout_->addWidget(problem_);
        addRow({"name"}, tr("Name"), {})->setPlaceholderText(tr("Explanations call it this"));
        for (const PortEntry& port : portsOf(entry)) {
            addRow(port, toQt(port.name), [this, port] { return completionsFor(editing_, port); });
        }
        if (entry.role == NodeRole::SubTree || entry.origin == NodeEntry::Origin::Use) {
            addPortAdder();
        }
        if (entry.role == NodeRole::SubTree) {
            addSharing();
            addButtons(forCall_);
        }
        addConditions();
    } else {
        addTreeFields();
    }
    layout_->addStretch();
    setWidget(page);
    page->show();
}

void NodeForm::addTreeFields() {
    if (place_.path.empty()) {
        layout_->addWidget(makeFaintNote(tr("This file has no tree. Its node types are in the palette.")));
        layout_->addWidget(problem_);
        return;
    }
    layout_->addWidget(makeHeading(tr("Tree")));
    layout_->addWidget(problem_);
    addRow({.name = "ID", .description = Message::tr("Its calls in this file are renamed with it.")}, tr("Name"), {});
    addButtons(forTree_);
    layout_->addSpacing(8);
    layout_->addWidget(makeFaintNote(tr(
        "Select a node to change its ports.\n\nDrag a node from the palette into the tree, or press Insert, type its "
        "name and press Enter. Drag a node to move it, with Ctrl to copy it.")));
}

void NodeForm::addTypeChoice(const NodeEntry& entry) {
    auto* choice = new QComboBox;
    choice->setObjectName("nodeType");
    choice->setAccessibleName(tr("Type"));
    choice->setToolTip(tr("Changes the node's type"));
    choice->setEnabled(editing_.editable());
    choice->setFocusPolicy(Qt::StrongFocus);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMaxVisibleItems(20);
    const auto add = [choice](const NodeEntry& type) {
        const bool call = type.role == NodeRole::SubTree;
        choice->addItem(call ? tr("Subtree %1").arg(toQt(type.type)) : toQt(type.type),
                        QVariantList{toQtExactly(type.type), call});
    };
    add(entry);
    const std::size_t children = editing_.selected().children.size();
    std::vector<const NodeEntry*> others = editing_.catalog().offered();
    std::ranges::stable_sort(others, {}, [](const NodeEntry* one) { return std::tie(one->role, one->type); });
    for (const NodeEntry* other : others) {
        if (other->isParent() == entry.isParent() && (children < 2 || other->role == NodeRole::Control) &&
            (other->type != entry.type || other->role != entry.role)) {
            add(*other);
        }
    }
    connect(choice, &QComboBox::activated, this, [this, choice, entry] {
        const QVariantList key = choice->currentData().toList();
        if (const NodeEntry* wanted = editing_.catalog().find(key[0].toString().toStdString(), key[1].toBool())) {
            editing_.edit(tr("Change the type"), [&](TreeText& text) {
                changeType(text, place_.path, entry, *wanted);
                return place_.path;
            });
        }
    });
    layout_->addWidget(choice);
}

ValueField* NodeForm::addRow(const PortEntry& port, const QString& title, ValueField::Completions completions) {
    auto* field = new ValueField(port.isScript, std::move(completions));
    field->setObjectName(u"port-"_s + toQt(port.name));
    field->setAccessibleName(title);
    if (port.type == "std::string" && port.choices.empty() && port.direction == PortDirection::Input) {
        field->acceptAnyWord();
    }
    field->setReadOnly(!editing_.editable());
    field->setPlaceholderText(port.required ? tr("Required") : toQt(port.fallback.value_or("")));
    QStringList remarks{plainTypeName(port.isScript ? "" : port.type), directionWord(port.direction)};
    remarks.removeAll(QString());
    QLabel* remark = makeFaintNote(remarks.join(u", "_s));
    remark->setWordWrap(false);
    remark->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeHeading(title));
    heading->addWidget(remark, 1);
    layout_->addLayout(heading);
    layout_->addWidget(field);
    rows_.push_back({port, field, makeNote(("problem-" + port.name).c_str())});
    layout_->addWidget(rows_.back().problem);
    if (!port.description.empty()) {
        layout_->addWidget(makeFaintNote(toQt(port.description).simplified()));
    }

    connect(field, &ValueField::finished, this, &NodeForm::finished);
    if (!editing_.hasNode()) {
        connect(field, &ValueField::committed, this, [this](const QString& id) {
            editing_.edit(tr("Rename the tree"), [&](TreeText& text) {
                renameTree(text, editing_.catalog(), place_.path, id.trimmed().toStdString());
                return place_.path;
            });
            showValues();
        });
        return field;
    }
    connect(field, &ValueField::typed, this,
            [this, name = port.name](const QString& value) { editing_.tryAttribute(name, value.toStdString()); });
    connect(field, &ValueField::committed, this, [this, name = port.name](const QString& value) {
        editing_.setAttribute(name, value.toStdString());
        showValues();
    });
    return field;
}

void NodeForm::addPortAdder() {
    auto* name = new QLineEdit;
    name->setObjectName("newPort");
    name->setPlaceholderText(tr("Type the name of another port"));
    name->setAccessibleName(name->placeholderText());
    name->setEnabled(editing_.editable());
    connect(name, &QLineEdit::returnPressed, this, [this, name] {
        const std::string wanted = name->text().trimmed().toStdString();
        if (isXmlName(wanted)) {
            reveal(wanted);
        } else {
            editing_.refuse(tr("A port's name starts with a letter, and has no spaces."));
        }
    });
    layout_->addSpacing(6);
    layout_->addWidget(name);
}

void NodeForm::addSharing() {
    sharing_ = new QCheckBox(tr("Share all keys with the caller"));
    sharing_->setObjectName("shareKeys");
    sharing_->setToolTip(toQt(sharingAttribute()));
    sharing_->setEnabled(editing_.editable());
    connect(sharing_, &QCheckBox::clicked, this,
            [this](bool on) { editing_.setAttribute(sharingAttribute(), on ? "true" : ""); });
    layout_->addSpacing(4);
    layout_->addWidget(sharing_);
}

void NodeForm::addConditions() {
    auto* button = new QPushButton(tr("Add a condition or script"));
    button->setObjectName("addCondition");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    for (const HookField& hook : hookFields()) {
        const PortEntry port{
            .name = hook.name, .description = Message::verbatim(hook.meaning.toStdString()), .isScript = true};
        if (std::ranges::find(revealed_, hook.name) != revealed_.end()) {
            addRow(port, hook.title, [this, port] {
                return completionsFor(editing_, port);
            })->setToolTip(toQt(hook.name));
        } else if (hook.name != keptSkipIf) {
            QAction* action = menu->addAction(u"%1\t%2"_s.arg(hook.title, toQt(hook.name)));
            action->setObjectName(u"add"_s + toQt(hook.name));
            action->setToolTip(hook.meaning);
            // Later, so that the menu has closed before the focus is moved.
            connect(
                action, &QAction::triggered, this, [this, name = hook.name] { reveal(name); }, Qt::QueuedConnection);
        }
    }
    button->setMenu(menu);
    button->setEnabled(editing_.editable() && !menu->isEmpty());
    if (editing_.draft().reading.source->format == 3) {
        button->setEnabled(false);
        button->setToolTip(tr("Format 3 has no scripts."));
    }
    layout_->addSpacing(8);
    layout_->addWidget(button);
}

void NodeForm::addButtons(const QList<QAction*>& actions) {
    layout_->addSpacing(4);
    for (QAction* action : actions) {
        auto* button = new QPushButton(QString(action->text()).remove(u'&'));
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout_->addWidget(button);
    }
}

void NodeForm::reveal(const std::string& attribute) {
    if (std::ranges::find(revealed_, attribute) == revealed_.end()) {
        revealed_.push_back(attribute);
    }
    refresh();
    focusField(attribute);
}

void NodeForm::showValues() {
    for (const Row& row : rows_) {
        row.field->showValue(toQtExactly(editing_.selected().valueOf(row.port.name)));
    }
    if (sharing_) {
        const std::string value = editing_.selected().valueOf(sharingAttribute());
        sharing_->setChecked(equalsIgnoringCase(value, "true") || value == "1");
    }
}

void NodeForm::showProblems() {
    std::map<QLabel*, QStringList> texts{{problem_, {}}};
    for (const Row& row : rows_) {
        texts[row.problem];
    }
    for (const TreeProblem& problem : editing_.problems()) {
        if (problem.place != place_) {
            continue;
        }
        const auto row = std::ranges::find_if(
            rows_, [&](const Row& one) { return one.port.name == problem.diagnostic.place.attribute; });
        texts[row != rows_.end() ? row->problem : problem_] << u"⚠ "_s + capitalised(toQt(problem.diagnostic.cause));
    }
    QPalette warning;
    warning.setColor(QPalette::WindowText, Colours::of(palette()).red);
    for (const auto& [label, lines] : texts) {
        label->setMinimumWidth(1);
        label->setPalette(warning);
        label->setText(lines.join(u'\n'));
        label->setHidden(lines.empty());
    }
}

void NodeForm::focusName() {
    focusField(editing_.hasNode() ? "name" : "ID");
}

bool NodeForm::focusField(const std::string& attribute) {
    const auto row = std::ranges::find_if(rows_, [&](const Row& one) { return one.port.name == attribute; });
    if (row != rows_.end()) {
        row->field->setFocus();
        row->field->selectAll();
        ensureWidgetVisible(row->field);
    }
    return row != rows_.end();
}

bool NodeForm::focusMissingPort() {
    const auto row =
        std::ranges::find_if(rows_, [](const Row& one) { return one.port.required && one.field->value().isEmpty(); });
    return row != rows_.end() && focusField(row->port.name);
}

} // namespace botscope
