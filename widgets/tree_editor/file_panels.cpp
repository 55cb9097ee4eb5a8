#include "widgets/tree_editor/file_panels.h"

#include "core/tree_edit/tree_edits.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

class XmlHighlighter : public QSyntaxHighlighter {
public:
    explicit XmlHighlighter(QPlainTextEdit& view) : QSyntaxHighlighter(view.document()), view_(view) {}

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(uR"re((<!--.*?(?:-->|$))|(</?[\w.:-]+|/?>)|(?<==)("[^"]*"|'[^']*'))re"_s);
        const Colours colours = Colours::of(view_.palette());
        const std::array inks{colours.faint, colours.blue, colours.green};
        bool inComment = previousBlockState() == 1;
        qsizetype start = 0;
        if (inComment) {
            inComment = !text.contains(u"-->"_s);
            start = inComment ? text.size() : text.indexOf(u"-->"_s) + 3;
            setFormat(0, static_cast<int>(start), colours.faint);
        }
        for (const QRegularExpressionMatch& match : token.globalMatch(text, start)) {
            const int kind = match.lastCapturedIndex();
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      inks[kind - 1]);
            inComment = kind == 1 && !match.captured().endsWith(u"-->"_s);
        }
        setCurrentBlockState(inComment ? 1 : 0);
    }

private:
    QPlainTextEdit& view_;
};

} // namespace

TreeList::TreeList(TreeEditing& editing, QWidget* parent) : QListWidget(parent), editing_(editing) {
    setObjectName("treeList");
    setAccessibleName(tr("Trees"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&editing, &TreeEditing::changed, this, &TreeList::refill);
    connect(&editing, &TreeEditing::selectionChanged, this, &TreeList::showCurrent);
    const auto choose = [this] {
        if (currentRow() >= 0) {
            editing_.select(places_[currentRow()]);
        }
    };
    connect(this, &QListWidget::currentRowChanged, this, choose);
    connect(this, &QListWidget::itemPressed, this, choose);
    refill();
    showCurrent();
}

void TreeList::refill() {
    const QSignalBlocker quiet(this);
    const TreeDraft& draft = editing_.draft();
    const TreeSource& source = *draft.reading.source;
    clear();
    places_.clear();
    const auto add = [&](const TreePlace& place) {
        const std::string id = draft.textOf(place.file)[place.path].valueOf("ID");
        const QString name = id.empty() ? tr("Unnamed") : toQt(id);
        const bool main = source.trees[source.main].id == id;
        const QString file = displayPath(pathFromUtf8(place.file).filename());
        auto* row = new QListWidgetItem(main ? tr("%1 (main)").arg(name) : name, this);
        QFont look = font();
        look.setBold(main);
        look.setItalic(!place.file.empty());
        row->setFont(look);
        row->setToolTip(plainTooltip(place.file.empty() ? name : tr("%1, included from %2").arg(name, file)));
        places_.push_back(place);
    };
    for (const NodePath& tree : treesIn(draft.text)) {
        add({{}, tree});
    }
    for (const SourceTree& tree : source.trees) {
        if (!tree.file.empty()) {
            add(draft.placeOfTree(tree.id));
        }
    }
}

void TreeList::showCurrent() {
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(places_, TreePlace{editing_.selection().file, editing_.shownTree()});
    setCurrentRow(found == places_.end() ? -1 : static_cast<int>(found - places_.begin()));
}

TreeProblemList::TreeProblemList(TreeEditing& editing, QWidget* parent) : QListWidget(parent), editing_(editing) {
    setObjectName("treeProblems");
    setAccessibleName(tr("Problems of the tree file"));
    setIconSize({14, 14});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&editing, &TreeEditing::problemsChanged, this, &TreeProblemList::refill);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const TreeProblem* problem = problemOf(item); problem != nullptr && !problem->place.path.empty()) {
            editing_.select(problem->place);
        }
    };
    connect(this, &QListWidget::currentItemChanged, this, choose);
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (const TreeProblem* problem = problemOf(item)) {
            Q_EMIT fieldWanted(problem->diagnostic.place.attribute);
        }
    });
}

const TreeProblem* TreeProblemList::problemOf(const QListWidgetItem* item) const {
    const bool real = item != nullptr && item->flags() != Qt::NoItemFlags;
    return real ? &editing_.problems()[row(item)] : nullptr;
}

void TreeProblemList::refill() {
    constexpr std::size_t mostShown = 200;
    const QSignalBlocker quiet(this);
    const std::span all = editing_.problems();
    clear();
    for (const TreeProblem& problem : all.first(std::min(all.size(), mostShown))) {
        Diagnostic shown = problem.diagnostic;
        shown.file = shown.file == editing_.document().origin() ? "" : toUtf8(pathFromUtf8(shown.file).filename());
        const auto icon =
            shown.severity == Severity::Error ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning;
        const QString text = shown.file.empty() ? capitalised(toQt(shown.message())) : toQt(shown.message());
        (new QListWidgetItem(style()->standardIcon(icon), text, this))->setToolTip(plainTooltip(text));
    }
    if (all.empty() || all.size() > mostShown) {
        const QString text = all.empty() ? tr("No problems.") : tr("And %L1 more.").arg(all.size() - mostShown);
        (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags);
    }
}

XmlView::XmlView(TreeEditing& editing, QWidget* parent) : QPlainTextEdit(parent), editing_(editing) {
    setObjectName("treeXml");
    setAccessibleName(tr("The file's XML"));
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    new XmlHighlighter(*this);
    connect(&editing, &TreeEditing::selectionChanged, this, &XmlView::refresh);
}

void XmlView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    refresh();
}

void XmlView::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::string& text = editing_.text().text();
    if (shown_ != text) {
        const int scrolled = verticalScrollBar()->value();
        setPlainText(toQtExactly(shown_ = text));
        verticalScrollBar()->setValue(scrolled);
    }
    const auto positionOf = [&](std::size_t offset) {
        const QString before = toQtExactly(std::string_view(text).substr(0, offset));
        return static_cast<int>(before.size() - before.count(u"\r\n"_s));
    };
    QTextEdit::ExtraSelection mark{QTextCursor(document())};
    mark.format.setBackground(withAlpha(Colours::of(palette()).accent, 0.16));
    mark.cursor.setPosition(positionOf(editing_.selected().begin));
    if (!clicking_) {
        setTextCursor(QTextCursor(mark.cursor.block()));
        centerCursor();
    }
    mark.cursor.setPosition(positionOf(editing_.selected().end), QTextCursor::KeepAnchor);
    setExtraSelections(editing_.hasNode() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
}

void XmlView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    const NodePath path = editing_.text().pathAt(textCursor().blockNumber() + 1, 0);
    if (!textCursor().hasSelection() && !path.empty() && editing_.text()[{path.front()}].tag == "BehaviorTree") {
        const QScopedValueRollback stay(clicking_, true);
        editing_.select({editing_.selection().file, path});
    }
}

} // namespace botscope
