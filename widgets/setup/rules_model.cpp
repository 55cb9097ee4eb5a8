#include "widgets/setup/rules_model.h"

#include "widgets/common/qt_text.h"

#include <QFont>
#include <QLocale>

namespace botscope {

RulesModel::RulesModel(Session& session, Scope scope, QObject* parent)
    : QAbstractTableModel(parent), session_(session), scope_(scope), rules_(session.options().game->defaultRules()) {
    connect(&session, &Session::optionsChanged, this, &RulesModel::refresh);
    connect(&session.document(), &MapDocument::edited, this, &RulesModel::refresh);
    connect(&session.playback(), &Playback::sceneChanged, this,
            &RulesModel::refresh); // A tree's file may have changed.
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
    std::vector<RuleSpec> parameters = scope_ == Scope::Run ? parameterSpecsOf(options) : std::vector<RuleSpec>();
    const bool sameRows = rules.specs().data() == rules_.specs().data() &&
                          std::ranges::equal(parameters, parameters_, {}, &RuleSpec::name, &RuleSpec::name);
    if (!sameRows) {
        beginResetModel();
    }
    rules_ = std::move(rules);
    parameters_ = std::move(parameters);
    if (sameRows) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ValueColumn));
    } else {
        endResetModel();
    }
}

void RulesModel::setRule(std::string_view name, std::optional<double> value) {
    const auto fullNameOf = [this](std::string_view given) {
        const RuleSpec* spec = rules_.find(given);
        return spec != nullptr ? rules_.fullName(*spec) : std::string(given);
    };
    const std::string fullName = fullNameOf(name);
    const auto change = [&](std::vector<RuleSetting>& settings) {
        std::erase_if(settings, [&](const RuleSetting& setting) { return fullNameOf(setting.name) == fullName; });
        if (value) {
            settings.push_back({fullName, *value});
        }
    };
    if (scope_ == Scope::Run) {
        RunOptions options = session_.options();
        change(options.rules);
        session_.setOptions(std::move(options));
    } else if (session_.beginEditing()) {
        Map map = *session_.document().map();
        change(map.rules);
        session_.document().commit(tr("Set %1").arg(toQt(name)), std::move(map));
    }
}

int RulesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(parameters_.size() + rules_.specs().size());
}

const RuleSpec& RulesModel::specAt(int row) const {
    return row < std::ssize(parameters_) ? parameters_[row] : rules_.specs()[row - parameters_.size()];
}

double RulesModel::valueAt(int row) const {
    const RuleSpec& spec = specAt(row);
    if (row >= std::ssize(parameters_)) {
        return rules_[spec.name];
    }
    const std::vector<RuleSetting>& settings = session_.options().rules;
    const auto setting = std::ranges::find(settings, spec.name, &RuleSetting::name);
    return setting != settings.end() ? setting->value : spec.fallback;
}

Result<std::optional<double>> RulesModel::parseValue(int row, const QString& text) const {
    if (text.isEmpty()) {
        return std::nullopt;
    }
    const auto setting = parseRuleSetting(specAt(row).name + "=" + text.toStdString());
    RETURN_IF_FAILED(setting);
    RETURN_IF_FAILED(row < std::ssize(parameters_) ? specAt(row).check(setting->name, setting->value)
                                                   : Rules(rules_).set(*setting));
    return setting->value;
}

int RulesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RulesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const RuleSpec& spec = specAt(index.row());
    const double number = valueAt(index.row());
    constexpr double shownSteps = 10'000;
    const QString value = toQt(Message::number(role == Qt::EditRole ? number : rounded(number, shownSteps)));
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
        const QString text = index.row() < std::ssize(parameters_)
                                 ? tr("%1\nBy default %2.").arg(toQt(spec.description), shortNumber(spec.fallback))
                                 : tr("%1\nFrom %2 to %3; by default %4.")
                                       .arg(toQt(spec.description), shortNumber(spec.least),
                                            (shortNumber(spec.most) + u' ' + toQt(symbolOf(spec.unit))).trimmed(),
                                            shortNumber(spec.fallback));
        return role == Qt::ToolTipRole ? plainTooltip(text) : text;
    }
    case Qt::FontRole: {
        QFont font;
        font.setBold(number != spec.fallback);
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
    const auto number =
        parseValue(index.row(), value.toString().trimmed().replace(QLocale().decimalPoint(), QStringLiteral(".")));
    if (!number) {
        Q_EMIT rejected(toQt(number.error()));
        return false;
    }
    if (*number != valueAt(index.row())) {
        setRule(std::string(specAt(index.row()).name), *number);
    }
    Q_EMIT rejected({});
    return true;
}

} // namespace botscope
