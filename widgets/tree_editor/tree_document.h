// The tree file being edited.
#pragma once

#include "core/run/tree_check.h"
#include "widgets/session/document.h"

namespace botscope {

class TreeDocument : public Document {
    Q_OBJECT

public:
    explicit TreeDocument(QObject* parent = nullptr);

    /// A snapshot that never changes, so other threads can work on it.
    const std::shared_ptr<const TreeDraft>& draft() const { return draft_; }
    /// The trees as they are now, saved or not. Null while they cannot be compiled: one is empty, or there is none.
    std::shared_ptr<const TreeSource> source() const;
    /// The name of the shipped tree that it is an unsaved copy of; else empty.
    std::string copyOf() const { return path().empty() ? copyOf_ : ""; }
    /// What `source` gives as its origin.
    std::string origin() const;

    QString title() const override;
    Writer snapshot() const override;
    Reader rereader() override;

    /// Starts afresh with another file.
    void replace(TreeFile file, Path path, std::string copyOf = {});
    /// Makes `edited` the text, as one undo step that leads back to `before` and on to `after`. Nothing happens if it
    /// is no different.
    void commit(const QString& description, const TreeText& edited, NodePath before, NodePath after);

Q_SIGNALS:
    /// Just before `edited`, with the element that is then of interest. That is empty if the user's place should be
    /// kept.
    void draftChanged(const botscope::NodePath& interest);

protected:
    Result<void> write(const Path& path) const override;

private:
    class Edit;

    void takeEdit(std::string text, const NodePath& interest);

    std::shared_ptr<const TreeDraft> draft_;
    TextEncoding encoding_;
    std::string copyOf_;
};

} // namespace botscope
