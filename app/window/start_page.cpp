#include "app/window/start_page.h"

#include "app/window/recent_files.h"
#include "widgets/canvas/map_painter.h"
#include "widgets/canvas/world_picture.h"
#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

constexpr int columnWidth = 290;

QPushButton* addButton(QVBoxLayout& column, const QString& text) {
    auto* button = new QPushButton;
    button->setText(button->fontMetrics().elidedText(text, Qt::ElideMiddle, columnWidth - 24).replace(u'&', u"&&"_s));
    button->setMinimumHeight(32);
    button->setAutoDefault(true);
    column.addWidget(button, 0, Qt::AlignTop);
    return button;
}

QPushButton* addButton(QVBoxLayout& column, QAction* action) {
    QPushButton* button = addButton(column, action->iconText());
    button->setObjectName(u"start-"_s + action->objectName());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

/// A picture of a map, with its title below.
class SampleButton : public QPushButton {
public:
    explicit SampleButton(const FileCommands::Sample& sample)
        : QPushButton(sample.action->iconText()), shapes_(sample.map) {
        setObjectName(u"start-"_s + sample.action->objectName());
        setAutoDefault(true);
        setMinimumSize(200, 180);
        connect(this, &QPushButton::clicked, sample.action, &QAction::trigger);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int margin = 6;
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        painter.drawControl(QStyle::CE_PushButton, option);
        const int line = fontMetrics().height() + margin;
        painter.drawText(QRect(0, height() - line - margin / 2, width(), line), Qt::AlignCenter, text());

        const QRect picture = rect().adjusted(margin, margin, -margin, -line - margin);
        const Colours colours = Colours::of(palette());
        const Viewport view = viewOfWhole(shapes_.map()->bounds, picture.size());
        painter.setClipRect(picture);
        painter.translate(picture.topLeft());
        Sketch sketch(painter, view, colours);
        paintGround(sketch, shapes_.map()->bounds, 0);
        paintObjects(sketch, shapes_, true);
    }

private:
    MapShapes shapes_;
};

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent),
      samples_(new QGridLayout),
      learning_(new QVBoxLayout),
      beginnings_(new QVBoxLayout),
      recent_(new QVBoxLayout) {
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
    grid->addWidget(makeHeading(tr("Samples")), 2, 1);
    grid->addLayout(samples_, 3, 1, 1, 3);
    samples_->setHorizontalSpacing(12);
    int column = 1;
    for (const auto& [title, list] : {std::pair(tr("Begin"), beginnings_), std::pair(tr("Learn"), learning_),
                                      std::pair(tr("Recent files"), recent_)}) {
        list->setAlignment(Qt::AlignTop);
        list->setSpacing(6);
        grid->addWidget(makeHeading(title), 4, column);
        grid->addLayout(list, 5, column);
        grid->setColumnMinimumWidth(column++, columnWidth);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(column, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(6, 3);
}

void StartPage::offer(const QList<QAction*>& lessons, const QList<FileCommands::Sample>& samples,
                      const QList<QAction*>& beginnings) {
    constexpr int inARow = 4;
    for (int i = 0; i < samples.size(); ++i) {
        auto* button = new SampleButton(samples[i]);
        samples_->addWidget(button, i / inARow, i % inARow);
        if (i == 0) {
            setFocusProxy(button);
        }
    }
    for (QAction* lesson : lessons) {
        addButton(*learning_, lesson);
    }
    learning_->insertWidget(
        1, makeNote("tutorialNote", tr("New here? It takes five minutes: find out why a survivor starves "
                                       "with food in its pocket, and prove your fix.")));
    for (QAction* beginning : beginnings) {
        addButton(*beginnings_, beginning);
    }
    beginnings_->addStretch();
    learning_->addStretch();
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    constexpr int mostShown = 5;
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
