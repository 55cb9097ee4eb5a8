#include "core/tree_xml/tree_xml.h"

#include "core/file_type/file_type.h"
#include "core/tree_xml/tree_declarations.h"
#include "core/tree_xml/tree_models.h"
#include "core/tree_xml/tree_spelling.h"

#include <algorithm>
#include <map>
#include <set>

namespace botscope {
namespace {

/// Gives the text of an included file.
using IncludeReader = std::function<Result<std::string>(const std::string& path)>;

Result<std::string> readFromDisk(const std::string& file) {
    std::error_code ignored;
    const Path path = pathFromUtf8(file);
    // Opening a pipe could wait for ever.
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return fail(Message::tr("there is no such file"));
    }
    return readText(path, largestTreeFile);
}

IncludeReader readerOfStored(std::span<const IncludedFile> included) {
    return [included](const std::string& path) -> Result<std::string> {
        const auto found = std::ranges::find(included, path, &IncludedFile::path);
        if (found == included.end()) {
            return fail(Message::tr("there is no such file"));
        }
        return found->text;
    };
}

std::string normalPath(const Path& path) {
    std::string text = toUtf8(path.lexically_normal());
    std::ranges::replace(text, '\\', '/');
    return text;
}

class TreeReader {
public:
    TreeReader(std::string text, const std::string& origin, IncludeReader readInclude, TreeChoices choices = {})
        : source_(std::make_shared<TreeSource>(TreeSource{origin, std::move(text)})),
          readInclude_(std::move(readInclude)),
          choices_(std::move(choices)) {
        source_->declarations = choices_.declarations;
    }

    void takeFirstTreeByDefault() { takesFirst_ = true; }

    TreeReading read(const MarkupElement* known) && {
        const Result<MarkupElement> parsed = known == nullptr ? parseTreeMarkup(source_->text) : MarkupElement();
        if (!parsed) {
            return {source_, inFile(parsed.error(), source_->origin)};
        }
        const MarkupElement& root = known != nullptr ? *known : *parsed;
        source_->format = formatOf(root, source_->text);
        including_.push_back(normalPath(pathFromUtf8(source_->origin)));
        readFile(root, {{}, source_->text, source_->format});
        std::ranges::stable_partition(source_->trees, [](const SourceTree& tree) { return tree.file.empty(); });
        chooseMain(root);
        return {source_, inFile(std::move(problems_), source_->origin)};
    }

private:
    static constexpr std::size_t mostReported = 100;

    struct FileContext {
        /// Empty for the source's own.
        std::string path;
        std::string_view text;
        int format = 4;
    };

    void report(Severity severity, Message cause, const MarkupElement& element, const FileContext& file) {
        if (problems_.size() < mostReported || (severity == Severity::Error && !hasErrors(problems_))) {
            problems_.push_back({severity, std::move(cause), element.place(), file.path});
        }
    }

    /// Includes load first, so that a file's own trees replace theirs.
    void readFile(const MarkupElement& root, const FileContext& file) {
        if (root.lineOfStray > 0) {
            problems_.push_back({Severity::Warning,
                                 Message::tr("this element stands outside <root>, so it is not read"),
                                 atLine(root.lineOfStray), file.path});
        }
        readDeclarations(root, file);
        for (const MarkupElement& child : root.children) {
            if (child.tag == "TreeNodesModel") {
                hasModels_ = true;
                for (const MarkupElement& entry : child.children) {
                    if (declaredKindOf(entry) != DeclaredKind::None && !entry.valueOf("ID").empty()) {
                        source_->models.push_back(readModel(entry));
                    }
                }
            }
        }
        for (const MarkupElement& child : root.children) {
            if (child.tag == "include" && !gaveUp_) {
                include(child, file);
            }
        }
        for (const MarkupElement& child : root.children) {
            if (child.tag == "BehaviorTree") {
                readTree(child, file);
            }
        }
    }

    /// What was declared before, by the user or by the file that includes this one, stays.
    void readDeclarations(const MarkupElement& root, const FileContext& file) {
        Declarations own;
        for (const MarkupElement& child : root.children) {
            if (const auto read = isDeclaration(child) ? readDeclaration(child, own) : Result<void>(); !read) {
                report(Severity::Warning, read.error().front().cause, child, file);
            }
        }
        source_->declarations.enums.merge(own.enums);
        source_->declarations.actsLike.merge(own.actsLike);
    }

