#include "widgets/tree/dry_run_models.h"

#include "core/base/text.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_text.h"

#include <QGuiApplication>
#include <QPalette>

namespace botscope {
namespace {

char letterOf(int column) {
    return Mocks::letters[column - LeafMockModel::SucceedsColumn];
}

/// As it is typed. Quotes keep a text such as '5' from being a number.
QString typed(const MockValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return u'\'' + toQtExactly(*text) + u'\'';
    }
    if (const auto* truth = std::get_if<bool>(&value)) {
        return toQt(*truth ? "true" : "false");
    }
    if (const auto* point = std::get_if<Vec2>(&value)) {
        return toQt(Message::number(point->x)) + u';' + toQt(Message::number(point->y));
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? toQt(Message::number(*number)) : QString();
}

MockValue parseTyped(const QString& input) {
    const QString text = input.trimmed();
    if (text.size() >= 2 && text.front() == text.back() && (text.front() == u'\'' || text.front() == u'"')) {
        return text.mid(1, text.size() - 2).toStdString();
    }
    if (const auto number = parseLocalNumber(text)) {
        return *number;
    }
    const auto x = parseLocalNumber(text.section(u';', 0, 0));
    const auto y = parseLocalNumber(text.section(u';', 1));
    if (x && y) {
        return Vec2{*x, *y};
    }
    if (const auto truth = parseTruthWord(text.toStdString())) {
        return truth->isTrue();
    }
    return text.isEmpty() ? MockValue() : text.toStdString();
}

/// Null for the subject of a row that is a key.
const Parameter* parameterAt(const Tree& tree, std::size_t subject) {
    return subject < tree.keys.size() ? nullptr : &tree.parameters[subject - tree.keys.size()];
}

const std::string& keyAt(const Tree& tree, std::size_t subject) {
    const Parameter* parameter = parameterAt(tree, subject);
    return parameter != nullptr ? parameter->name : tree.keys[subject];
}

} // namespace

void MockModel::show(std::shared_ptr<const DryRun> run) {
    std::vector<std::size_t> rows = run != nullptr ? rowsOf(*run->tree()) : std::vector<std::size_t>();
    if (rows != rows_) {
        beginResetModel();
        run_ = std::move(run);
        rows_ = std::move(rows);
        endResetModel();
        return;
    }
    run_ = std::move(run);
    if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int MockModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

std::vector<std::size_t> LeafMockModel::rowsOf(const Tree& tree) const {
    std::vector<std::size_t> rows;
    std::set<std::string_view> names;
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        if (tree.needsMock(NodeId(i)) && names.insert(tree.labels[i].name).second) {
            rows.push_back(i);
        }
    }
    return rows;
}

int LeafMockModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LeafMockModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const NodeLabel& label = run().tree()->label(nodeAt(index));
    if (index.column() == NameColumn && role == Qt::DisplayRole) {
        return toQt(label.name);
    }
    if (role == Qt::ToolTipRole) {
        return plainTooltip(tr("What %1 (%2) returns from the next tick on").arg(toQt(label.name), toQt(label.type)));
    }
    if (index.column() != NameColumn && role == Qt::CheckStateRole) {
        return run().mockOf(nodeAt(index), next()) == statusOfLetter(letterOf(index.column())) ? Qt::Checked
                                                                                               : Qt::Unchecked;
    }
    return {};
}

bool LeafMockModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || index.column() == NameColumn || role != Qt::CheckStateRole ||
        value.toInt() != Qt::Checked) {
        return false;
    }
    Mocks mocks = run().mocks();
    // The leaf may have followed the mock of its type so far.
    const auto followed = mocks.leaves.find(run().mockNameOf(nodeAt(index)));
    std::string letters = followed != mocks.leaves.end() ? followed->second : "";
    setFrom(letters, next(), letterOf(index.column()), 'S');
    mocks.leaves[run().tree()->label(nodeAt(index)).name] = std::move(letters);
    Q_EMIT edited(mocks);
    return true;
}

Qt::ItemFlags LeafMockModel::flags(const QModelIndex& index) const {
    return MockModel::flags(index) | (index.column() > NameColumn ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QVariant LeafMockModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("In the next tick"), tr("Succeeds"), tr("Fails"), tr("Runs", "verb")}.value(section);
}

/// The keys that can sway the run come first. Those that only mocked leaves use change nothing.
std::vector<std::size_t> KeyMockModel::rowsOf(const Tree& tree) const {
    std::set<std::size_t> used;
    for (const NodeLabel& label : tree.labels) {
        for (const KeyUse& use : label.keys) {
            used.insert(use.slot.index());
        }
    }
    const std::vector<KeyUse> uses = mocklessKeyUses(tree);
    std::vector<std::size_t> rows(used.begin(), used.end());
    std::ranges::stable_partition(rows, [&](std::size_t slot) { return uses[slot].reads; });
    for (std::size_t i = 0; i < tree.parameters.size(); ++i) {
        // One that the mocks set has become a key.
        if (!tree.findKey(tree.parameters[i].name).valid()) {
            rows.push_back(tree.keys.size() + i);
        }
    }
    return rows;
}

int KeyMockModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant KeyMockModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Tree& tree = *run().tree();
    const Parameter* parameter = parameterAt(tree, subjectOf(index));
    const std::string& key = keyAt(tree, subjectOf(index));
    const auto mock = run().mocks().blackboard.find(key);
    const QString planned = mock != run().mocks().blackboard.end() ? typed(entryAt(mock->second, next())) : QString();
    if (role == Qt::ToolTipRole) {
        return plainTooltip(tr("Give %1 a number, a text, true or false for the next tick").arg(toQt(key)));
    }
    if (role == Qt::ForegroundRole && index.column() == NextColumn && planned.isEmpty()) {
        return QGuiApplication::palette().placeholderText();
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    if (index.column() == NextColumn) {
        return planned.isEmpty() && role == Qt::DisplayRole ? tr("as it is") : planned;
    }
    const Value& now = parameter != nullptr ? parameter->value : run().thought().values[subjectOf(index)];
    return index.column() == KeyColumn ? toQt(key) : toQt(tree.lexicon.with(run().thought().texts).describe(now));
}

bool KeyMockModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != NextColumn || role != Qt::EditRole) {
        return false;
    }
    if (value.toString() == data(index, role).toString()) {
        return true; // Opening the field and leaving it must not cut off the later ticks of a loaded file.
    }
    Mocks mocks = run().mocks();
    std::vector<MockValue>& values = mocks.blackboard[keyAt(*run().tree(), subjectOf(index))];
    setFrom(values, next(), parseTyped(value.toString()), {});
    // A key that the tree changes is set once. Setting it before every tick would undo those changes.
    if (parameterAt(*run().tree(), subjectOf(index)) == nullptr &&
        mocklessKeyUses(*run().tree())[subjectOf(index)].writes) {
        values.emplace_back();
    }
    Q_EMIT edited(mocks);
    return true;
}

Qt::ItemFlags KeyMockModel::flags(const QModelIndex& index) const {
    return MockModel::flags(index) | (index.column() == NextColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant KeyMockModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Blackboard"), tr("Now"), tr("Next tick")}.value(section);
}

} // namespace botscope
