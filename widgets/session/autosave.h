// Keeps a copy of a document's unsaved work in a file of its own, and finds the copies that a killed program left.
#pragma once

#include "core/base/thread_pool.h"
#include "widgets/session/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace botscope {

class Autosave : public QObject {
    Q_OBJECT

public:
    /// A copy that no running program owns. Holding this keeps other programs from offering it too.
    struct Orphan {
        Path copy;
        /// Where the work belongs; empty if it was never saved.
        Path origin;
        QString title;
        QDateTime written;
        std::shared_ptr<QLockFile> lock;

        void discard() const;
    };

    /// `extension` is that of the document's files, without the dot.
    Autosave(Document& document, QString extension, QObject* parent = nullptr);

    static QString folder();
    /// The newest first.
    QList<Orphan> orphans() const;
    /// The document now holds that work, which counts as unsaved. The copy stays until it is saved or dropped.
    void adopt(const Orphan& orphan);
    /// The user has dropped the work. Without this, the copy outlives the program.
    void forget();

Q_SIGNALS:
    void failed(const botscope::Diagnostics& errors);

private:
    void review();
    void write();

    Document& document_;
    QString extension_;
    /// Null while there is no copy.
    std::shared_ptr<QLockFile> lock_;
    Path copy_;
    bool failing_ = false;
    QTimer timer_;
    /// Writes and removals take turns, in order.
    ThreadPool disk_{1};
};

} // namespace botscope
