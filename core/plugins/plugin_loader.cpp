#include "core/plugins/plugin_loader.h"

#include "core/behavior/node_types.h"
#include "core/plugins/plugin_call.h"
#include "core/run/catalog.h"

#include <algorithm>
#include <cctype>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace botscope {

namespace {

constexpr std::size_t mostPorts = 64;
constexpr std::size_t mostNotes = 200;
constexpr std::size_t mostCells = 64;

using Entry = const plugin::PluginRecord* (*)();

struct Library {
    std::shared_ptr<void> handle;
    /// Null if the library lacks the symbol.
    Entry entry = nullptr;
};

#ifdef _WIN32
Result<Library> openLibrary(const Path& file) {
    const HMODULE handle = LoadLibraryW(file.c_str());
    if (handle == nullptr) {
        const auto cause = static_cast<int>(GetLastError());
        return fail(Message::tr("it cannot be loaded: %1").arg(std::system_category().message(cause)));
    }
    void* symbol = reinterpret_cast<void*>(GetProcAddress(handle, "botscopePlugin"));
    return Library{std::shared_ptr<void>(handle, FreeLibrary), reinterpret_cast<Entry>(symbol)};
}
#else
Result<Library> openLibrary(const Path& file) {
    // All its symbols are looked up now, so that one that is missing is no crash in the middle of a run.
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) {
        std::string_view cause = dlerror();
        if (const std::string prefix = file.native() + ": "; cause.starts_with(prefix)) {
            cause.remove_prefix(prefix.size());
        }
        return fail(Message::tr("it cannot be loaded: %1").arg(cause));
    }
    return Library{std::shared_ptr<void>(handle, dlclose), reinterpret_cast<Entry>(dlsym(handle, "botscopePlugin"))};
}
#endif

std::string textOf(const char* letters) {
    return letters != nullptr ? letters : "";
}

bool isName(const std::string& word) {
    return !word.empty() && std::isalpha(static_cast<unsigned char>(word.front())) != 0 &&
           std::ranges::all_of(word, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; });
}

/// A plugin's leaf may have the name of an extension, and then wins over it.
bool isTaken(const std::string& name, const PluginLeaves& loaded) {
    const auto hasIt = [&](const GameType* game) {
        return std::ranges::any_of(game->vocabulary().leaves,
                                   [&](const LeafType& leaf) { return leaf.name == name && !leaf.isExtension; });
    };
    const BuiltIn* builtIn = findBuiltIn(name);
    return (builtIn != nullptr && !isAddedToLibrary(builtIn->type)) || std::ranges::any_of(games(), hasIt) ||
           std::ranges::count(loaded, name, &LeafType::name) > 0;
}

Result<LeafType> leafTypeOf(const plugin::LeafRecord& record, const std::string& plugin,
                            const std::shared_ptr<void>& library) {
    LeafType leaf{.name = textOf(record.name),
                  .kind = record.kind == plugin::Kind::Condition ? LeafType::Kind::Condition : LeafType::Kind::Action,
                  .description = Message::verbatim(textOf(record.description)),
                  .cells = static_cast<int>(record.stateSize),
                  .tick = tickPluginLeaf,
                  .plugin = plugin,
                  .code = std::make_shared<const PluginCode>(record.tick, library),
                  .remembers = true};
    if (!isName(leaf.name) || record.tick == nullptr) {
        return fail(Message::tr("the leaf \"%1\" needs a function, and a name of letters and digits").arg(leaf.name));
    }
    if (record.portCount > mostPorts || record.noteCount > mostNotes || record.stateSize > mostCells) {
        return fail(Message::tr("the leaf %1 may have %2 ports, %3 notes and %4 numbers of state at most")
                        .arg(leaf.name)
                        .arg(mostPorts)
                        .arg(mostNotes)
                        .arg(mostCells));
    }
    for (const plugin::Port& port : std::span(record.ports, record.portCount)) {
        const std::string name = textOf(port.name);
        if (!isName(name) || name == "name" || name == "ID" || port.type > plugin::Type::Text ||
            std::ranges::count(leaf.ports, name, &Port::name) > 0) {
            return fail(Message::tr("the leaf %1 cannot have this port: \"%2\"").arg(leaf.name).arg(name));
        }
        leaf.ports.push_back({name,
                              static_cast<ValueType>(port.type),
                              Message::verbatim(textOf(port.description)),
                              port.fallback != nullptr ? std::optional<std::string>(port.fallback) : std::nullopt,
                              {},
                              port.isOutput ? Access::Write : Access::Read});
    }
    for (const char* note : std::span(record.notes, record.noteCount)) {
        leaf.notes.emplace_back(Message::fromPattern(textOf(note)));
    }
    std::ranges::move(pluginFaults(), std::back_inserter(leaf.notes));
    return leaf;
}

Result<PluginLeaves> addLeaves(const Path& file, PluginLeaves loaded) {
    std::error_code ignored;
    // A bare name would be looked for among the system's libraries.
    const auto library = openLibrary(std::filesystem::absolute(file, ignored));
    RETURN_IF_FAILED(library);
    const plugin::PluginRecord* record = library->entry != nullptr ? library->entry() : nullptr;
    if (record == nullptr) {
        return fail(
            Message::tr("it is no Botscope plugin: it lacks the symbol botscopePlugin, which BOTSCOPE_PLUGIN defines"));
    }
    if (record->version < 1 || record->version > plugin::interfaceVersion) {
        return fail(Message::tr("it was built for version %1 of the plugin interface, and this program has version %2")
                        .arg(record->version)
                        .arg(plugin::interfaceVersion));
    }
    const std::string name = textOf(record->name).empty() ? toUtf8(file.stem()) : record->name;
    for (const plugin::LeafRecord& one : std::span(record->leaves, record->leafCount)) {
        auto leaf = leafTypeOf(one, name, library->handle);
        RETURN_IF_FAILED(leaf);
        if (isTaken(leaf->name, loaded)) {
            return fail(Message::tr("there is a node called %1 already").arg(leaf->name));
        }
        loaded.push_back(std::make_shared<const LeafType>(std::move(*leaf)));
    }
    return loaded;
}

} // namespace

Result<PluginLeaves> loadPlugin(const Path& file, PluginLeaves loaded) {
    return inFile(addLeaves(file, std::move(loaded)), toUtf8(file));
}

Result<PluginLeaves> loadPlugins(std::span<const std::string> files) {
    PluginLeaves leaves;
    for (const std::string& file : files) {
        auto more = loadPlugin(pathFromUtf8(file), std::move(leaves));
        RETURN_IF_FAILED(more);
        leaves = std::move(*more);
    }
    return leaves;
}

} // namespace botscope
