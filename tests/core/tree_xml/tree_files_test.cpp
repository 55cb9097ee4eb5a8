#include "core/behavior/compiler.h"
#include "core/recording/scene_codec.h"
#include "core/run/reference.h"
#include "core/run/tree_check.h"
#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_models.h"
#include "tests/support/support.h"
#include "tests/support/tree_files.h"

using namespace botscope;
using namespace botscope::test;

class TreeFilesTest : public QObject {
    Q_OBJECT

    static Result<std::shared_ptr<const TreeSource>> read(const std::string& text) {
        Diagnostics warnings;
        return parseTreeXml(text, "t.xml", warnings);
    }

    static std::string attributesOf(const SourceNode& node) {
        std::string text;
        for (const Attribute& one : node.attributes) {
            text += one.name + "=" + one.value + " ";
        }
        return text;
    }

    static std::string including(const std::string& path, const std::string& id, const std::string& node) {
        return "<root BTCPP_format='4'>\n<include path='" + path + "'/>\n<BehaviorTree ID='" + id + "'>" + node +
               "</BehaviorTree></root>";
    }

    static std::vector<TreeProblem> problemsOf(const std::string& text, const GameType* game) {
        const auto draft = TreeDraft::of(must(TreeText::parse(text)), "t.xml");
        return findProblems(*draft, game, NodeCatalog(*draft->reading.source, nullptr, {}));
    }

private Q_SLOTS:
    void otherPeoplesFilesHaveNoErrorsAndSaveAsTheyWere() {
        const std::vector<Path> files = sharedTreeFiles();
        if (files.empty()) {
            QSKIP("The shared files are absent.");
        }
        const Scratch scratch;
        for (const Path& path : files) {
            Diagnostics problems;
            const auto source = must(loadTreeXml(path, problems));
            append(problems, checkTree(source, nullptr));
            QVERIFY2(!hasErrors(problems), plain(problems).c_str());
            QVERIFY2(likelyGame(*source, games().front()) == nullptr, path.c_str());
            const TreeFile file = must(TreeFile::load(path));
            QCOMPARE(static_cast<std::size_t>(source->nodeCount), nodesIn(file.text).size());
            must(saveTreeText(scratch.path("out.xml"), file.text.text(), file.encoding));
            QCOMPARE(scratch.read("out.xml"), must(readBytes(path, largestTreeFile)));
        }
    }

    void anEditedFileKeepsItsEncoding() {
        using enum TextEncoding::Kind;
        const Scratch scratch;
        const std::string text = "<root>\r\n<!-- café € \xC2\x81 -->\r\n<BehaviorTree><A n='1'/></BehaviorTree></root>";
        const std::vector<TextEncoding> encodings{{Utf8},        {Utf8, "\xEF\xBB\xBF"}, {Utf16Little, "\xFF\xFE"},
                                                  {Utf16Little}, {Utf16Big, "\xFE\xFF"}, {Windows1252}};
        for (const TextEncoding& encoding : encodings) {
            const std::string bytes = encodeTreeText(text, encoding);
            QCOMPARE(bytes.contains("caf\xE9 \x80 \x81"), encoding.kind == Windows1252);
            TreeFile file = must(TreeFile::load(scratch.write("t.xml", bytes)));
            QCOMPARE(file.text.text(), text);
            file.text.setAttribute({0, 0}, "n", "树");
            must(saveTreeText(scratch.path("t.xml"), file.text.text(), file.encoding));
            const TreeFile again = must(TreeFile::load(scratch.path("t.xml")));
            QCOMPARE(again.encoding.kind, encoding.kind);
            QCOMPARE(again.encoding.mark, encoding.mark);
            QCOMPARE((again.text[{0, 0}].valueOf("n")), "树");
        }
    }

    void brokenXmlNamesItsLineAndColumn() {
        VERIFY_CONTAINS(
            read("<root>\n <BehaviorTree>\n  <Sequence>\n  <A/> </Fallback>"),
            "t.xml: line 4, column 8: this is not valid XML: <Sequence> of line 3 is still open at </Fallback>");
        VERIFY_CONTAINS(read("<root>\n<BehaviorTree><A/></BehaviorTree>"), "<root> of line 1 is never closed");
        VERIFY_CONTAINS(read("<root>\r\n<ü a='é' a='2'/></root>"),
                        "line 2, column 10: this is not valid XML: the attribute");
        VERIFY_CONTAINS(read("<root>\n\n<A b=1/></root>"), "line 3, column 6");
        VERIFY_CONTAINS(read("<map/>"), "must be <root>");
    }

    void aFileCutOrDamagedAnywhereIsReadOrRefusedWithAPlace() {
        const std::string whole = awkwardTreeFile;
        Random random({1}, "damage");
        for (std::size_t length = 1; length < whole.size(); ++length) {
            std::string damaged = whole;
            damaged[length] = "<>/\"'!-?& "[random.below(10)];
            for (const std::string& text : {whole.substr(0, length), damaged}) {
                const auto source = read(text);
                QVERIFY2(source || plain(source).contains("column"), plain(source).c_str());
            }
        }
    }

