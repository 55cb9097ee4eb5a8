#include "core/tree_xml/tree_spelling.h"
#include "tests/support/tree_files.h"
#include "tests/support/window_driver.h"
#include "widgets/session/autosave.h"
#include "widgets/tree_editor/model_dialog.h"
#include "widgets/tree_editor/value_field.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTreeWidget>

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr const char* smallFile = R"(<root BTCPP_format="4">
  <!-- Keep me. -->
  <BehaviorTree ID="T">
    <Fallback name="Top">
      <Sequence name="Left">
        <Sleep name="One" msec='1'/>
        <Sleep name="Two" msec="2"/>
      </Sequence>
      <Sleep name="Three" msec="3"/>
    </Fallback>
  </BehaviorTree>
</root>
)";

struct TreeDriver : WindowDriver {
    TreeEditor& editor() const { return window->treeEditor(); }
    TreeEditing& editing() const { return editor().editing(); }
    EditorGraph& graph() const { return editor().graph(); }
    const std::string& text() const { return editing().draft().text.text(); }

    void open(const std::string& xml = smallFile) const {
        triggerWithFile("open", QString::fromStdString(toUtf8(scratch.write("t.xml", xml))));
        window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window.get());
        check();
    }
    void check() const {
        std::ignore = QTest::qWaitFor([this] { return !editing().busy(); }, 60'000);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // Without a window manager, nothing gives the window its focus back when a popup or a dialog closes.
        if (QApplication::activePopupWidget() == nullptr && QApplication::activeModalWidget() == nullptr) {
            window->activateWindow();
            std::ignore = QTest::qWaitFor([this] { return QGuiApplication::focusWindow() == window->windowHandle(); });
        }
    }
    /// To whatever has the focus, as from a keyboard.
    static QWidget* receiver() {
        return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                            : QApplication::focusWidget();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(receiver(), key, modifiers);
        check();
    }
    void write(const QString& letters) const {
        for (const QChar letter : letters) {
            QTest::keyClicks(receiver(), letter);
        }
        check();
    }
    QRectF box(const std::string& name) const {
        for (const NodePath& node : nodesIn(editing().text())) {
            if (titleOf(editing().text()[node]) == name && !graph().boxOf(node).isEmpty()) {
                return graph().boxOf(node);
            }
        }
        qFatal("No node %s is drawn.", name.c_str());
    }
    void pick(const std::string& name) const {
        QTest::mouseClick(&graph(), Qt::LeftButton, {}, box(name).center().toPoint());
        check();
    }
    void dragNode(const std::string& name, QPointF to, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mousePress(&graph(), Qt::LeftButton, modifiers, box(name).center().toPoint());
        QMouseEvent move(QEvent::MouseMove, to, graph().mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(&graph(), &move);
        QTest::mouseRelease(&graph(), Qt::LeftButton, modifiers, to.toPoint());
    }
    /// "Top(Left(One Two) Three)", of the tree on show.
    std::string outline() const { return outlineOf(editing().text()[childOf(editing().shownTree(), 0)]); }
    static std::string outlineOf(const MarkupElement& node) {
        std::string inner;
        for (const MarkupElement& child : node.children) {
            inner += (inner.empty() ? "(" : " ") + outlineOf(child);
        }
        return titleOf(node) + inner + (inner.empty() ? "" : ")");
    }
};

} // namespace

class TreeEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWorkspaceStartsWithACopyOfTheRunsTree() {
        const TreeDriver user;
        user.key(Qt::Key_4, Qt::ControlModifier);
        user.check();
        QVERIFY(user.graph().isVisible() && !user.canvas()->isVisible());
        VERIFY_CONTAINS(user.window->windowTitle(), "classic-copy");
        QVERIFY(user.editing().problems().empty());
        user.triggerWithFile("saveTree", user.scratch.qtPath("mine.xml"));
        const std::vector<ShippedFile> shipped = shippedTrees(game("survival"));
        QCOMPARE(user.scratch.read("mine.xml"),
                 std::string(std::ranges::find(shipped, "classic", &ShippedFile::name)->text));
        user.trigger("sample-village");
        QVERIFY(user.canvas()->isVisible());
    }

    void aMachineIsBuiltWithItsProblemsShownAsItIsTyped() {
        const TreeDriver user;
        user.open(treeXml("<StateMachine name='Bot'><State name='Walk'><MoveTo target='{checkpoint}'/></State>"
                          "<State name='Rest'/></StateMachine>"));
        user.pick("Rest");
        user.press(Qt::Key_Insert);
        user.write("transition");
        user.press(Qt::Key_Return);
        user.write("Wa");
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Return);
        VERIFY_CONTAINS(user.text(), R"(to="Walk")");
        VERIFY_CONTAINS(user.editing().problems().at(0).diagnostic.message(),
                        R"(a Transition needs "if", "on" or both)");

        user.pick("Walk");
        user.press(Qt::Key_Insert);
        user.write("State");
        user.press(Qt::Key_Return);
        QCOMPARE(user.outline(), "Bot(Walk(MoveTo) State Rest(Transition))");

        user.pick("State");
        user.press(Qt::Key_Insert);
        user.write("Choose");
        user.press(Qt::Key_Return);
        user.write("enemies");
        user.press(Qt::Key_Tab);
        user.write("{post}");
        user.press(Qt::Key_Return);
        user.find<ValueField>("port-tag")->setFocus();
        user.write("post");
        user.press(Qt::Key_Tab);
        VERIFY_CONTAINS(user.text(), R"(among="enemies" found="{post}" tag="post")");

        user.pick("Rest");
        user.press(Qt::Key_Insert);
        user.write("scriptcond");
        user.press(Qt::Key_Return);
        user.write("position - enemy > 3");
        QTRY_VERIFY(std::ranges::any_of(user.window->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("position - enemy is a point");
        }));
    }

    void aTreeIsBuiltWithTheKeyboardAloneAndRuns() {
        const TreeDriver user;
        user.key(Qt::Key_T, Qt::ControlModifier);
        const auto add = [&](const QString& search) {
            user.press(Qt::Key_Insert);
            user.write(search);
            user.press(Qt::Key_Return);
        };
        add("reactiveseq");
        add("sc");
        user.write("heal");
        user.press(Qt::Key_Tab);
        user.write(" > 0");
        user.press(Qt::Key_Return);
        add("moveto");
        user.write("{checkpoint}");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_F2);
        user.write("Walk on");
        user.press(Qt::Key_Return);
        VERIFY_CONTAINS(user.text(),
                        "    <ReactiveSequence>\n      <ScriptCondition code=\"health > 0\"/>\n"
                        "      <MoveTo name=\"Walk on\" target=\"{checkpoint}\"/>\n    </ReactiveSequence>\n");
        QVERIFY(user.editing().problems().empty());
        user.triggerWithFile("saveTree", user.scratch.qtPath("walk.xml"));
        Play play(scenario(user.map(), {.squads = {{toUtf8(user.scratch.path("walk.xml"))}}}));
        QVERIFY(play.untilAction("Walk on", 1));
    }

    void savingTakesWhatIsBeingTypedAndChangesOneValue() {
        const TreeDriver user;
        user.open();
        user.pick("One");
        user.press(Qt::Key_Return);
        user.write("250");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(QString::fromStdString(user.scratch.read("t.xml")), QString(smallFile).replace("'1'", "'250'"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.text(), smallFile);
        QCOMPARE(user.find<ValueField>("port-msec")->value(), "1");
    }

    void anErrorShowsWhileItIsTypedAndEscapeTakesItBack() {
        const TreeDriver user;
        user.open();
        user.pick("Two");
        user.find<QAction>("add_while")->trigger();
        QTRY_VERIFY(user.window->findChild<ValueField*>("port-_while") != nullptr);
        user.write("healht > 1");
        VERIFY_CONTAINS(user.find<QLabel>("problem-_while")->text(), "health");
        user.write(" +");
        QVERIFY(hasErrors({user.editing().problems().front().diagnostic}));
        QVERIFY(user.find<QLabel>("problem-_while")->isVisible());
        QCOMPARE(user.text(), smallFile);
        user.press(Qt::Key_Escape);
        QVERIFY(user.editing().problems().empty());
        QVERIFY(!user.editor().document().modified());
    }

    void draggingReordersReparentsAndCopies() {
        const TreeDriver user;
        user.open();
        user.dragNode("Two", user.box("One").center() - QPointF(0, user.box("One").height() / 2));
        QCOMPARE(user.outline(), "Top(Left(Two One) Three)");
        user.dragNode("Three", user.box("Left").center());
        QCOMPARE(user.outline(), "Top(Left(Two One Three))");
        user.dragNode("Left", user.box("One").center());
        QCOMPARE(user.editor().document().undoStack().count(), 2);
        user.dragNode("One", user.box("Top").center(), Qt::ControlModifier);
        QCOMPARE(user.outline(), "Top(Left(Two One Three) One)");
        for (int i = 0; i < 3; ++i) {
            user.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(user.text(), smallFile);
    }

    void aDecoratorFromThePaletteGoesAroundTheNodeThatItIsDroppedOn() {
        const TreeDriver user;
        user.open();
        const QAbstractItemModel* model = user.find<QTreeWidget>("palette")->model();
        const std::unique_ptr<QMimeData> mime(model->mimeData(
            model->match(model->index(0, 0), Qt::DisplayRole, "Inverter", 1, Qt::MatchExactly | Qt::MatchRecursive)));
        const QPoint at = user.box("Three").center().toPoint();
        QDragEnterEvent enter(at, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.graph(), &enter);
        QCoreApplication::sendEvent(&user.graph(), &drop);
        QCOMPARE(user.outline(), "Top(Left(One Two) Inverter(Three))");
    }

    void theKeysActOnTheEditorThatIsOnShow() {
        const TreeDriver user;
        user.trigger("editWorkspace");
        user.trigger("selectAll");
        const Map map = user.map(); // NOLINT(performance-unnecessary-copy-initialization): it must outlast any edit.
        user.open();
        user.pick("One");
        user.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "<Sleep name=\"One\" msec='1'/>");
        user.pick("Three");
        user.press(Qt::Key_V, Qt::ControlModifier);
        user.press(Qt::Key_Up, Qt::ControlModifier);
        user.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(user.outline(), "Top(Left(Two One) Three)");
        user.press(Qt::Key_Left, Qt::ControlModifier);
        user.pick("Left");
        user.press(Qt::Key_Delete, Qt::ControlModifier);
        user.press(Qt::Key_D, Qt::ControlModifier);
        user.pick("Three");
        user.press(Qt::Key_Delete);
        QCOMPARE(user.outline(), "Top(Two Two One)");
        QVERIFY(user.map() == map);

        user.press(Qt::Key_1, Qt::ControlModifier);
        user.key(Qt::Key_Delete);
        QVERIFY(user.map().objects.empty());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.map() == map);
        QCOMPARE(user.outline(), "Top(Two Two One)");
    }

    void aBranchIsSwitchedOffExtractedEnteredAndFoundByItsNames() {
        const TreeDriver user;
        user.open();
        user.pick("Left");
        user.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(user.graph().picture().outline.entries[1].switchedOff);
        user.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(user.text(), smallFile);
        user.trigger("extractSubtree");
        user.find<QInputDialog>()->setTextValue("Naps");
        user.find<QInputDialog>()->accept();
        QCOMPARE(user.outline(), "Top(Naps Three)");
        QTest::mouseDClick(&user.graph(), Qt::LeftButton, {}, user.box("Naps").center().toPoint());
        QCOMPARE(user.outline(), "Left(One Two)");
        user.trigger("leaveSubtree");
        QCOMPARE(titleOf(user.editing().selected()), "Naps");
        QVERIFY(user.editor().select({"Top", "Naps", "Left", "Two"}));
        QCOMPARE(user.editing().selected().valueOf("msec"), "2");
        QVERIFY(!user.editor().select({"Top", "Nowhere"}));
        QCOMPARE(user.editor().document().source()->trees.size(), 2);
    }

    void aProblemLeadsToItsNodeInAnyTree() {
        const TreeDriver user;
        user.open(
            treeXml("<SubTree ID='S'/>",
                    "\n<BehaviorTree ID='S'><Sequence>\n<Fire/>\n<MoveTo name='Lost'/></Sequence></BehaviorTree>"));
        auto* list = user.find<QListWidget>("treeProblems");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        user.check();
        QCOMPARE(titleOf(user.editing().selected()), "Lost");
        VERIFY_CONTAINS(user.find<QLabel>("problem-target")->text(), "needs the port");
    }

    void aNewNodeTypeIsWrittenAsAModelAndOffered() {
        const TreeDriver user;
        user.open();
        user.trigger("newNodeType");
        user.find<QLineEdit>("modelName")->setText("Sequence");
        user.find<ModelDialog>()->accept();
        VERIFY_CONTAINS(user.find<QLabel>("modelProblem")->text(), "already");
        user.find<QLineEdit>("modelName")->setText("Grip");
        user.find<ModelDialog>()->accept();
        VERIFY_CONTAINS(user.text(), "  <TreeNodesModel>\n    <Action ID=\"Grip\"/>\n  </TreeNodesModel>\n</root>");
        QCOMPARE(user.find<QTreeWidget>("palette")->findItems("Grip", Qt::MatchRecursive).size(), 1);
        user.triggerWithFile("exportModels", user.scratch.qtPath("leaves.xml"));
        user.check();
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.triggerWithFile("open",
                             QString::fromStdString(toUtf8(user.scratch.write("theirs.xml", treeXml("<Theirs/>")))));
        QVERIFY(user.editing().catalog().find("SearchHouse", false) == nullptr);
        user.triggerWithFile("loadModels", user.scratch.qtPath("leaves.xml"));
        QCOMPARE(user.editing().catalog().find("SearchHouse", false)->ports.front().name, "house");
    }

    void otherPeoplesFilesOpenDrawAndSaveAsTheyWere() {
        if (sharedTreeFiles().empty()) {
            QSKIP("The shared files are absent.");
        }
        const TreeDriver user;
        for (const Path& path : sharedTreeFiles()) {
            QVERIFY(user.window->trees().open(toUtf8(path)));
            std::size_t drawn = 0;
            for (const NodePath& tree : treesIn(user.editing().text())) {
                user.editing().select({{}, tree});
                drawn += user.graph().picture().layout.boxes.size();
            }
            QCOMPARE(drawn, nodesIn(user.editing().text()).size());
            for (const NodePath& node : nodesIn(user.editing().text())) {
                user.editing().select({{}, node});
                user.check();
            }
            QVERIFY(user.editing().problems().empty() || !hasErrors({user.editing().problems().front().diagnostic}));
            must(user.editor().document().saveAs(user.scratch.path("out.xml")));
            QCOMPARE(user.scratch.read("out.xml"), must(readBytes(path, mebibyte)));
        }
    }

    void anIncludedTreeIsShownButChangedOnlyInItsOwnFile() {
        const TreeDriver user;
        user.scratch.write("part.xml", smallFile);
        user.open(treeXml("<SubTree ID='T'/>", "<include path='part.xml'/>"));
        QVERIFY(user.editor().select({"T", "Top", "Three"}));
        user.press(Qt::Key_Delete);
        QCOMPARE(user.outline(), "Top(Left(One Two) Three)");
        QTest::mouseClick(user.find<QPushButton>("openIncluded"), Qt::LeftButton);
        QCOMPARE(user.editor().document().path(), user.scratch.path("part.xml"));
    }

    void aBrokenFileIsRefusedAndTheOpenOneStays() {
        const TreeDriver user;
        user.open();
        QVERIFY(!user.window->trees().open(toUtf8(user.scratch.write("bad.xml", "<root>\n  <A></B>"))));
        VERIFY_CONTAINS(user.takeError(), "line 2, column 6");
        QCOMPARE(user.text(), smallFile);
    }

    void anOutsideChangeIsReloadedAndCanBeUndone() {
        const TreeDriver user;
        user.open();
        user.scratch.write("t.xml", QString(smallFile).replace("Three", "Drei").toStdString());
        QTRY_COMPARE_WITH_TIMEOUT(user.outline(), "Top(Left(One Two) Drei)", 30'000);
        user.trigger("undoTree");
        QCOMPARE(user.text(), smallFile);
    }

    void closingAsksAboutTheTreeAndAKilledProgramsWorkIsRecovered() {
        TreeDriver user;
        user.open();
        user.pick("Top");
        user.press(Qt::Key_Delete);
        const std::string edited = user.text();
        user.trigger("debugWorkspace");
        user.answerNext(QMessageBox::Cancel);
        QVERIFY(!user.window->close());
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(Autosave::folder()).entryList({"*.xml"}).empty(), 30'000);

        user.window.reset();
        user.window = std::make_unique<MainWindow>();
        user.window->show();
        user.answerNext(QMessageBox::Open);
        user.window->start();
        QCOMPARE(user.text(), edited);
        QVERIFY(user.graph().isVisible());
        user.answerNext(QMessageBox::Save);
        QVERIFY(user.window->close());
        QCOMPARE(user.scratch.read("t.xml"), edited);
    }

    void thePictureIsExported() {
        const TreeDriver user;
        user.open();
        user.triggerWithFile("exportTreePicture", user.scratch.qtPath("tree.svg"));
        VERIFY_CONTAINS(user.scratch.read("tree.svg"), "Three");
    }
};

BOTSCOPE_SUITE(tree_editor, TreeEditorTest)

#include "tree_editor_test.moc"
