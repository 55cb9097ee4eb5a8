// Who is connected, how well, how much is sent, and where the bits of a snapshot go.
#pragma once

#include "core/net/traffic.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QStandardItemModel;
class QTableView;

namespace botscope {

class TrafficView : public QWidget {
    Q_OBJECT

public:
    explicit TrafficView(QWidget* parent = nullptr);

    /// Rates are of the time since the last call.
    void showReading(const std::vector<LinkQuality>& links, const Traffic& traffic);
    void clear();

private:
    QStandardItemModel* links_;
    QStandardItemModel* bits_;
    QTableView* linkTable_;
    QTableView* bitTable_;
    QLabel* rates_;
    Traffic last_;
    QElapsedTimer sinceLast_;
};

} // namespace botscope
