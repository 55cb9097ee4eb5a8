#include "widgets/navigation/search_panel.h"

#include "widgets/common/actions.h"
#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/navigation/search_player.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace botscope {
namespace {

QStringList figuresOf(const SearchStudy& study) {
    const auto metres = [](double length) { return SearchPanel::tr("%L1 m").arg(length, 0, 'f', 2); };
    const NavPath raw{PathProblem::None, study.working().raw};
    return {QLocale().toString(static_cast<qulonglong>(study.expansions())),
            raw.points.empty() ? QString() : metres(raw.length()), metres(study.path().length()),
            SearchPanel::tr("%L1 µs").arg(study.microseconds(), 0, 'f', 1)};
}

/// A paragraph for each search on show.
QString describeSteps(const NavLab& lab) {
    const auto sentenceOf = [&](NavLab::Side side) {
        const auto& moment = lab.moment(side);
        return moment && moment->study->expansions() > 0 ? describeStep(*moment) : QString();
    };
    QString main = sentenceOf(NavLab::Main);
    if (!lab.setup().comparing || main.isEmpty()) {
        return main;
    }
    return SearchPanel::tr("Left: %1\n\nRight: %2").arg(main, sentenceOf(NavLab::Rival));
}

} // namespace

SearchPanel::SearchPanel(NavLab& lab, const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent), lab_(lab), summary_(makeNote("searchSummary")), compare_(new QCheckBox(tr("Compare"))) {
    compare_->setObjectName("compareSearches");
    compare_->setToolTip(tr("Shows a second search beside the first"));
    connect(compare_, &QCheckBox::clicked, this, [this](bool on) { lab_.set(&NavLab::Setup::comparing, on); });
    auto* buttons = new QHBoxLayout;
    for (QAction* action : commands) {
        buttons->addWidget(makeToolButton(action));
    }
    buttons->addStretch();
    buttons->addWidget(compare_);

    QTableView* table = makeCompactTable("openList", &open_);
    table->setAccessibleName(tr("Open list"));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) { lab_.mark(open_.nodeAt(row)); });
    // Two lines, so that the controls stand still while the probe is dragged.
    summary_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    summary_->setAlignment(Qt::AlignTop);

    QLabel* sentence = makeNote("searchSentence");
    sentence->setMinimumHeight(4 * fontMetrics().lineSpacing());
    sentence->setAlignment(Qt::AlignTop);
    auto* costs = new QCheckBox(tr("f, g and h on the map"));
    costs->setObjectName("searchCosts");
    costs->setChecked(lab.showsCosts());
    connect(costs, &QCheckBox::toggled, &lab, &NavLab::showCosts);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addLayout(makeComparison());
    layout->addWidget(summary_);
    player_ = new SearchPlayer(lab);
    layout->addWidget(player_);
    layout->addWidget(sentence);
    layout->addWidget(costs);
    layout->addWidget(table, 1);

    connect(&lab, &NavLab::setupChanged, this, &SearchPanel::refresh);
    connect(&lab, &NavLab::rebuilt, this, &SearchPanel::refresh);
    connect(&lab, &NavLab::pictureChanged, this, [this, sentence] {
        open_.show(lab_.moment(NavLab::Main));
        sentence->setText(describeSteps(lab_));
    });
    refresh();
}

const QList<QAction*>& SearchPanel::playerCommands() const {
    return player_->commands();
}

QGridLayout* SearchPanel::makeComparison() {
    grid_ = new QGridLayout;
    const QStringList choices{tr("Graph"), tr("Method"), tr("Weight")};
    const QStringList figures{tr("Expansions"), tr("Raw length"), tr("Smoothed"), tr("Time")};
    int row = 0;
    for (const QString& title : choices + figures) {
        grid_->addWidget(new QLabel(title), row++, 0);
    }
    for (const NavLab::Side side : NavLab::sides) {
        addColumn(*grid_, side, static_cast<int>(figures.size()));
    }
    return grid_;
}

