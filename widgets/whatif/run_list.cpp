#include "widgets/whatif/run_list.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>

namespace botscope {

RunList::RunList(Session& session, FileDialogs& dialogs, QWidget* parent)
    : QWidget(parent),
      session_(session),
      dialogs_(dialogs),
      list_(new QListWidget),
      rival_(new QComboBox),
      drop_(makeAction(this, {"dropRun", tr("Drop the run on show"), "delete"},
                       [this] { session_.runs().drop(session_.runs().shown()); })),
      open_(makeAction(this, {"openRival", tr("Compare with a recording…"), "open"}, [this] { openRival(); })) {
    list_->setObjectName("runs");
    list_->setAccessibleName(tr("Runs"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rival_->setObjectName("rival");
    rival_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Runs")), 1);
    top->addWidget(makeToolButton(open_));
    top->addWidget(makeToolButton(drop_));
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
    Runs& runs = session.runs();
    connect(&runs, &Runs::changed, this, &RunList::refresh);
    connect(list_, &QListWidget::currentRowChanged, this, [&runs](int row) {
        if (row >= 0) {
            runs.show(row);
        }
    });
    connect(rival_, &QComboBox::activated, this, [this, &runs] {
        const QVariant index = rival_->currentData();
        runs.compareWith(index.isValid() ? std::optional<std::size_t>(index.toInt()) : std::nullopt);
    });
    refresh();
}

void RunList::refresh() {
    const Runs& runs = session_.runs();
    const QSignalBlocker quiet(list_);
    const auto count = static_cast<int>(runs.all().size());
    // The rows are kept, since this may be called from within a click on one.
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    rival_->clear();
    rival_->addItem(tr("Nothing"));
    for (int i = 0; i < count; ++i) {
        const Run& run = runs.all()[i];
        (i < list_->count() ? list_->item(i) : new QListWidgetItem(list_))->setText(run.title);
        if (std::cmp_not_equal(i, runs.shown())) {
            rival_->addItem(run.title, i);
        }
        if (&run == runs.rival()) {
            rival_->setCurrentIndex(rival_->count() - 1);
        }
    }
    list_->setCurrentRow(static_cast<int>(runs.shown()));
    drop_->setEnabled(runs.shown() > 0);
    open_->setEnabled(count > 0);
    rival_->setEnabled(count > 1);
}

void RunList::openRival() {
    const Path path = dialogs_.askWhatToOpen(tr("Compare with"), tr("Recordings (*.botrec)"));
    if (path.empty()) {
        return;
    }
    session_.load(
        tr("%1 could not be opened.").arg(displayPath(path.filename())),
        [path](Diagnostics& warnings, const std::stop_token&) { return Recording::open(path, warnings); },
        [this, path](std::shared_ptr<Recording> recording, const Diagnostics& warnings) {
            if (!session_.runs().all().empty()) {
                session_.runs().addRival({std::move(recording), nullptr, displayPath(path.filename())});
                session_.setRemark(toQt(warnings));
            }
        });
}

} // namespace botscope
