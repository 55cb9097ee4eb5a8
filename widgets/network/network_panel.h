// Hosts this window's run, or watches another's.
#pragma once

#include "core/net/spectator_source.h"
#include "widgets/network/broadcast.h"
#include "widgets/network/traffic_view.h"
#include "widgets/session/session.h"

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace botscope {

class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    explicit NetworkPanel(Session& session, QWidget* parent = nullptr);

    QAction* hostCommand() const { return hostCommand_; }
    QAction* connectCommand() const { return connectCommand_; }
    /// Null unless it is hosting.
    const Host* host() const { return broadcast_ ? &broadcast_->host() : nullptr; }

Q_SIGNALS:
    /// It should be brought to the front.
    void wanted();

private:
    QWidget* makeHostForm();
    QWidget* makeWatchForm();
    void startHosting();
    void startWatching();
    void goLive();
    void stop();
    void showState(const QString& status);
    void refresh();
    void showSpectator();

    Session& session_;
    QSpinBox* port_;
    QComboBox* bind_;
    QLineEdit* hostCode_;
    QLineEdit* address_;
    QLineEdit* code_;
    QWidget* hostForm_;
    QWidget* watchForm_;
    QLabel* status_;
    QPushButton* live_;
    QPushButton* stop_;
    TrafficView* traffic_;
    QAction* hostCommand_ = nullptr;
    QAction* connectCommand_ = nullptr;
    std::unique_ptr<Broadcast> broadcast_;
    /// Null unless it is watching. The runs follow it.
    std::shared_ptr<SpectatorSource> spectator_;
    QTimer timer_;
};

} // namespace botscope
