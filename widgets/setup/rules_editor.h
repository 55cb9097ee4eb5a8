// A searchable table of rules, with the meaning and the range of the current one.
#pragma once

#include "widgets/setup/rules_model.h"

#include <QWidget>

namespace botscope {

class RulesEditor : public QWidget {
    Q_OBJECT

public:
    /// The table gets the name.
    RulesEditor(const char* name, RulesModel& rules, QWidget* parent = nullptr);
};

} // namespace botscope
