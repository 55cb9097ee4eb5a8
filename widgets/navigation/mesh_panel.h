// The navmesh's settings, layers and figures.
#pragma once

#include "widgets/navigation/nav_lab.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QSlider;

namespace botscope {

class MeshPanel : public QWidget {
    Q_OBJECT

public:
    explicit MeshPanel(NavLab& lab, QWidget* parent = nullptr);

private:
    QCheckBox* addLayer(const char* name, const QString& title, const QString& help, bool MeshLayers::* layer);
    void refresh();
    QString figures() const;

    NavLab& lab_;
    QDoubleSpinBox* radius_;
    QDoubleSpinBox* smallestCell_;
    std::vector<std::pair<QCheckBox*, bool MeshLayers::*>> layers_;
    QCheckBox* edges_ = nullptr;
    QLabel* depthTitle_;
    QSlider* depth_;
    QLabel* figures_;
};

} // namespace botscope
