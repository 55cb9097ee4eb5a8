#include "app/window/start_page.h"

#include "app/window/recent_files.h"
#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

constexpr int columnWidth = 290;

QPushButton* addButton(QVBoxLayout& column, const QString& text) {
    auto* button = new QPushButton;
    button->setText(button->fontMetrics().elidedText(text, Qt::ElideMiddle, columnWidth - 24).replace(u'&', u"&&"_s));
    button->setMinimumHeight(32);
    button->setAutoDefault(true);
    column.addWidget(button);
    return button;
}

QPushButton* addButton(QVBoxLayout& column, QAction* action) {
    QPushButton* button = addButton(column, action->iconText());
    button->setObjectName(u"start-"_s + action->objectName());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), samples_(new QVBoxLayout), beginnings_(new QVBoxLayout), recent_(new QVBoxLayout) {
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("botscope").pixmap(QSize(64, 64), devicePixelRatioF()));
    QLabel* name = makeHeading(u"Botscope"_s);
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    name->setFont(large);
    auto* words = new QVBoxLayout;
    words->addWidget(name);
    words->addWidget(
        makeNote("motto", tr("Draw a map, run it, rewind to the moment that a bot did something odd, and read why.")));
    auto* head = new QHBoxLayout;
    head->setSpacing(16);
    head->addWidget(logo);
    head->addLayout(words, 1);
    words->setSpacing(2);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(28);
    grid->addLayout(head, 1, 1, 1, 3);
    grid->setRowMinimumHeight(2, 16);
    int column = 1;
    for (const auto& [title, list] : {std::pair(tr("Samples"), samples_), std::pair(tr("Begin"), beginnings_),
                                      std::pair(tr("Recent files"), recent_)}) {
        list->setAlignment(Qt::AlignTop);
        list->setSpacing(6);
        grid->addWidget(makeHeading(title), 3, column);
        grid->addLayout(list, 4, column);
        grid->setColumnMinimumWidth(column++, columnWidth);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(column, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(5, 3);
}

void StartPage::offer(QAction* tutorial, const QList<QAction*>& samples, const QList<QAction*>& beginnings) {
    for (QAction* sample : samples) {
        QPushButton* button = addButton(*samples_, sample);
        if (sample == samples.front()) {
            setFocusProxy(button);
        }
    }
    samples_->addSpacing(10);
    addButton(*samples_, tutorial);
    samples_->addWidget(makeNote("tutorialNote", tr("New here? It takes five minutes: find out why a survivor starves "
                                                    "with food in its pocket, and prove your fix.")));
    for (QAction* beginning : beginnings) {
        addButton(*beginnings_, beginning);
    }
    beginnings_->addStretch();
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    constexpr int mostShown = 7;
    while (const QLayoutItem* old = recent_->takeAt(0)) {
        old->widget()->deleteLater();
        delete old;
    }
    for (const QString& file : RecentFiles::all()) {
        if (recent_->count() < mostShown && QFileInfo::exists(file)) {
            QPushButton* button = addButton(*recent_, QFileInfo(file).fileName());
            button->setToolTip(plainTooltip(QDir::toNativeSeparators(file)));
            connect(button, &QPushButton::clicked, this, [this, file] { Q_EMIT fileChosen(toPath(file)); });
        }
    }
    if (recent_->count() == 0) {
        recent_->addWidget(
            makeNote("noRecentFiles",
                     tr("The files that you open or save are listed here. You can also drop one on the window.")),
            0, Qt::AlignTop);
    }
}

} // namespace botscope