    void include(const MarkupElement& element, const FileContext& file) {
        std::string written = element.valueOf("path");
        const auto skip = [&](Message why) {
            report(Severity::Warning,
                   Message::tr("the included file \"%1\" is not read: %2").arg(written).arg(std::move(why)), element,
                   file);
            lacksInclude_ = true;
        };
        const auto refuse = [&](Message cause) {
            report(Severity::Error, std::move(cause), element, file);
            gaveUp_ = true;
        };
        if (element.attribute("ros_pkg") != nullptr) {
            return skip(Message::tr("it lies in the ROS package \"%1\"").arg(element.valueOf("ros_pkg")));
        }
        std::ranges::replace(written, '\\', '/');
        const std::string path = normalPath(pathFromUtf8(including_.back()).parent_path() / pathFromUtf8(written));
        if (std::ranges::find(including_, path) != including_.end()) {
            return refuse(Message::tr("\"%1\" includes itself: %2").arg(written).arg(Message::list(including_)));
        }
        if (!tried_.insert(path).second) {
            return;
        }
        const auto text = readInclude_(path);
        includedBytes_ += text ? text->size() : 0;
        if (including_.size() > deepestInclude || tried_.size() > mostIncludedFiles ||
            includedBytes_ > largestTreeFile) {
            return refuse(Message::tr("includes may be %1 deep, and %2 files of %3 MiB in all, at most")
                              .arg(deepestInclude)
                              .arg(mostIncludedFiles)
                              .arg(largestTreeFile / mebibyte));
        }
        if (!text) {
            return skip(text.error().front().cause);
        }
        const auto root = parseTreeMarkup(*text);
        if (!root) {
            append(problems_, inFile(root.error(), path));
            return;
        }
        source_->included.push_back({path, *text});
        includedMains_.insert(root->valueOf("main_tree_to_execute"));
        including_.push_back(path);
        readFile(*root, {path, *text, formatOf(*root, *text, file.format)});
        including_.pop_back();
    }

    void readTree(const MarkupElement& element, const FileContext& file) {
        const std::string id = element.valueOf("ID");
        if (element.children.size() != 1) {
            report(Severity::Error, Message::tr("the tree \"%1\" needs exactly one node at its top").arg(id), element,
                   file);
        }
        SourceTree tree{id, element.children.empty() ? SourceNode() : readNode(element.children.front(), file),
                        file.path};
        const auto [entry, isNew] = indices_.emplace(id, source_->trees.size());
        if (isNew) {
            source_->trees.push_back(std::move(tree));
        } else {
            report(Severity::Warning, Message::tr("this tree replaces an earlier one with the ID \"%1\"").arg(id),
                   element, file);
            source_->trees[entry->second] = std::move(tree);
        }
    }

    SourceNode readNode(const MarkupElement& element, const FileContext& file) {
        SourceNode node = normalisedNode(element, file.text, file.format);
        if (file.path.empty()) {
            ++source_->nodeCount;
        }
        if (node.declared != DeclaredKind::None && element.valueOf("ID").empty()) {
            report(Severity::Error, Message::tr("<%1> needs an ID").arg(element.tag), element, file);
        }
        for (const Attribute& attribute : node.attributes) {
            if (Message remark = problems_.size() < mostReported ? misspeltCondition(node, attribute.name) : Message();
                !remark.empty()) {
                problems_.push_back(
                    {Severity::Warning, std::move(remark), element.place().inAttribute(attribute.name), file.path});
            }
        }
        for (const MarkupElement& child : element.children) {
            node.children.push_back(readNode(child, file));
        }
        return node;
    }

    void chooseMain(const MarkupElement& root) {
        const auto& trees = source_->trees;
        const std::string wanted = choices_.main.empty() ? root.valueOf("main_tree_to_execute") : choices_.main;
        const auto main = std::ranges::find(trees, wanted, &SourceTree::id);
        if (main != trees.end()) {
            source_->main = main - trees.begin();
        } else if (!choices_.main.empty()) {
            std::vector<std::string> ids;
            std::ranges::transform(trees, std::back_inserter(ids), &SourceTree::id);
            problems_.push_back(error(withSuggestion(Message::tr("it has no tree \"%1\"").arg(wanted), wanted, ids)));
        } else if (!wanted.empty()) {
            report(lacksInclude_ ? Severity::Warning : Severity::Error,
                   Message::tr("main_tree_to_execute names \"%1\", but no tree has that ID").arg(wanted), root, {});
        } else if (trees.empty() && !hasModels_ && !lacksInclude_) {
            report(Severity::Error, Message::tr("the file has no <BehaviorTree>"), root, {});
        } else if (!takesFirst_) {
            chooseUncalled(root);
        }
    }

