#include "widgets/tree_editor/tree_document.h"

#include "core/tree_edit/tree_edits.h"
#include "widgets/common/qt_text.h"

namespace botscope {

namespace {

std::string originOf(const Path& path, const std::string& copyOf) {
    if (!path.empty()) {
        return toUtf8(path);
    }
    return copyOf.empty() ? "untitled" : copyOf + "-copy";
}

} // namespace

/// The one command that serves every edit. It keeps the stretch of text that differs, and swaps it with the document's.
class TreeDocument::Edit : public QUndoCommand {
public:
    Edit(TreeDocument& document, const QString& description, const std::string& edited, NodePath before, NodePath after)
        : QUndoCommand(description), document_(document), before_(std::move(before)), after_(std::move(after)) {
        const std::string& old = document.draft_->text.text();
        head_ = std::ranges::mismatch(old, edited).in1 - old.begin();
        tail_ = std::mismatch(old.rbegin(), old.rend() - head_, edited.rbegin(), edited.rend() - head_).first -
                old.rbegin();
        other_.assign(edited.begin() + head_, edited.end() - tail_);
    }

    void redo() override { swap(after_); }
    void undo() override { swap(before_); }

private:
    void swap(const NodePath& interest) {
        std::string text = document_.draft_->text.text();
        const std::string next = std::exchange(other_, std::string(text.begin() + head_, text.end() - tail_));
        text.replace(text.begin() + head_, text.end() - tail_, next);
        document_.takeEdit(std::move(text), interest);
    }

    TreeDocument& document_;
    NodePath before_;
    NodePath after_;
    std::string other_;
    /// How many bytes at the start and at the end are the same before and after.
    std::ptrdiff_t head_ = 0;
    std::ptrdiff_t tail_ = 0;
};

TreeDocument::TreeDocument(QObject* parent) : Document(parent), draft_(TreeDraft::of(newTreeText(), originOf({}, {}))) {
    connect(this, &Document::saved, this, [this] {
        // Includes are relative to the file.
        if (draft_->reading.source->origin != origin()) {
            draft_ = TreeDraft::of(draft_->text, origin());
            Q_EMIT draftChanged({});
        }
    });
}

std::shared_ptr<const TreeSource> TreeDocument::source() const {
    const TreeReading& reading = draft_->reading;
    return hasErrors(reading.problems) || reading.source->trees.empty() ? nullptr : reading.source;
}

std::string TreeDocument::origin() const {
    return originOf(path(), copyOf_);
}

QString TreeDocument::title() const {
    if (!path().empty()) {
        return displayPath(path().filename());
    }
    return copyOf_.empty() ? tr("Untitled tree") : tr("%1-copy").arg(toQt(copyOf_));
}

Document::Writer TreeDocument::snapshot() const {
    return [draft = draft_, encoding = encoding_] { return encodeTreeText(draft->text.text(), encoding); };
}

Document::Reader TreeDocument::rereader() {
    return [this, file = path()]() -> Result<Change> {
        const auto read = TreeFile::load(file);
        if (!read) {
            return fail(read);
        }
        return [this, read] {
            encoding_ = read->encoding;
            commit(tr("Reload"), read->text, {}, {});
        };
    };
}

Result<void> TreeDocument::write(const Path& path) const {
    return saveTreeText(path, draft_->text.text(), encoding_);
}

void TreeDocument::replace(TreeFile file, Path path, std::string copyOf) {
    encoding_ = file.encoding;
    copyOf_ = std::move(copyOf);
    draft_ = TreeDraft::of(std::move(file.text), originOf(path, copyOf_));
    startAfresh(std::move(path));
}

void TreeDocument::takeEdit(std::string text, const NodePath& interest) {
    draft_ = TreeDraft::of(*TreeText::parse(std::move(text)), origin());
    Q_EMIT draftChanged(interest);
    Q_EMIT edited();
}

void TreeDocument::commit(const QString& description, const TreeText& edited, NodePath before, NodePath after) {
    if (edited.text() != draft_->text.text()) {
        undoStack().push(new Edit(*this, description, edited.text(), std::move(before), std::move(after)));
    }
}

} // namespace botscope
