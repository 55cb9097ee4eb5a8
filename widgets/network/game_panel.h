// Waits for the user's own game, says what it is doing, and changes the numbers that it offers.
#pragma once

#include "core/live/live_source.h"
#include "widgets/session/session.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace botscope {

class NumberEdit;

class GamePanel : public QWidget {
    Q_OBJECT

public:
    explicit GamePanel(Session& session, QWidget* parent = nullptr);
    ~GamePanel() override;

    /// It starts waiting, on this computer.
    QAction* listenCommand() const { return listenCommand_; }
    /// Null unless it is listening.
    const LiveSource* source() const { return source_.get(); }

Q_SIGNALS:
    /// It should be brought to the front.
    void wanted();

private:
    QWidget* makePortForm();
    void startListening();
    void stopListening();
    void goLive();
    void startExample();
    void endExample();
    void showOffers(const std::vector<Offer>& offers);
    void refresh();

    Session& session_;
    QSpinBox* port_;
    QComboBox* bind_;
    QWidget* portForm_;
    QLabel* status_;
    QPushButton* live_;
    QPushButton* stop_;
    QPushButton* example_;
    QLabel* offersHeading_;
    QFormLayout* offerForm_;
    QLabel* warnings_;
    QAction* listenCommand_ = nullptr;

    /// The runs follow it.
    std::shared_ptr<LiveSource> source_;
    /// Why it is not listening, or why the example did not start; empty if there is nothing to say.
    QString complaint_;
    /// Those that have a field, in the same order.
    std::vector<Offer> offers_;
    std::vector<NumberEdit*> fields_;
    QProcess exampleGame_;
    QElapsedTimer exampleAge_;
    QTimer timer_;
};

} // namespace botscope
