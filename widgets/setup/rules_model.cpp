#include "widgets/setup/rules_model.h"

#include "widgets/common/qt_text.h"

#include <QFont>
#include <QLocale>

namespace botscope {

RulesModel::RulesModel(Session& session, Scope scope, QObject* parent)
    : QAbstractTableModel(parent), session_(session), scope_(scope), rules_(session.options().game->defaultRules()) {
    connect(&session, &Session::optionsChanged, this, &RulesModel::refresh);
    connect(&session.document(), &MapDocument::edited, this, &RulesModel::refresh);
    refresh();
}

void RulesModel::refresh() {
    const RunOptions& options = session_.options();
    // Rule by rule, so that one bad value in a file does not hide the others.
    Rules rules = options.game->defaultRules();
    for (const auto& settings :
         {session_.document().map()->rules, scope_ == Scope::Run ? options.rules : std::vector<RuleSetting>()}) {
        for (const RuleSetting& setting : settings) {
            std::ignore = rules.set(setting);
        }
    }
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
    const RuleSpec* spec = rules_.find(name);
    const auto change = [&](std::vector<RuleSetting>& settings) {
        std::erase_if(settings, [&](const RuleSetting& setting) { return rules_.find(setting.name) == spec; });
        if (value) {
            settings.push_back({rules_.fullName(*spec), *value});
        }
    };
    if (scope_ == Scope::Run) {
        RunOptions options = session_.options();
        change(options.rules);
        session_.setOptions(std::move(options));
    } else if (session_.beginEditing()) {
        Map map = *session_.document().map();
        change(map.rules);
        session_.document().commit(tr("Set %1").arg(toQt(spec->name)), std::move(map));
    }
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
    case Qt::AccessibleDescriptionRole: {
        const QString text =
            tr("%1\nFrom %2 to %3; by default %4.")
                .arg(toQt(spec.description), shortNumber(spec.least),
                     (shortNumber(spec.most) + u' ' + toQt(symbolOf(spec.unit))).trimmed(), shortNumber(spec.fallback));
        return role == Qt::ToolTipRole ? plainTooltip(text) : text;
    }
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
