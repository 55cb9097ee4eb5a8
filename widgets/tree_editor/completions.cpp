#include "widgets/tree_editor/completions.h"

#include "core/tree_xml/tree_spelling.h"
#include "widgets/common/qt_text.h"
#include "widgets/tree_editor/node_form.h"

#include <set>

namespace botscope {
namespace {

using Words = QList<ValueField::Completion>;

/// The states of the machine that the selected Transition belongs to.
Words stateNames(const TreeEditing& editing) {
    NodePath machine = editing.selection().path;
    while (!machine.empty() && writtenTypeOf(editing.text()[machine]) != "StateMachine") {
        machine.pop_back();
    }
    Words words;
    for (const MarkupElement& child : editing.text()[machine].children) {
        if (writtenTypeOf(child) == "State") {
            words.append({toQtExactly(child.valueOf("name")), NodeForm::tr("A state")});
        }
    }
    return words;
}

/// What a tree can read, but not write.
Words readOnlyNames(const TreeEditing& editing) {
    Words words;
    const TreeSource& source = *editing.draft().reading.source;
    const NodeModel* main = source.trees.empty() ? nullptr : source.model(source.trees[source.main].id);
    for (const PortModel& port : main != nullptr ? std::span(main->ports) : std::span<const PortModel>()) {
        if (port.direction == PortDirection::Input && port.fallback) {
            words.append(
                {toQtExactly(port.name), NodeForm::tr("Parameter: %1")
                                             .arg(toQt(port.description.empty() ? *port.fallback : port.description))});
        }
    }
    if (editing.game() == nullptr) {
        return words;
    }
    for (const auto* senses : {&editing.vocabulary()->senses, &editing.vocabulary()->optionalSenses}) {
        for (const Sense& sense : *senses) {
            words.append({toQt(sense.name), toQt(sense.description)});
        }
    }
    words.append({toQt(timeKey), NodeForm::tr("Seconds since the start of the run.")});
    for (const RuleSpec& rule : editing.game()->rules) {
        words.append({toQt(rule.name), NodeForm::tr("Rule: %1").arg(toQt(rule.description))});
    }
    return words;
}

/// The functions, and in a Choose what it knows of its candidates.
Words scriptWords(const TreeEditing& editing) {
    Words words;
    const std::string among = editing.selected().valueOf("among");
    for (const Fact& fact :
         editing.game() != nullptr ? std::span(editing.vocabulary()->facts) : std::span<const Fact>()) {
        if (std::ranges::count(fact.kinds, among) > 0) {
            words.append({toQt("it." + fact.name), toQt(fact.description)});
        }
    }
    for (const Signature& signature : signatures()) {
        const std::string start = std::string(signature.name) + (signature.takes.empty() ? "()" : "(");
        words.append({toQt(start), toQt(Message::tr("%1: %2").arg(signature.call).arg(signature.description))});
    }
    return words;
}

} // namespace

Words completionsFor(const TreeEditing& editing, const PortEntry& port) {
    if (port.name == "to" && writtenTypeOf(editing.selected()) == "Transition") {
        return stateNames(editing);
    }
    const bool bare = port.isScript || port.namesKey ||
                      (editing.selected().tag == "SubTree" && editing.draft().reading.source->format == 3);
    Words words;
    std::set<QString> keys;
    const auto addKey = [&](const QString& key, const QString& meaning) {
        if (keys.insert(key).second) {
            words.append({bare ? key : u'{' + key + u'}', meaning});
        }
    };
    for (const std::string& choice : port.choices) {
        words.append({toQtExactly(choice)});
    }
    for (const ValueField::Completion& name : readOnlyNames(editing)) {
        addKey(name.word, name.meaning);
    }
    if (port.direction != PortDirection::Input && editing.game() != nullptr) {
        words.clear(); // They cannot be written.
    }
    for (const std::string& key : editing.catalog().keys()) {
        addKey(toQtExactly(key), NodeForm::tr("A key of this file"));
    }
    return port.isScript ? words + scriptWords(editing) : words;
}

} // namespace botscope
