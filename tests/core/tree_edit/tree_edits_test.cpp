#include "core/tree_xml/tree_models.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/support/support.h"
#include "tests/support/tree_files.h"

#include <QRegularExpression>

using namespace botscope;
using namespace botscope::test;

namespace {

/// What a file means, apart from how it is laid out. The same edits are made on this and on the text.
struct Meaning {
    std::string tag;
    std::map<std::string, std::string> attributes;
    std::vector<Meaning> children;

    bool operator==(const Meaning&) const = default;

    static Meaning of(const MarkupElement& element) {
        Meaning meaning{element.tag};
        for (const MarkupAttribute& one : element.attributes) {
            meaning.attributes[one.name] = one.value;
        }
        std::ranges::transform(element.children, std::back_inserter(meaning.children), of);
        return meaning;
    }

    Meaning& at(std::span<const std::size_t> path) {
        return path.empty() ? *this : children[path.front()].at(path.subspan(1));
    }
    void insert(const NodePath& place, const std::vector<Meaning>& nodes) {
        auto& siblings = at(parentOf(place)).children;
        siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(place.back()), nodes.begin(), nodes.end());
    }
    /// Removes the nodes whose tag is empty.
    void sweep() {
        std::erase_if(children, [](const Meaning& one) { return one.tag.empty(); });
        std::ranges::for_each(children, &Meaning::sweep);
    }
};

QStringList commentsOf(const std::string& text) {
    static const QRegularExpression comment("<!--.*?-->", QRegularExpression::DotMatchesEverythingOption);
    QStringList found;
    for (const QRegularExpressionMatch& match : comment.globalMatch(QString::fromStdString(text))) {
        found << match.captured().simplified();
    }
    found.sort();
    return found;
}

/// How many lines of the longer text lie between the first and the last that differ.
std::ptrdiff_t changedLines(const std::string& before, const std::string& after) {
    const auto a = split(before, '\n');
    const auto b = split(after, '\n');
    const auto head = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto tail = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    return std::max(std::ssize(a), std::ssize(b)) - head - tail;
}

} // namespace

class TreeEditsTest : public QObject {
    Q_OBJECT

    static TreeText sample() {
        return must(TreeText::parse("<root BTCPP_format=\"4\">\n"
                                    "    <BehaviorTree ID=\"T\">\n"
                                    "        <Fallback>\n"
                                    "            <!-- why -->\n"
                                    "            <A x='1'/> <!-- how -->\n"
                                    "            <Sequence/>\n"
                                    "        </Fallback>\n"
                                    "    </BehaviorTree>\n"
                                    "</root>\n"));
    }

    static NodeCatalog catalogOf(const TreeText& text) {
        return {*readTrees(text.text(), "t.xml").source, nullptr, {}};
    }

    static std::vector<TreeText> allFiles() {
        std::vector<TreeText> texts{must(TreeText::parse(awkwardTreeFile))};
        texts.push_back(must(TreeText::parse(QString(awkwardTreeFile).replace("\n", "\r\n").toStdString())));
        for (const Path& path : sharedTreeFiles()) {
            texts.push_back(must(TreeFile::load(path)).text);
        }
        return texts;
    }

    /// Tells whether the edit is one that keeps every comment, and makes none.
    static bool editAtRandom(TreeText& text, Meaning& meaning, Random& random) {
        const std::vector<NodePath> nodes = nodesIn(text);
        const NodePath& node = nodes[random.below(nodes.size())];
        const NodePath& parent = nodes[random.below(nodes.size())];
        const NodePath place = childOf(parent, random.below(text[parent].children.size() + 1));
        const Meaning old = meaning.at(node);
        const std::size_t kind = random.below(7);
        if (kind == 0) {
            const std::array values{"a && b", "'\"<>&lt;", "ü\n\t树", "", " --> "};
            const std::string name = random.chance(0.5) ? "name" : "port";
            text.setAttribute(node, name, meaning.at(node).attributes[name] = values[random.below(values.size())]);
        } else if (kind == 1 && !old.attributes.empty()) {
            text.removeAttribute(node, old.attributes.begin()->first);
            meaning.at(node).attributes.erase(old.attributes.begin()->first);
        } else if (kind == 2 && !isWithin(parent, node)) {
            const NodePath landed = text.move(node, place);
            meaning.at(node).tag.clear();
            meaning.insert(place, {old});
            meaning.sweep();
            if (Meaning::of(text[landed]) != old) {
                text.refuse(Message::verbatim("it landed elsewhere"));
            }
        } else if (kind == 3) {
            text.wrap(node, "<W/>");
            meaning.at(node) = {"W", {}, {old}};
        } else if (kind == 4 && node.size() > 2) {
            text.unwrap(node);
            meaning.at(node).tag.clear();
            meaning.insert(node, old.children);
            meaning.sweep();
        } else if (kind == 5 && nodes.size() < 100) {
            text.insert(place, must(NodeFragment::parse(text.copy(node))).xml);
            meaning.insert(place, {old});
            return false;
        } else if (kind == 6 && node.size() > 2) {
            text.remove(node);
            meaning.at(node).tag.clear();
            meaning.sweep();
            return false;
        }
        return true;
    }

private Q_SLOTS:
    void changingAnyPortOfAnyFileChangesOnlyItsValue() {
        for (const TreeText& original : allFiles()) {
            for (const NodePath& node : nodesIn(original)) {
                for (const MarkupAttribute& port : original[node].attributes) {
                    TreeText text = original;
                    text.setAttribute(node, port.name, "new");
                    QCOMPARE(text.text(), original.text().substr(0, port.valueBegin) + "new" +
                                              original.text().substr(port.valueEnd));
                    QVERIFY(port.value.contains("  ") || changedLines(original.text(), text.text()) == 1);
                }
            }
        }
    }