void SearchPanel::addColumn(QGridLayout& grid, NavLab::Side side, int figureCount) {
    Column& column = columns_[side];
    column.graph = new QComboBox;
    column.graph->addItems({tr("Fast"), tr("Classic")});
    column.graph->setObjectName("searchGraph");
    column.method = new QComboBox;
    column.method->setObjectName("searchMethod");
    for (std::size_t kind = 0; kind < searchNames.words.size(); ++kind) {
        column.method->addItem(nameOf(static_cast<SearchMethod::Kind>(kind)));
    }
    column.weight = makeNumberField("searchWeight", {1, heaviestWeight, 0.1});
    column.weight->setAccessibleName(tr("Weight"));
    column.all = {column.graph, column.method, column.weight};
    for (int i = 0; i < figureCount; ++i) {
        column.figures << makeNote("searchFigure");
        column.all << column.figures.back();
    }
    for (int row = 0; row < column.all.size(); ++row) {
        grid.addWidget(column.all[row], row, 1 + side);
    }
    const auto choose = [this, side, &column] {
        auto choices = lab_.setup().choices;
        choices[side] = {static_cast<GraphKind>(column.graph->currentIndex()),
                         {static_cast<SearchMethod::Kind>(column.method->currentIndex()),
                          static_cast<float>(column.weight->value())}};
        lab_.set(&NavLab::Setup::choices, choices);
    };
    connect(column.graph, &QComboBox::activated, this, choose);
    connect(column.method, &QComboBox::activated, this, [choose, &column](int method) {
        // A* begins as the books have it, and the landmarks as the bots do.
        const SearchMethod usual;
        showNumber(*column.weight, method == static_cast<int>(usual.kind) ? rounded(usual.weight, hundredths) : 1);
        choose();
    });
    connect(column.weight, &QDoubleSpinBox::valueChanged, this, choose);
}

void SearchPanel::refresh() {
    const NavLab::Setup& setup = lab_.setup();
    compare_->setChecked(setup.comparing);
    for (const NavLab::Side side : NavLab::sides) {
        const Column& column = columns_[side];
        const auto& [graph, method] = setup.choices[side];
        column.graph->setCurrentIndex(static_cast<int>(graph));
        column.method->setCurrentIndex(static_cast<int>(method.kind));
        showNumber(*column.weight, rounded(method.weight, hundredths));
        column.weight->setEnabled(SearchMethod::isWeighted(method.kind));
        const auto& study = lab_.outcome(side).study;
        const QStringList figures = study ? figuresOf(*study) : QStringList();
        for (int i = 0; i < column.figures.size(); ++i) {
            column.figures[i]->setText(figures.value(i));
        }
        const bool shown = side == NavLab::Main || setup.comparing;
        grid_->setColumnStretch(1 + side, shown ? 1 : 0);
        for (QWidget* widget : column.all) {
            widget->setVisible(shown);
        }
    }
    summary_->setText(summary());
}

QString SearchPanel::summary() const {
    const auto& study = lab_.outcome(NavLab::Main).study;
    if (!study) {
        return lab_.errors().empty()
                   ? tr("Press N and drag across the map to probe a path, or B for the search behind an agent's.")
                   : toQt(lab_.errors());
    }
    QStringList sentences{lab_.origin()};
    const NavPath& path = study->path();
    if (path.problem != PathProblem::None) {
        sentences << (path.status() == PathStatus::Failed ? tr("Failed: %1.") : tr("Partial: %1."))
                         .arg(toQt(describe(path.problem)));
    } else if (study->expansions() == 0) {
        sentences << tr("The goal is in plain sight, so no search was needed.");
    } else if (study->working().shortcut) {
        sentences << tr("Complete. A check of this short path found a shorter way than the search's.");
    } else {
        sentences << tr("Complete. The raw path is dashed, the smoothed one solid.");
    }
    return sentences.join(u' ').trimmed();
}

} // namespace botscope
