#include "widgets/network/game_panel.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

constexpr auto gamePortKey = "game/port";

/// Empty if it was not installed beside this program.
QString exampleProgram() {
    return QStandardPaths::findExecutable(u"botscope-stealth"_s, {QCoreApplication::applicationDirPath()});
}

/// A game's numbers may be of any size, so three decimals will not do.
void showExactly(NumberEdit& field, double value) {
    constexpr int digits = 10;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    field.showValue(value);
    field.setText(locale.toString(value, 'g', digits));
}

} // namespace

GamePanel::GamePanel(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      port_(new QSpinBox),
      bind_(new QComboBox),
      portForm_(makePortForm()),
      status_(makeNote("gameStatus")),
      live_(makeButton("followGame", tr("Go live"))),
      stop_(makeButton("stopListening", tr("Stop listening"))),
      example_(makeButton("startExample", {})),
      offersHeading_(makeHeading(tr("Numbers that the game lets you change"))),
      offerForm_(new QFormLayout),
      warnings_(makeNote("gameWarnings")) {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(live_);
    buttons->addWidget(stop_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(status_);
    layout->addWidget(portForm_);
    layout->addWidget(offersHeading_);
    layout->addLayout(offerForm_);
    layout->addWidget(example_);
    layout->addLayout(buttons);
    layout->addWidget(warnings_);
    layout->addStretch();

    listenCommand_ = makeAction(this, {"listen", tr("&Wait for your game")}, [this] {
        if (!source_) {
            startListening();
        }
        Q_EMIT wanted();
    });
    connect(live_, &QPushButton::clicked, this, &GamePanel::goLive);
    connect(stop_, &QPushButton::clicked, this, &GamePanel::stopListening);
    connect(example_, &QPushButton::clicked, this, &GamePanel::startExample);
    connect(&exampleGame_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            complaint_ = exampleGame_.errorString();
        }
    });
    connect(&timer_, &QTimer::timeout, this, &GamePanel::refresh);
    timer_.setInterval(100);
    refresh();
}

GamePanel::~GamePanel() {
    endExample();
}

QWidget* GamePanel::makePortForm() {
    port_->setObjectName("gamePort");
    port_->setRange(0, std::numeric_limits<std::uint16_t>::max());
    port_->setSpecialValueText(tr("Any"));
    port_->setValue(QSettings().value(gamePortKey, defaultGamePort).toInt());
    bind_->setObjectName("gameBind");
    bind_->addItem(tr("This computer"), u"127.0.0.1"_s);
    bind_->addItem(tr("The network"), u"0.0.0.0"_s);
    QPushButton* start = makeButton("startListening", tr("Wait for your game"));
    connect(start, &QPushButton::clicked, this, &GamePanel::startListening);
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    form->addRow(tr("Port"), port_);
    form->addRow(tr("Open to"), bind_);
    form->addRow(start);
    return form->parentWidget();
}

void GamePanel::startListening() {
    port_->interpretText();
    QSettings().setValue(gamePortKey, port_->value());
    auto listener = Listener::open({bind_->currentData().toString().toStdString(),
                                    static_cast<std::uint16_t>(port_->value()), makeTemporaryRecording});
    complaint_ = listener ? QString() : capitalised(toQt(listener.error()));
    if (listener) {
        source_ = std::make_shared<LiveSource>(std::move(*listener));
        session_.runs().follow(source_, tr("Live game"));
        session_.setRemark(tr("Your game will show here when it connects."));
        timer_.start();
    }
    refresh();
}

void GamePanel::stopListening() {
    endExample();
    if (const auto source = source_) {
        session_.runs().stop(*source);
    }
    refresh();
}

void GamePanel::goLive() {
    Runs& runs = session_.runs();
    if (const Run* newest = runs.lastShown([this](const Run& run) { return run.source == source_; })) {
        runs.show(newest->id);
        source_->resumeOtherSide();
        session_.playback().followEdge();
    }
}

void GamePanel::startExample() {
    endExample();
    complaint_.clear();
    exampleAge_.start();
    const QString port = toQt(source_->address()).section(u':', -1);
    exampleGame_.setStandardOutputFile(QProcess::nullDevice());
    // It ends by itself, in case this program is killed.
    exampleGame_.start(exampleProgram(), {u"--address"_s, u"127.0.0.1:"_s + port, u"--seconds"_s, u"3600"_s});
}

void GamePanel::endExample() {
    exampleGame_.kill();
    exampleGame_.waitForFinished();
}

void GamePanel::showOffers(const std::vector<Offer>& offers) {
    constexpr double largest = 1e15;
    const auto isSame = [](const Offer& one, const Offer& other) {
        return one.owner == other.owner && one.name == other.name;
    };
    const bool hasFields = std::ranges::equal(offers, offers_, isSame);
    while (!hasFields && offerForm_->rowCount() > 0) {
        fields_.back()->disconnect(this);
        fields_.pop_back();
        offerForm_->removeRow(offerForm_->rowCount() - 1);
    }
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const Offer& offer = offers[i];
        if (!hasFields) {
            auto* field = fields_.emplace_back(new NumberEdit(("offer-" + offer.name).c_str(), -largest, largest, {}));
            auto* name = new QLabel(
                offer.owner.empty()
                    ? toQt(offer.name)
                    : tr("%1: %2").arg(session_.playback().nameOf(session_.selection().agent()), toQt(offer.name)));
            name->setTextFormat(Qt::PlainText);
            field->setAccessibleName(name->text());
            offerForm_->addRow(name, field);
            connect(field, &NumberEdit::chosen, this, [this, field, offer](double value) {
                source_->set({offer.owner, offer.name, value});
                showExactly(*field, value);
            });
            connect(field, &NumberEdit::rejected, &session_, &Session::setRemark);
        }
        // A number that the game keeps changing must not overwrite what is being typed.
        if (!hasFields || (offer != offers_[i] && !fields_[i]->isModified())) {
            showExactly(*fields_[i], offer.value);
        }
    }
    offers_ = offers;
    offersHeading_->setVisible(!offers.empty());
}

void GamePanel::refresh() {
    if (source_ && source_->finished()) {
        complaint_ = capitalised(toQt(source_->report().errors));
        showOffers({});
        source_.reset();
        timer_.stop();
        endExample();
    }
    // The example makes way for the user's own game. In its first moments, the one that waits may be itself.
    constexpr int connectingMilliseconds = 1000;
    if (source_ && source_->report().anotherWaits && exampleAge_.isValid() &&
        exampleAge_.hasExpired(connectingMilliseconds)) {
        endExample();
    }
    const QString usual = source_ ? toQt(source_->describeGame())
                                  : tr("Your own game can show itself here as it plays. The manual's page \"Your own "
                                       "game\" has the five lines that it needs.");
    status_->setText(complaint_.isEmpty() ? usual : complaint_);
    portForm_->setVisible(!source_);
    stop_->setVisible(source_ != nullptr);
    live_->setVisible(source_ != nullptr);
    const Playback& playback = session_.playback();
    live_->setEnabled(source_ && source_->report().connected &&
                      (playback.source() != source_ || !playback.followingEdge()));
    const bool exampleRuns = exampleGame_.state() != QProcess::NotRunning;
    example_->setText(exampleRuns ? tr("Start the example game again") : tr("Start the example game"));
    example_->setVisible(source_ && (exampleRuns || !source_->report().connected) && !exampleProgram().isEmpty());
    showOffers(source_ ? source_->report().offers : std::vector<Offer>());
    warnings_->setText(source_ ? toQt(source_->problems()) : QString());
}

} // namespace botscope