    void switchingAnyBranchOffAndOnGivesTheSameBytes() {
        for (const TreeText& original : allFiles()) {
            for (const NodePath& node : nodesIn(original)) {
                TreeText text = original;
                switchBranch(text, node, false);
                QCOMPARE(text[node].valueOf("_skipIf"), "true");
                QCOMPARE(text[node].valueOf(keptSkipIf), original[node].valueOf("_skipIf"));
                switchBranch(text, node, true);
                QCOMPARE(text.text(), original.text());
            }
        }
    }

    void randomEditsDoWhatTheySayAndLoseNothing() {
        std::uint64_t seed = 0;
        const std::vector<TreeText> files = allFiles();
        for (std::size_t round = 0; round < files.size() + 60; ++round) {
            TreeText text = files[round < files.size() ? round : round % 2];
            Random random({++seed}, "edits");
            Meaning meaning = Meaning::of(text.root());
            for (int step = 0; step < 25 && !nodesIn(text).empty(); ++step) {
                const std::string before = text.text();
                const bool keepsComments = editAtRandom(text, meaning, random);
                const std::string story = "seed " + std::to_string(seed) + "\n" + before + "\n" + text.text();
                QVERIFY2(text.errors().empty(), (plain(text.errors()) + story).c_str());
                QVERIFY2(Meaning::of(text.root()) == meaning, story.c_str());
                QVERIFY2(!keepsComments || commentsOf(text.text()) == commentsOf(before), story.c_str());
                QCOMPARE(QString::fromStdString(text.text()).count("\r\n"),
                         before.contains('\r') ? std::ranges::count(text.text(), '\n') : 0);
            }
        }
    }

    void aMovedNodeTakesItsCommentsAndTheIndentationOfItsPlace() {
        TreeText text = sample();
        QCOMPARE(text.move({0, 0, 0}, {0, 0, 1, 0}), (NodePath{0, 0, 0, 0}));
        VERIFY_CONTAINS(text.text(), "        <Fallback>\n"
                                     "            <Sequence>\n"
                                     "                <!-- why -->\n"
                                     "                <A x='1'/> <!-- how -->\n"
                                     "            </Sequence>\n"
                                     "        </Fallback>\n");
        text.move({0, 0}, {0, 0, 0, 0});
        VERIFY_CONTAINS(text.errors(), "into itself");
    }

    void extractingKeepsTheMainTreeAndRenamingFollowsCalls() {
        TreeText text = sample();
        const NodePath tree = extractSubtree(text, catalogOf(text), {0, 0, 1}, "Part");
        renameTree(text, catalogOf(text), tree, "Piece");
        renameTree(text, catalogOf(text), {0}, "Whole");
        QCOMPARE(text.text(), "<root BTCPP_format=\"4\" main_tree_to_execute=\"Whole\">\n"
                              "    <BehaviorTree ID=\"Whole\">\n"
                              "        <Fallback>\n"
                              "            <!-- why -->\n"
                              "            <A x='1'/> <!-- how -->\n"
                              "            <SubTree ID=\"Piece\" _autoremap=\"true\"/>\n"
                              "        </Fallback>\n"
                              "    </BehaviorTree>\n\n"
                              "    <BehaviorTree ID=\"Piece\">\n"
                              "        <Sequence/>\n"
                              "    </BehaviorTree>\n"
                              "</root>\n");
        addTree(text, catalogOf(text), "Piece");
        VERIFY_CONTAINS(text.errors(), "already");
    }

    void addingFindsRoom() {
        TreeText text = newTreeText();
        NodePath near{0};
        for (const char* xml : {"<Inverter/>", "<A/>", "<B/>\n<C/>"}) {
            near = addNear(text, catalogOf(text), near, must(NodeFragment::parse(xml)), true);
        }
        QCOMPARE(text.copy({0, 0}), "<Sequence>\n  <Inverter>\n    <A/>\n  </Inverter>\n  <B/>\n  <C/>\n</Sequence>");
    }

    void aWholeFileCanBePastedButNotProse() {
        QCOMPARE(must(NodeFragment::parse(awkwardTreeFile)).nodes.front().tag, "Fallback");
        for (const char* text : {"", "hello", "a <b/> c", "<A>", "<root/>"}) {
            QVERIFY2(!NodeFragment::parse(text), text);
        }
    }

    void aModelIsChangedInPlace() {
        TreeText text = must(TreeText::parse(awkwardTreeFile));
        NodeModel model = readModel(text[{2, 0}]);
        setModel(text, "Go", model);
        QCOMPARE(text.text(), awkwardTreeFile);
        model.id = "Drive";
        model.description = "Moves <fast>.";
        model.ports.push_back({"error", PortDirection::Output, "int", "0", "a & b"});
        setModel(text, "Go", model);
        QCOMPARE(formatModel(readModel(text[{2, 0}]), ""), formatModel(model, ""));
        VERIFY_CONTAINS(text.text(), "<Action speed=\"1\" ID=\"Drive\" _uid=\"7\"/>");
        VERIFY_CONTAINS(text.text(), "<Drive name=\"Größe\"/>");
    }
};

BOTSCOPE_SUITE(tree_edits, TreeEditsTest)

#include "tree_edits_test.moc"
