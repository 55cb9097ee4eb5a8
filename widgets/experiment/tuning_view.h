// The window's tuning: runs it in the background, and shows its progress, its best values and its gain.
#pragma once

#include "core/tuning/tuning.h"
#include "widgets/common/background_task.h"
#include "widgets/common/file_dialogs.h"

class QLabel;
class QPushButton;

namespace botscope {

class FigureTable;
class ResultPlot;

class TuningView : public QWidget {
    Q_OBJECT

public:
    explicit TuningView(FileDialogs& dialogs, QWidget* parent = nullptr);

    /// The runs of an interrupted one with the same plan are kept, even from an earlier start of the program.
    void start(const TuningRequest& request);
    void cancel() { running_.stop(); }
    bool running() const { return running_.busy(); }
    /// Null before the first run.
    const std::shared_ptr<const TuningReport>& report() const { return report_; }

Q_SIGNALS:
    void changed();

protected:
    void changeEvent(QEvent* event) override;

private:
    void take(std::shared_ptr<const TuningReport> report);
    void saveTree();

    FileDialogs& dialogs_;
    std::shared_ptr<const TuningReport> report_;
    QLabel* verdict_;
    FigureTable* values_;
    ResultPlot* plot_;
    QPushButton* save_;
    QPushButton* exportPlot_;
    BackgroundTask running_;
};

} // namespace botscope
