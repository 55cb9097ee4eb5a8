// The parameters of a tree, of which the user ticks those to tune and types their ranges.
#pragma once

#include "core/tuning/tuning_plan.h"

#include <QTableWidget>

namespace botscope {

class ParameterTable : public QTableWidget {
    Q_OBJECT

public:
    explicit ParameterTable(QWidget* parent = nullptr);

    /// Lists those of the first squad's tree, each from half its value to twice that. If they are the ones on show,
    /// what the user has typed stays.
    void showParameters(std::span<const RuleSpec> ofAllSquads);
    Result<std::vector<ParameterRange>> ranges() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<NamedConstant> shown_;
};

} // namespace botscope
