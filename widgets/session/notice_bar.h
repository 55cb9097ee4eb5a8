// A line below the canvas that gives the status of the run's source, or says that the run cannot start, is outdated or
// has ended. One that is closed stays away until there is something else to say.
#pragma once

#include "widgets/session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace botscope {

class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Session& session, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Offer : std::uint8_t { None, Restart, BackToMap, PlayOn };

    struct Notice {
        /// Empty if there is nothing to say.
        QString text;
        Offer offer = Offer::None;
    };

    void act();
    void dismiss();
    Notice describe() const;
    Notice describeRun(const Run& run) const;
    /// Empty if the run is just the map's.
    QString describeSource(const Run& run) const;
    void refresh();

    Session& session_;
    QLabel* text_;
    QPushButton* reopen_;
    QPushButton* action_;
    QString dismissed_;
};

} // namespace botscope