    void chooseUncalled(const MarkupElement& root) {
        const auto& trees = source_->trees;
        std::vector<std::size_t> uncalled = source_->uncalledTrees();
        if (uncalled.empty()) {
            return;
        }
        // Each file of a project may name a main tree of its own.
        std::ranges::stable_partition(uncalled,
                                      [&](std::size_t one) { return includedMains_.contains(trees[one].id); });
        source_->main = uncalled.front();
        if (uncalled.size() == 1) {
            if (source_->main > 0 && std::ranges::count(root.children, "BehaviorTree", &MarkupElement::tag) > 1) {
                report(Severity::Warning,
                       Message::tr("main_tree_to_execute is missing, so \"%1\" is taken, which no tree calls")
                           .arg(trees[source_->main].id),
                       root, {});
            }
            return;
        }
        constexpr std::size_t mostListed = 12;
        std::vector<std::string> others;
        for (std::size_t i = 1; i < uncalled.size() && i <= mostListed; ++i) {
            others.push_back(i < mostListed ? trees[uncalled[i]].id : "…");
        }
        report(Severity::Warning,
               Message::tr("main_tree_to_execute is missing, so \"%1\" is taken; no tree calls these either: %2")
                   .arg(trees[source_->main].id)
                   .arg(Message::list(others)),
               root, {});
    }

    std::shared_ptr<TreeSource> source_;
    IncludeReader readInclude_;
    TreeChoices choices_;
    Diagnostics problems_;
    std::map<std::string, std::size_t> indices_;
    /// The chain of files that leads to the one being read.
    std::vector<std::string> including_;
    std::set<std::string> tried_;
    std::size_t includedBytes_ = 0;
    std::set<std::string> includedMains_;
    bool takesFirst_ = false;
    bool hasModels_ = false;
    bool lacksInclude_ = false;
    bool gaveUp_ = false;
};

} // namespace

Result<std::shared_ptr<const TreeSource>> completed(TreeReading reading, Diagnostics& warnings) {
    Diagnostics errors;
    for (Diagnostic& problem : reading.problems) {
        Diagnostics& list = problem.severity == Severity::Error ? errors : warnings;
        list.push_back(std::move(problem));
    }
    if (!errors.empty()) {
        return Errors(std::move(errors));
    }
    return std::move(reading.source);
}

Result<MarkupElement> parseTreeMarkup(std::string_view text) {
    auto root = parseMarkup(text);
    if (root && root->tag != "root") {
        return fail(Message::tr("this is not a behavior tree: its outermost element must be <root>"), root->place());
    }
    return root;
}

TreeReading readTrees(std::string text, const std::string& origin, const MarkupElement* root) {
    return TreeReader(std::move(text), origin, readFromDisk).read(root);
}

Result<std::shared_ptr<const TreeSource>> parseTreeXml(std::string text, const std::string& origin,
                                                       Diagnostics& warnings) {
    return completed(TreeReader(std::move(text), origin, readerOfStored({})).read(nullptr), warnings);
}

Result<std::shared_ptr<const TreeSource>> parseStoredTree(std::string text, const std::string& origin,
                                                          std::span<const IncludedFile> included,
                                                          const std::string& main) {
    Diagnostics toldWhenItRan;
    TreeReader reader(std::move(text), origin, readerOfStored(included), {main});
    reader.takeFirstTreeByDefault();
    return completed(std::move(reader).read(nullptr), toldWhenItRan);
}

std::string storedMainOf(const TreeSource& source) {
    return source.main == 0 ? "" : source.trees[source.main].id;
}

Result<std::shared_ptr<const TreeSource>> loadTreeXml(const Path& path, Diagnostics& warnings,
                                                      const TreeChoices& choices) {
    RETURN_IF_FAILED(requireKind(path, FileKind::Tree));
    auto text = readText(path, largestTreeFile);
    RETURN_IF_FAILED(text);
    return completed(TreeReader(std::move(*text), toUtf8(path), readFromDisk, choices).read(nullptr), warnings);
}

} // namespace botscope