    void aScriptsErrorIsPlacedPastEntitiesAndLineBreaks() {
        const auto source =
            must(read("<root><BehaviorTree>\r\n<Script code='é &lt; 1 &amp;&amp;\r\n  b'/></BehaviorTree></root>"));
        const Attribute& code = source->trees.front().root.attributes.front();
        QCOMPARE(code.placeOf(code.value.find('1')), std::pair(2, 22));
        QCOMPARE(code.placeOf(code.value.find('b')), std::pair(3, 3));
    }

    void nestingIsLimited() {
        const auto nested = [](int depth) {
            std::string open;
            std::string close;
            for (int i = 1; i < depth; ++i) {
                open += "<Inverter>";
                close += "</Inverter>";
            }
            return treeXml(open + "<A/>" + close);
        };
        QCOMPARE(must(read(nested(deepestTree)))->nodeCount, deepestTree);
        VERIFY_CONTAINS(read(nested(deepestTree + 1)), "256 nodes deep at most");
        VERIFY_CONTAINS(read(nested(300'000)), "256 nodes deep at most");
    }

    void format3IsGivenAsFormat4() {
        const auto source =
            must(read("<root><BehaviorTree ID='T'><Parallel success_threshold='2' failure_threshold='1'>"
                      "<SubTree ID='S' goal='place'/><SubTreePlus ID='S' __autoremap='1' goal='text'/>"
                      "<SubTree ID='S' __shared_blackboard='true' a='b'/><Go to='${place}'/>"
                      "<SequenceStar/></Parallel></BehaviorTree></root>"));
        const SourceNode& top = source->trees.front().root;
        QCOMPARE(source->format, 3);
        QCOMPARE(attributesOf(top), "success_count=2 failure_count=1 ");
        QCOMPARE(attributesOf(top.children[0]), "goal={place} ");
        QCOMPARE(top.children[1].type, "SubTree");
        QCOMPARE(attributesOf(top.children[1]), "_autoremap=1 goal=text ");
        QCOMPARE(attributesOf(top.children[2]), "_autoremap=true ");
        QCOMPARE(attributesOf(top.children[3]), "to={place} ");
        QCOMPARE(top.children[4].type, "SequenceStar");
    }

    void aMissingFormatAloneDoesNotMeanFormat3() {
        const auto formatWith = [](const std::string& node) {
            return must(read("<root><BehaviorTree><Sequence><SubTree ID='S' what='food'/>" + node +
                             "</Sequence></BehaviorTree></root>"))
                ->format;
        };
        QCOMPARE(formatWith("<A/>"), 4);
        QCOMPARE(formatWith("<SetBlackboard output_key='food' value='1'/>"), 3);
    }

    void includesAreReadOnceAndTheFilesOwnTreesWin() {
        const Scratch scratch;
        std::filesystem::create_directory(scratch.path("sub"));
        scratch.write("sub/b.xml", including("../c.xml", "B", "<C/>"));
        scratch.write(
            "c.xml", "<root><BehaviorTree ID='C'><Old/></BehaviorTree><BehaviorTree ID='D'><X/></BehaviorTree></root>");
        const Path main = scratch.write("a.xml", "<root main_tree_to_execute='A'><include path='sub\\b.xml'/>"
                                                 "<include path='./c.xml'/><include path='gone.xml'/>"
                                                 "<BehaviorTree ID='A'><B/></BehaviorTree>"
                                                 "<BehaviorTree ID='C'><New/></BehaviorTree></root>");
        Diagnostics warnings;
        const auto source = must(loadTreeXml(main, warnings));
        VERIFY_CONTAINS(warnings, "\"gone.xml\" is not read: there is no such file");
        QCOMPARE(source->included.size(), 2);
        QCOMPARE(source->nodeCount, 2);
        QCOMPARE(source->trees[source->main].id, "A");
        QCOMPARE(std::ranges::find(source->trees, "C", &SourceTree::id)->root.type, "New");
        QCOMPARE(source->trees.back().file, toUtf8(scratch.path("sub/b.xml")));
    }

    void includeLoopsAndBrokenIncludesAreRefused() {
        const Scratch scratch;
        Diagnostics warnings;
        const Path a = scratch.write("a.xml", including("b.xml", "A", "<X/>"));
        scratch.write("b.xml", including("./a.xml", "B", "<X/>"));
        VERIFY_CONTAINS(loadTreeXml(a, warnings), "b.xml: line 2, column 1: \"./a.xml\" includes itself");
        scratch.write("b.xml", "<root>\n<oops</root>");
        VERIFY_CONTAINS(loadTreeXml(a, warnings), "b.xml: line 2");

        REQUIRE_POSIX();
        std::filesystem::create_directory_symlink(".", scratch.path("again"));
        scratch.write("b.xml", including("again/b.xml", "B", "<X/>"));
        VERIFY_CONTAINS(loadTreeXml(a, warnings), "includes may be 32 deep");
    }

    void aRecordingKeepsTheIncludedTrees() {
        std::string stored;
        {
            const Scratch scratch;
            scratch.write("nap.xml",
                          "<root><BehaviorTree ID='Nap'><Sleep name='Doze' msec='9'/></BehaviorTree></root>");
            const Path main = scratch.write("a.xml", including("nap.xml", "A", "<SubTree ID='Nap'/>"));
            stored =
                encodeScene(*scenario(must(generateMap(game("survival"), {1})), {.squads = {{toUtf8(main)}}}).scene);
        }
        QCOMPARE(must(decodeScene(stored))->squads.front().tree->labels.back().name, "Doze");
    }

    void theExportedModelDescribesEveryLeaf() {
        for (const GameType* one : games()) {
            const Vocabulary vocabulary = one->vocabulary();
            const auto source = must(read(formatModelFile(vocabulary)));
            const std::array extensions{"Cooldown", "StateMachine", "State", "Transition", "Utility", "Option"};
            QCOMPARE(source->models.size(), vocabulary.leaves.size() + extensions.size());
            for (const char* name : extensions) {
                QVERIFY2(source->model(name) != nullptr, name);
            }
            for (const LeafType& leaf : vocabulary.leaves) {
                const NodeModel& model = *source->model(leaf.name);
                QCOMPARE(model.description, leaf.description.text());
                QCOMPARE(model.kind == DeclaredKind::Action, leaf.kind == LeafType::Kind::Action);
                QCOMPARE(model.ports.size(), leaf.ports.size());
                for (std::size_t i = 0; i < leaf.ports.size(); ++i) {
                    QCOMPARE(model.ports[i].name, leaf.ports[i].name);
                    QCOMPARE(model.ports[i].fallback, leaf.ports[i].fallback);
                    QCOMPARE(model.ports[i].direction == PortDirection::Output, leaf.ports[i].access == Access::Write);
                }
            }
            Diagnostics warnings;
            VERIFY_CONTAINS(compileTree(source, std::make_shared<Vocabulary>()), "no <BehaviorTree>");
        }
    }

    void problemsLieAtTheirNodeAndAttribute() {
        const auto problems = problemsOf(treeXml("<Sequence><Sleep msec='1'/><Sleep msec='1' _while='1 +'/></Sequence>",
                                                 "\n<BehaviorTree ID='Spare'>\n<Sleep\n msec='soon'/></BehaviorTree>"),
                                         &game("survival"));
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0].place.path, (NodePath{0, 0, 1}));
        QCOMPARE(problems[0].diagnostic.place.attribute, "_while");
        QCOMPARE(problems[1].place.path, (NodePath{1, 0}));
        QCOMPARE(problems[1].diagnostic.place.attribute, "msec");
    }

    void aProblemCarriesItsLineColumnAndAttribute() {
        const auto placeIn = [](const std::string& node, const GameType* type) {
            return problemsOf(treeXml(node), type).at(0).diagnostic.place;
        };
        const GameType* survival = &game("survival");
        QVERIFY(placeIn("<Script code='1 +'/>", survival) == atLine(3, 18).inAttribute("code"));
        QVERIFY(placeIn("<Sleep/>", survival) == atLine(3).inAttribute("msec"));
        QVERIFY(placeIn("<Sleep msec='soon'/>", nullptr) == atLine(3).inAttribute("msec"));
        QVERIFY(placeIn("<Sleep msec='1' extra='2'/>", survival) == atLine(3).inAttribute("extra"));
        // The key's name also stands in another attribute, and is the name of a third.
        QVERIFY(placeIn("<Sleep name='msec' msec='1' _while='msec'/>", survival) == atLine(3).inAttribute("_while"));
        QVERIFY(placeIn("<code code='1'/>", survival) == atLine(3));
    }

    void anotherProgramsLeavesAreHeldAgainstTheirModels() {
        const auto problems = problemsOf(
            treeXml("<Sequence><Undescribed a='{k}'/><ScriptCondition code='theirs == 1'/><Grip forse='1'/></Sequence>",
                    "<TreeNodesModel><Action ID='Grip'><input_port name='force'/></Action></TreeNodesModel>"),
            nullptr);
        QCOMPARE(problems.size(), 1);
        VERIFY_CONTAINS(problems[0].diagnostic.cause, "Grip has no port \"forse\"");
        QCOMPARE(problems[0].place.path, (NodePath{0, 0, 2}));
    }

    void theManualsReferenceIsCurrent() {
        QVERIFY2(must(readText(sourceFile("docs/reference.md"), mebibyte)) == formatReference(),
                 "It is stale. Run: build/bin/botscope reference -o docs/reference.md");
    }
};

BOTSCOPE_SUITE(tree_files, TreeFilesTest)

#include "tree_files_test.moc"
