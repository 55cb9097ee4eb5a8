#include "widgets/whatif/run_list.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>

namespace botscope {

RunList::RunList(Runs& runs, const RunCommands::Actions& actions, QWidget* parent)
    : QWidget(parent), runs_(runs), list_(new QListWidget), rival_(makeChoice("rival")) {
    list_->setObjectName("runs");
    list_->setAccessibleName(tr("Runs"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions({actions.close, actions.closeOthers});
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Runs")), 1);
    top->addWidget(makeToolButton(actions.openRival));
    top->addWidget(makeToolButton(actions.close));
    auto* label = new QLabel(tr("Compare with"));
    label->setBuddy(rival_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(label);
    bottom->addWidget(rival_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(list_, 1);
    layout->addLayout(bottom);

    connect(&runs, &Runs::changed, this, &RunList::refresh);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            runs_.show(runs_.all()[row].id);
        }
    });
    connect(rival_, &QComboBox::activated, this, [this] { runs_.compareWith(RunId(rival_->currentData().toUInt())); });
    refresh();
}

void RunList::refresh() {
    const QSignalBlocker quiet(list_);
    const auto count = static_cast<int>(runs_.all().size());
    // The rows are kept, since this may be called from within a click on one.
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    while (list_->count() < count) {
        list_->addItem(QString());
    }
    rival_->clear();
    rival_->addItem(tr("Nothing"), RunId().value);
    int shownRow = -1;
    for (int row = 0; row < count; ++row) {
        const Run& run = runs_.all()[row];
        list_->item(row)->setText(listedTitle(runs_, run));
        if (&run == runs_.shown()) {
            shownRow = row;
        } else {
            rival_->addItem(run.title, run.id.value);
        }
        if (&run == runs_.rival()) {
            rival_->setCurrentIndex(rival_->count() - 1);
        }
    }
    list_->setCurrentRow(shownRow);
    rival_->setEnabled(shownRow >= 0 && count > 1);
}

} // namespace botscope
