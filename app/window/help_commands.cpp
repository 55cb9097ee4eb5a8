#include "app/window/help_commands.h"

#include "app/window/command_search.h"
#include "app/window/manual_view.h"
#include "widgets/common/actions.h"
#include "widgets/common/languages.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace botscope {

HelpCommands::HelpCommands(QMainWindow* window)
    : QObject(window),
      window_(window),
      manualCommand_(makeAction(this, {"showManual", tr("&Manual"), nullptr, Qt::Key_F1},
                                [this] { showManual(ManualView::addressOf(u"README.md"_s)); })),
      liveTutorialCommand_(makeAction(this, {"liveTutorial", tr("Tutorial: debug a live game")}, [] {})),
      tutorial_(new ManualView("tutorialText", tr("Tutorial"))),
      tutorialDock_({"tutorialDock", tr("Tutorial")}, tutorial_, *window) {
    // The keys that its steps name must reach the work, also after a click on the text.
    tutorial_->setFocusPolicy(Qt::NoFocus);
    tutorial_->setFrameShape(QFrame::NoFrame);
    tutorial_->setOpenLinks(false);
    connect(tutorial_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showManual(tutorial_->source().resolved(link)); });
}

void HelpCommands::showTutorial(const QString& page) {
    tutorial_->setSource(ManualView::addressOf(page));
    tutorial_->document()->setDocumentMargin(8);
    tutorialDock_.bringUp();
}

void HelpCommands::showManual(const QUrl& page) {
    if (manual_ == nullptr) {
        manual_ = new ManualView("manual", tr("Manual"), window_);
        // It floats over the window and leaves it the keyboard, so that its steps can be followed.
        manual_->setWindowFlag(Qt::Tool);
        manual_->setAttribute(Qt::WA_ShowWithoutActivating);
        manual_->resize(760, 600);
        manual_->move(window_->mapToGlobal(QPoint(0, std::max(0, window_->height() - manual_->height() - 60))));
    }
    manual_->setSource(page);
    manual_->document()->setDocumentMargin(14);
    manual_->show();
    manual_->raise();
}

void HelpCommands::addTo(QMenu& help) {
    const auto search = [this](bool onlyShortcuts) {
        return [this, onlyShortcuts] { (new CommandSearch(*window_->menuBar(), onlyShortcuts, window_))->open(); };
    };
    help.addAction(makeAction(this, {"findCommand", tr("Find a &command…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                              search(false)));
    help.addAction(makeAction(this, {"shortcuts", tr("&Shortcuts…"), nullptr, Qt::SHIFT | Qt::Key_F1}, search(true)));
    help.addAction(manualCommand_);
    help.addAction(makeAction(this, {"showTutorial", tr("The &tutorial's text")},
                              [this] { showTutorial(u"docs/tutorial.md"_s); }));
    help.addAction(liveTutorialCommand_);
    help.addSeparator();
    help.addAction(makeAction(this, {"about", tr("&About Botscope")}, [this] {
        QMessageBox::about(
            window_, tr("About Botscope"),
            tr("Botscope %1\n\nA map editor and time-travel debugger for 2D game AI.\n\nThe source is under the MIT "
               "licence. This program uses QCustomPlot, and is therefore distributed under the GNU GPL, version 3 or "
               "later.")
                .arg(QApplication::applicationVersion()));
    }));
}

void HelpCommands::addLanguages(QMenu& view) {
    QMenu* menu = view.addMenu(tr("&Language"));
    auto* group = new QActionGroup(menu);
    for (const QString& code : QStringList{QString()} + languages()) {
        QString title = code.isEmpty() ? tr("The system's") : nameOfLanguage(code);
        if (!code.isEmpty() && code != u"en"_s) {
            title = tr("%1 (model-translated)").arg(title);
        }
        QAction* action = makeAction(this, {("language-" + code.toStdString()).c_str(), title}, [this, code] {
            chooseLanguage(code);
            QMessageBox::information(window_, tr("Language"),
                                     tr("The language changes when Botscope is next started."));
        });
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        menu->addAction(group->addAction(action));
    }
}

} // namespace botscope
