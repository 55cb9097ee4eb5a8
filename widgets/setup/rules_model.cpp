#include "widgets/setup/rules_model.h"

#include "widgets/common/qt_text.h"

#include <QFont>
#include <QLocale>

namespace botscope {

RulesModel::RulesModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), session_(session), rules_(session.options().game->defaultRules()) {
    connect(&session, &Session::optionsChanged, this, &RulesModel::refresh);
    connect(&session.document(), &MapDocument::edited, this, &RulesModel::refresh);
    refresh();
}

void RulesModel::refresh() {
    const RunOptions& options = session_.options();
    Rules rules =
        resolveRules(*options.game, *session_.document().map(), options.rules).value_or(options.game->defaultRules());
    const bool sameGame = rules.specs().data() == rules_.specs().data();
    if (!sameGame) {
        beginResetModel();
    }
    rules_ = std::move(rules);
    if (sameGame) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ValueColumn));
    } else {
        endResetModel();
    }
}

void RulesModel::setRule(std::string_view name, std::optional<double> value) {
    RunOptions options = session_.options();
    const std::string fullName = rules_.fullName(*rules_.find(name));
    std::erase_if(options.rules, [&](const RuleSetting& setting) { return setting.name == fullName; });
    if (value) {
        options.rules.push_back({fullName, *value});
    }
    session_.setOptions(std::move(options));
}

int RulesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rules_.specs().size());
}

int RulesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RulesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const RuleSpec& spec = rules_.specs()[index.row()];
    constexpr double shownSteps = 10'000;
    const QString value =
        toQt(Message::number(role == Qt::EditRole ? rules_[spec.name] : rounded(rules_[spec.name], shownSteps)));
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == NameColumn ? toQt(spec.name)
                                            : (value + u' ' + toQt(symbolOf(spec.unit)))
                                                  .trimmed()
                                                  .replace(QStringLiteral(" 1/"), QStringLiteral("/"));
    case Qt::EditRole:
        return value;
    case Qt::ToolTipRole:
        return plainTooltip(tr("%1\nFrom %2 to %3; by default %4.")
                                .arg(toQt(spec.description), shortNumber(spec.least), shortNumber(spec.most),
                                     shortNumber(spec.fallback)));
    case Qt::FontRole: {
        QFont font;
        font.setBold(rules_[spec.name] != spec.fallback);
        return font;
    }
    default:
        return {};
    }
}

QVariant RulesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == NameColumn ? tr("Rule") : tr("Value");
}

Qt::ItemFlags RulesModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() == ValueColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RulesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || index.column() != ValueColumn) {
        return false;
    }
    const std::string& name = rules_.specs()[index.row()].name;
    const QString text = value.toString().trimmed().replace(QLocale().decimalPoint(), QStringLiteral("."));
    std::optional<double> number;
    if (!text.isEmpty()) {
        const auto setting = parseRuleSetting(name + "=" + text.toStdString());
        if (const auto valid = setting ? Rules(rules_).set(*setting) : fail(setting); !valid) {
            Q_EMIT rejected(toQt(valid.error()));
            return false;
        }
        number = setting->value;
    }
    if (number != rules_[name]) {
        setRule(name, number);
    }
    Q_EMIT rejected({});
    return true;
}

} // namespace botscope
