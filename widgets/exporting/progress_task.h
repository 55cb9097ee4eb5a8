// Long work in the background, under a dialog that shows how far it is and can stop it.
#pragma once

#include "widgets/common/background_task.h"

#include <QCoreApplication>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>

namespace botscope {

/// What long work is given.
struct Progress {
    std::stop_token stop;
    /// It keeps this at the share that is done.
    std::shared_ptr<std::atomic<double>> share = std::make_shared<std::atomic<double>>();
};

class ProgressTask {
    Q_DECLARE_TR_FUNCTIONS(ProgressTask)

public:
    /// `work` takes a Progress. `done` gets its result on the GUI thread, unless the user has stopped it.
    template <class Work, class Done>
    void start(QWidget* window, const QString& label, const Work& work, const Done& done) {
        constexpr int steps = 1000;
        constexpr int refreshMilliseconds = 100;
        const Progress progress;
        auto* dialog = new QProgressDialog(label, tr("Stop"), 0, steps + 1, window);
        dialog->setWindowModality(Qt::WindowModal);
        dialog->setMinimumDuration(0);
        dialog->show();
        auto* timer = new QTimer(dialog);
        QObject::connect(timer, &QTimer::timeout, dialog,
                         [dialog, progress] { dialog->setValue(qRound(*progress.share * steps)); });
        timer->start(refreshMilliseconds);
        QObject::connect(dialog, &QProgressDialog::canceled, dialog, [this, dialog] {
            task_.cancel();
            dialog->deleteLater();
        });
        task_.startStoppable(
            [work, progress](const std::stop_token& stop) { return work(Progress{stop, progress.share}); },
            [dialog, timer, done](auto result) {
                timer->stop();
                dialog->hide();
                dialog->deleteLater();
                done(std::move(result));
            });
    }

private:
    BackgroundTask task_;
};

} // namespace botscope
