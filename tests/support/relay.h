// A UDP relay on loopback that treats datagrams badly, both ways: it drops, duplicates, delays and so reorders them.
#pragma once

#include "core/base/random.h"

#include <QNetworkDatagram>
#include <QTimer>
#include <QUdpSocket>
#include <QVariant>

namespace botscope::test {

/// For one spectator. It works while the event loop runs.
class Relay : public QObject {
public:
    double loss = 0.2;
    double duplicates = 0.1;
    int longestDelay = 80;
    int dropped = 0;
    /// What the host has sent, whether it arrived or not.
    qsizetype bytesFromHost = 0;
    qsizetype largest = 0;

    explicit Relay(quint16 hostPort, std::uint64_t seed = 7) : hostPort_(hostPort), random_({seed}, "relay") {
        socket_.bind(QHostAddress::LocalHost);
        socket_.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 1 << 22);
        connect(&socket_, &QUdpSocket::readyRead, this, [this] {
            while (socket_.hasPendingDatagrams()) {
                pass(socket_.receiveDatagram());
            }
        });
    }

    quint16 port() const { return socket_.localPort(); }

private:
    void pass(const QNetworkDatagram& datagram) {
        const bool fromHost = datagram.senderPort() == hostPort_;
        spectatorPort_ = fromHost ? spectatorPort_ : static_cast<quint16>(datagram.senderPort());
        largest = std::max(largest, datagram.data().size());
        bytesFromHost += fromHost ? datagram.data().size() : 0;
        if (random_.chance(loss)) {
            ++dropped;
            return;
        }
        for (int copies = random_.chance(duplicates) ? 2 : 1; copies > 0; --copies) {
            QTimer::singleShot(random_.integer(0, longestDelay), this,
                               [this, datagram, to = fromHost ? spectatorPort_ : hostPort_] {
                                   socket_.writeDatagram(datagram.data(), QHostAddress::LocalHost, to);
                               });
        }
    }

    QUdpSocket socket_;
    quint16 hostPort_;
    quint16 spectatorPort_ = 0;
    Random random_;
};

} // namespace botscope::test
