#include "widgets/network/network_panel.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

constexpr auto addressKey = "network/address";

QLineEdit* makeCodeField(const char* name) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1StringView(name));
    field->setPlaceholderText(NetworkPanel::tr("None"));
    return field;
}

QFormLayout* makeForm(const QString& heading) {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->addRow(makeHeading(heading));
    return form;
}

} // namespace

NetworkPanel::NetworkPanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      port_(new QSpinBox),
      bind_(new QComboBox),
      hostCode_(makeCodeField("hostCode")),
      address_(new QLineEdit),
      code_(makeCodeField("joinCode")),
      hostForm_(makeHostForm()),
      watchForm_(makeWatchForm()),
      status_(makeNote("networkStatus")),
      live_(makeButton("goLive", tr("Go live"))),
      stop_(makeButton("stopNetwork", {})),
      traffic_(new TrafficView) {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(live_);
    buttons->addWidget(stop_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(hostForm_);
    layout->addWidget(watchForm_);
    layout->addWidget(status_);
    layout->addLayout(buttons);
    layout->addWidget(traffic_);
    layout->addStretch();

    const auto bringUp = [this](QWidget* field) {
        return [this, field] {
            Q_EMIT wanted();
            field->setFocus();
        };
    };
    hostCommand_ = makeAction(this, {"host", tr("&Host…")}, bringUp(port_));
    connectCommand_ = makeAction(this, {"connect", tr("&Connect…")}, bringUp(address_));
    connect(live_, &QPushButton::clicked, this, &NetworkPanel::goLive);
    connect(stop_, &QPushButton::clicked, this, &NetworkPanel::stop);
    connect(&session.playback(), &Playback::frameSettled, live_, [this] {
        const Playback& playback = session_.playback();
        live_->setEnabled(playback.source() != spectator_ || !playback.followingEdge());
    });
    connect(&timer_, &QTimer::timeout, this, &NetworkPanel::refresh);
    timer_.setInterval(500);
    showState({});
}

QWidget* NetworkPanel::makeHostForm() {
    port_->setObjectName("hostPort");
    port_->setRange(0, std::numeric_limits<std::uint16_t>::max());
    port_->setSpecialValueText(tr("Any"));
    port_->setValue(defaultPort);
    bind_->setObjectName("hostBind");
    bind_->addItem(tr("This computer"), u"127.0.0.1"_s);
    bind_->addItem(tr("The network"), u"0.0.0.0"_s);
    QPushButton* start = makeButton("startHosting", tr("Host"));
    connect(start, &QPushButton::clicked, this, &NetworkPanel::startHosting);
    QFormLayout* form = makeForm(tr("Let others watch this run"));
    form->addRow(tr("Port"), port_);
    form->addRow(tr("Open to"), bind_);
    form->addRow(tr("Join code"), hostCode_);
    form->addRow(makeNote("notEncrypted", tr("Traffic is not encrypted, nor is the code.")));
    form->addRow(QString(), start);
    return form->parentWidget();
}

QWidget* NetworkPanel::makeWatchForm() {
    address_->setObjectName("hostAddress");
    address_->setText(QSettings().value(addressKey, toQt(Address().text())).toString());
    QPushButton* start = makeButton("startWatching", tr("Connect"));
    connect(start, &QPushButton::clicked, this, &NetworkPanel::startWatching);
    connect(address_, &QLineEdit::returnPressed, start, &QPushButton::click);
    connect(code_, &QLineEdit::returnPressed, start, &QPushButton::click);
    QFormLayout* form = makeForm(tr("Watch another's run"));
    form->addRow(tr("Address"), address_);
    form->addRow(tr("Join code"), code_);
    form->addRow(QString(), start);
    return form->parentWidget();
}

void NetworkPanel::startHosting() {
    port_->interpretText();
    auto host = Host::open({{bind_->currentData().toString().toStdString(), static_cast<std::uint16_t>(port_->value())},
                            hostCode_->text().toStdString()});
    if (!host) {
        showState(capitalised(toQt(host.error())));
        return;
    }
    broadcast_ = std::make_unique<Broadcast>(session_.playback(), std::move(*host));
    refresh();
}

void NetworkPanel::startWatching() {
    const auto address = Address::parse(address_->text().toStdString());
    if (!address) {
        showState(capitalised(toQt(address.error())));
        return;
    }
    QSettings().setValue(addressKey, address_->text());
    spectator_ = std::make_shared<SpectatorSource>(
        SpectatorOptions{*address, code_->text().toStdString(), makeTemporaryRecording});
    session_.runs().follow(spectator_, toQt(address->text()));
    refresh();
}

void NetworkPanel::goLive() {
    Runs& runs = session_.runs();
    if (const Run* newest = runs.lastShown([this](const Run& run) { return run.source == spectator_; })) {
        runs.show(newest->id);
        session_.playback().followEdge();
    }
}

void NetworkPanel::stop() {
    broadcast_.reset();
    if (const auto spectator = std::exchange(spectator_, nullptr)) {
        session_.runs().stop(*spectator);
    }
    showState({});
}

void NetworkPanel::showState(const QString& status) {
    const bool active = broadcast_ || spectator_;
    hostForm_->setVisible(!active);
    watchForm_->setVisible(!active);
    status_->setText(status);
    live_->setVisible(spectator_ != nullptr);
    stop_->setVisible(active);
    stop_->setText(broadcast_ ? tr("Stop hosting") : tr("Disconnect"));
    if (!active) {
        timer_.stop();
        traffic_->clear();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
}

void NetworkPanel::showSpectator() {
    if (spectator_->finished()) {
        const Diagnostics cause = std::exchange(spectator_, nullptr)->problems();
        showState(capitalised(toQt(cause)));
        return;
    }
    const SpectatorReport& report = spectator_->report();
    showState(toQt(spectator_->status()));
    traffic_->showReading(std::vector(report.state == LinkState::Watching ? 1 : 0, report.link), report.traffic);
}

void NetworkPanel::refresh() {
    if (spectator_) {
        showSpectator();
        return;
    }
    const HostReport report = host()->report();
    showState(report.problem.empty()
                  ? tr("Hosting on %1. %n spectator(s).", nullptr, static_cast<int>(report.spectators.size()))
                        .arg(toQt(host()->address().text()))
                  : capitalised(toQt(report.problem)));
    traffic_->showReading(report.spectators, report.traffic);
}

} // namespace botscope
