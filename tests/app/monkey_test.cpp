#include "tests/support/bare_run.h"
// Works the window at random. MONKEY_SEEDS=N tries that many seeds; with LD_PRELOAD=liblsan.so.0 it also finds leaks.

#include "core/map_io/map_file.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

using namespace botscope;
using namespace botscope::test;

namespace {

class Monkey {
public:
    explicit Monkey(int seed) : random_({static_cast<std::uint64_t>(seed)}, "monkey") {
        // Queued, because an answer may bring up another dialog, and a timer does not fire within its own signal.
        QObject::connect(&closer_, &QTimer::timeout, &closer_, [this] { answerDialog(); }, Qt::QueuedConnection);
        closer_.start(2);
    }

    void move() {
        const int choice = random_.integer(0, 99);
        if (choice < 45) {
            command();
        } else if (choice < 65 && user_.canvas()->isVisible()) {
            random_.chance(0.5) ? user_.click(place()) : user_.drag(place(), place());
        } else if (choice < 75) {
            user_.playback().step(random_.integer(-100, 300));
        } else if (choice < 81) {
            user_.playback().seek(Tick(random_.integer(0, 2000)));
        } else if (choice < 86) {
            using enum Intervention::Kind;
            user_.session().runs().branch(
                {random_.chance(0.5) ? Intervention{.kind = Move, .at = place()}
                                     : Intervention{.kind = Rule, .name = "speed", .value = random_.between(1, 9)}});
        } else if (choice < 90) {
            changeFileOutside();
        } else if (choice < 94) {
            user_.trigger(random_.chance(0.5) ? "editWorkspace" : "debugWorkspace");
        } else if (choice < 95) {
            user_.window->close();
            user_.window->show();
        }
        QTest::qWait(random_.chance(0.1) ? 30 : 0);
    }

    /// Shows a run whose agents have no tree, and selects one of them or one that is away.
    void turnToABareRun() {
        const Path file = user_.scratch.path("bare.botrec");
        if (!std::filesystem::exists(file)) {
            must(recordingOf(bareFrames(400))->saveCopy(file));
        }
        user_.session().open(file);
        user_.settle();
        user_.session().selection().setAgent(random_.chance(0.6) ? steadyAgent : AgentId(3));
    }

    bool canStillRun() {
        closer_.stop();
        user_.session().openSample(sampleMaps(game("domination")).front());
        user_.settle();
        user_.goTo(30);
        return user_.playback().frame() != nullptr;
    }

    QSet<QString> tried;

private:
    Vec2 place() {
        return user_.canvas()->viewport().toPlane(
            {random_.between(1, user_.canvas()->width() - 1), random_.between(1, user_.canvas()->height() - 1)});
    }

    void command() {
        static const QRegularExpression leftAlone("^(quit|newWindow|loadPlugin|language-.*|qt_.*|_q_.*|)$");
        QList<QAction*> actions = user_.window->findChildren<QAction*>();
        actions.removeIf([](QAction* one) {
            return !one->isVisible() || !one->isEnabled() || one->objectName().contains(leftAlone);
        });
        // As a user would, it only takes what a menu or a button on show offers.
        actions.removeIf([](QAction* one) {
            return std::ranges::none_of(one->associatedObjects(), [](QObject* holder) {
                const auto* menu = qobject_cast<QMenu*>(holder);
                return menu != nullptr ? menu->parentWidget() != nullptr && (menu->parentWidget()->isVisible() ||
                                                                             menu->parentWidget()->inherits("QMenu"))
                                       : holder->isWidgetType() && static_cast<QWidget*>(holder)->isVisible();
            });
        });
        QAction* action = actions[static_cast<qsizetype>(random_.below(actions.size()))];
        tried << action->objectName();
        action->trigger();
    }

    void changeFileOutside() {
        if (const Path& file = user_.session().document().path(); file.extension() == ".botmap") {
            Map map = user_.map();
            map.name += "!";
            must(saveMap(file, map));
        }
    }

    void answerDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* files = qobject_cast<QFileDialog*>(dialog);
            files != nullptr && std::exchange(answered_, dialog) != dialog) {
            const QStringList made = QDir(user_.scratch.qtPath("")).entryList(QDir::Files);
            const bool saves = files->acceptMode() == QFileDialog::AcceptSave;
            const QString name = saves ? "file" + QString::number(++files_)
                                       : made.value(static_cast<qsizetype>(random_.below(made.size() + 1)));
            files->findChild<QLineEdit*>("fileNameEdit")->setText(user_.scratch.qtPath(name.toStdString()));
            QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
        } else if (auto* box = qobject_cast<QMessageBox*>(dialog); box != nullptr && !box->buttons().empty()) {
            box->buttons()[static_cast<qsizetype>(random_.below(box->buttons().size()))]->click();
        } else if (dialog != nullptr) {
            dialog->done(files == nullptr && random_.chance(0.6) ? QDialog::Accepted : QDialog::Rejected);
        }
    }

    WindowDriver user_;
    Random random_;
    QPointer<QDialog> answered_;
    int files_ = 0;
    QTimer closer_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingCrashesOrWarns_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("MONKEY_SEEDS")); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void nothingCrashesOrWarns() {
        QFETCH(int, seed);
        // What the platform without a screen says of itself is no fault of the window.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
        Monkey monkey(seed);
        for (int i = 0; i < 400; ++i) {
            monkey.move();
        }
        QVERIFY(monkey.tried.size() > 40);
        QVERIFY(monkey.canStillRun());
    }

    void norInARunThatLacksMostThings_data() { nothingCrashesOrWarns_data(); }

    void norInARunThatLacksMostThings() {
        QFETCH(int, seed);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
        Monkey monkey(seed);
        for (int i = 0; i < 300; ++i) {
            if (i % 15 == 0) {
                monkey.turnToABareRun();
            }
            monkey.move();
        }
        QVERIFY(monkey.tried.size() > 30);
        QVERIFY(monkey.canStillRun());
    }
};

BOTSCOPE_SUITE(monkey, MonkeyTest)
#include "monkey_test.moc"
