// The minimum, mean, 99th percentile and maximum of each charted series over the selected range.
#pragma once

#include "widgets/session/session.h"
#include "widgets/timeline/chart_data.h"

#include <QStandardItemModel>
#include <QWidget>

class QLabel;

namespace botscope {

/// It shows only while there is a range.
class RangeTable : public QWidget {
    Q_OBJECT

public:
    explicit RangeTable(Session& session, QWidget* parent = nullptr);

    void setLines(const ChartData& shown);

private:
    void refresh();

    Session& session_;
    std::vector<Series> series_;
    QStringList titles_;
    QLabel* heading_;
    QStandardItemModel* model_;
    BackgroundTask counting_;
};

} // namespace botscope
