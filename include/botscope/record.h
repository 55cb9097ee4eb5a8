// Records a game's AI for Botscope: to a file, to a running Botscope, or in memory until something goes wrong.
// docs/writer-c.md has the guide. It is C99, suits C++, and links nothing.
//
//     #define BOTSCOPE_IMPLEMENTATION // In one file of the program.
//     #include <botscope/record.h>
//
//     botscope_log* scope = botscope_open(NULL);
//     botscope_agent(scope, id, x, y, heading); // For each agent, in each frame.
//     botscope_frame(scope, seconds);           // At the end of each frame.
//
// A log that is NULL is switched off, and BOTSCOPE_DISABLE compiles every call away. Only one thread at a time may use
// a log. Every text is UTF-8 and is copied.
#ifndef BOTSCOPE_RECORD_H
#define BOTSCOPE_RECORD_H

// C has none of what these checks ask for, and its names are snake_case.
// NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming)

#ifdef __cplusplus
#define BOTSCOPE_NULL nullptr
extern "C" {
#else
#define BOTSCOPE_NULL ((void*)0)
#endif

/// Where Botscope listens unless it is told otherwise.
#define BOTSCOPE_LOCAL "127.0.0.1:7788"

typedef struct botscope_log botscope_log;

/// Set it to zero, and then fill in what you need.
typedef struct botscope_options {
    /// The path of a log to write.
    const char* file;
    /// "HOST:PORT", with a numeric IPv4 host or localhost. BOTSCOPE_LOCAL if there is no file and no keep_seconds.
    const char* address;
    /// A JSON object, whose members are added to the log's header.
    const char* header;
    /// How much of the game's time to keep in memory for botscope_save.
    double keep_seconds;
    /// Not 0: Botscope may pause and step the game, and set the numbers that it offers.
    int control;
    /// Not 0: the game waits for the disk rather than drop ticks. It never waits for a slow viewer.
    int lossless;
} botscope_options;

typedef enum botscope_status {
    BOTSCOPE_RUNNING,
    BOTSCOPE_SUCCESS,
    BOTSCOPE_FAILURE,
    BOTSCOPE_SKIPPED,
    BOTSCOPE_HALTED
} botscope_status;

/// The shapes of botscope_draw, with the numbers that each takes.
typedef enum botscope_form {
    BOTSCOPE_POINT,  ///< x, y
    BOTSCOPE_CIRCLE, ///< x, y, radius
    BOTSCOPE_CONE,   ///< x, y, radius, heading, width in degrees
    BOTSCOPE_BOX,    ///< left, top, right, bottom
    BOTSCOPE_LINE,   ///< x, y of each point
    BOTSCOPE_ARROW,  ///< x, y of the tail and of the head
    BOTSCOPE_POLYGON ///< x, y of each corner
} botscope_form;

// ---- Not for games to use: what the calls below are made of ----

/// What a record is about. Those up to BOTSCOPE_IN_EVENTS are the parts of a line, in the order of their writing.
enum {
    BOTSCOPE_IN_LINE,
    BOTSCOPE_IN_VALUES,
    BOTSCOPE_IN_OFFERS,
    BOTSCOPE_IN_TOTALS,
    BOTSCOPE_IN_TREES,
    BOTSCOPE_IN_NODES,
    BOTSCOPE_IN_CHOICES,
    BOTSCOPE_IN_DRAW,
    BOTSCOPE_IN_EVENTS,
    BOTSCOPE_DO_AGENT,
    BOTSCOPE_DO_THING,
    BOTSCOPE_DO_GONE,
    BOTSCOPE_DO_JSON
};

/// How a record is written. A node has its botscope_status here, and a shape its botscope_form.
enum {
    BOTSCOPE_AS_NUMBER = BOTSCOPE_POLYGON + 1,
    BOTSCOPE_AS_POINT,
    BOTSCOPE_AS_TEXT,
    BOTSCOPE_AS_JSON,
    BOTSCOPE_AS_TIMED_JSON,
    BOTSCOPE_AS_STATE,
    BOTSCOPE_AS_TREE,
    BOTSCOPE_AS_CHOICE,
    BOTSCOPE_AS_OPTION,
    BOTSCOPE_AS_PART,
    BOTSCOPE_AS_CHOSEN,
    BOTSCOPE_AS_SETTING
};

#ifdef BOTSCOPE_DISABLE
// The call is never made, but its arguments count as used.
#define BOTSCOPE_IF_ON(log, call) ((void)sizeof((log) ? ((call), 1) : 0))
#else
#define BOTSCOPE_IF_ON(log, call) ((log) ? (call) : (void)0)
#endif

botscope_log* botscope_impl_open(const botscope_options* options);
void botscope_impl_close(botscope_log* log);
void botscope_impl_frame(botscope_log* log, double seconds);
void botscope_impl_save(botscope_log* log, const char* path);
void botscope_impl_select(botscope_log* log, int section, long long id);
void botscope_impl_pose(botscope_log* log, double x, double y, const double* heading);
void botscope_impl_offer(botscope_log* log, const char* name, double* value);
void botscope_impl_number(botscope_log* log, int section, unsigned style, const char* name, double value);
void botscope_impl_node(botscope_log* log, const char* name, botscope_status status);
void botscope_impl_record(botscope_log* log, int section, unsigned style, const char* name, const char* text,
                          const char* note, const double* numbers, int count);

static inline void botscope_impl_texts(botscope_log* log, int section, unsigned style, const char* name,
                                       const char* text, const char* note) {
    BOTSCOPE_IF_ON(log, botscope_impl_record(log, section, style, name, text, note, BOTSCOPE_NULL, 0));
}

static inline int botscope_impl_compare(double value, const char* op, double limit) {
    const int or_equal = op[0] != '\0' && op[1] == '=';
    switch (op[0]) {
    case '<':
        return or_equal ? value <= limit : value < limit;
    case '>':
        return or_equal ? value >= limit : value > limit;
    case '=':
        return value == limit;
    case '!':
        return value != limit;
    default:
        return 0;
    }
}

// ---- The log ----

/// `options` may be NULL. Gives NULL, after one line on stderr, if they cannot be used. Nobody needs to be listening.
static inline botscope_log* botscope_open(const botscope_options* options) {
#ifdef BOTSCOPE_DISABLE
    (void)options;
    return BOTSCOPE_NULL;
#else
    return botscope_impl_open(options);
#endif
}

/// Writes what is left, and frees the log. It waits a second at most for a viewer.
static inline void botscope_close(botscope_log* log) {
    BOTSCOPE_IF_ON(log, botscope_impl_close(log));
}

/// Ends a tick, at the game's own time. With `control`, this is where a paused game waits.
static inline void botscope_frame(botscope_log* log, double seconds) {
    BOTSCOPE_IF_ON(log, botscope_impl_frame(log, seconds));
}

/// Has the ticks that `keep_seconds` kept written as a whole log. It returns before the file is there.
static inline void botscope_save(botscope_log* log, const char* path) {
    BOTSCOPE_IF_ON(log, botscope_impl_save(log, path));
}

// ---- Who is there ----

/// Makes an agent the current one, which the calls that follow in this frame are about.
static inline void botscope_select(botscope_log* log, long long id) {
    BOTSCOPE_IF_ON(log, botscope_impl_select(log, BOTSCOPE_DO_AGENT, id));
}

/// Selects an agent and gives its place. The heading is in degrees, or NAN for none.
static inline void botscope_agent(botscope_log* log, long long id, double x, double y, double heading) {
    BOTSCOPE_IF_ON(log, (botscope_impl_select(log, BOTSCOPE_DO_AGENT, id), botscope_impl_pose(log, x, y, &heading)));
}

/// Gives the "name", the "kind" or the "team" of the current agent or thing.
static inline void botscope_label(botscope_log* log, const char* key, const char* text) {
    botscope_impl_texts(log, BOTSCOPE_IN_LINE, BOTSCOPE_AS_TEXT, key, text, "");
}

/// Places something that does not think, and makes it current. Its ids are apart from the agents'.
static inline void botscope_thing(botscope_log* log, long long id, const char* kind, double x, double y) {
    BOTSCOPE_IF_ON(log, (botscope_impl_select(log, BOTSCOPE_DO_THING, id), botscope_impl_pose(log, x, y, BOTSCOPE_NULL),
                         kind ? botscope_label(log, "kind", kind) : (void)0));
}

/// The current agent or thing has left. Until then it stays, whether or not a frame names it.
static inline void botscope_gone(botscope_log* log) {
    botscope_impl_texts(log, BOTSCOPE_DO_GONE, 0, "", "", "");
}

// ---- What the current agent thinks ----

/// A number on its blackboard.
static inline void botscope_value(botscope_log* log, const char* name, double value) {
    BOTSCOPE_IF_ON(log, botscope_impl_number(log, BOTSCOPE_IN_VALUES, BOTSCOPE_AS_NUMBER, name, value));
}

/// A text on its blackboard.
static inline void botscope_text(botscope_log* log, const char* name, const char* text) {
    botscope_impl_texts(log, BOTSCOPE_IN_VALUES, BOTSCOPE_AS_TEXT, name, text, "");
}

/// Its behavior tree. The definition is XML or nested JSON, or NULL if that name has been given one.
static inline void botscope_tree(botscope_log* log, const char* name, const char* definition) {
    if (definition) {
        botscope_impl_texts(log, BOTSCOPE_IN_TREES, BOTSCOPE_AS_TREE, name, definition, "");
    }
    botscope_label(log, "tree", name);
}

/// A node has returned. A name of digits is the node's number. The reason may be NULL.
static inline void botscope_node(botscope_log* log, const char* name, botscope_status status, const char* reason) {
    if (reason) {
        botscope_impl_texts(log, BOTSCOPE_IN_NODES, status, name, reason, "");
    } else {
        BOTSCOPE_IF_ON(log, botscope_impl_node(log, name, status));
    }
}

/// Compares `value` with `limit` by "<", "<=", ">", ">=", "==" or "!=", and records that as a node's result. It gives
/// the answer also when the log is off or disabled, so it can be the game's own condition.
static inline int botscope_test(botscope_log* log, const char* node, const char* name, double value, const char* op,
                                double limit) {
    const int passed = botscope_impl_compare(value, op, limit);
    const botscope_status status = passed ? BOTSCOPE_SUCCESS : BOTSCOPE_FAILURE;
    const double numbers[] = {value, limit};
    BOTSCOPE_IF_ON(log, botscope_impl_record(log, BOTSCOPE_IN_NODES, status, node, name, op, numbers, 2));
    return passed;
}

/// The state of its state machine. `because` may be NULL.
static inline void botscope_state(botscope_log* log, const char* name, const char* because) {
    botscope_impl_texts(log, BOTSCOPE_IN_LINE, BOTSCOPE_AS_STATE, "state", name, because);
}

/// Begins a choice among scored options. It stands until the next one of its name.
static inline void botscope_choice(botscope_log* log, const char* name) {
    botscope_impl_texts(log, BOTSCOPE_IN_CHOICES, BOTSCOPE_AS_CHOICE, name, "", "");
}

/// Adds an option to that choice. An `x` of NAN means no place, and a score of NAN no score. `rejected` says why it
/// cannot be taken, or is NULL.
static inline void botscope_option(botscope_log* log, const char* name, double x, double y, double score,
                                   const char* rejected) {
    const double numbers[] = {x, y, score};
    BOTSCOPE_IF_ON(log,
                   botscope_impl_record(log, BOTSCOPE_IN_CHOICES, BOTSCOPE_AS_OPTION, name, rejected, "", numbers, 3));
}

/// One term of the score of the option that was added last.
static inline void botscope_part(botscope_log* log, const char* name, double value) {
    BOTSCOPE_IF_ON(log, botscope_impl_number(log, BOTSCOPE_IN_CHOICES, BOTSCOPE_AS_PART, name, value));
}

/// The option that was added last is the one taken. Without this, it is the highest that is not rejected.
static inline void botscope_chosen(botscope_log* log) {
    botscope_impl_texts(log, BOTSCOPE_IN_CHOICES, BOTSCOPE_AS_CHOSEN, "", "", "");
}

/// A shape, which stays until the agent draws in that layer in a later frame. A count of 0 empties the layer. `color`
/// is such as "red" or "#3366cc", or NULL.
static inline void botscope_draw(botscope_log* log, const char* layer, botscope_form form, const double* numbers,
                                 int count, const char* color) {
    BOTSCOPE_IF_ON(log, botscope_impl_record(log, BOTSCOPE_IN_DRAW, form, layer, "", color, numbers, count));
}

/// A text in the world, which stays as a shape does.
static inline void botscope_draw_text(botscope_log* log, const char* layer, const char* text, double x, double y,
                                      const char* color) {
    const double at[] = {x, y};
    BOTSCOPE_IF_ON(log, botscope_impl_record(log, BOTSCOPE_IN_DRAW, BOTSCOPE_AS_TEXT, layer, text, color, at, 2));
}

// ---- The rest ----

/// Something has happened to the current agent, or in the game if there is none.
static inline void botscope_event(botscope_log* log, const char* name) {
    botscope_impl_texts(log, BOTSCOPE_IN_EVENTS, BOTSCOPE_AS_TEXT, "", name, "");
}

/// A number of the whole game, such as its score.
static inline void botscope_total(botscope_log* log, const char* name, double value) {
    BOTSCOPE_IF_ON(log, botscope_impl_number(log, BOTSCOPE_IN_TOTALS, BOTSCOPE_AS_NUMBER, name, value));
}

/// Lets the user change a number of the current agent, or of the game if there is none. Call it in each frame: it
/// writes `*value` once for each change, and does not keep the pointer.
static inline void botscope_offer(botscope_log* log, const char* name, double* value) {
    BOTSCOPE_IF_ON(log, botscope_impl_offer(log, name, value));
}

/// Any other key of docs/log-format.md, with its value as JSON. Lists and objects that other calls add to are merged.
static inline void botscope_json(botscope_log* log, const char* key, const char* json) {
    botscope_impl_texts(log, BOTSCOPE_DO_JSON, BOTSCOPE_AS_JSON, key, json, "");
}

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming)

#endif // BOTSCOPE_RECORD_H

#if defined(BOTSCOPE_IMPLEMENTATION) && !defined(BOTSCOPE_IMPLEMENTED)
#define BOTSCOPE_IMPLEMENTED

#include <stddef.h>

#ifndef BOTSCOPE_DISABLE

// The game's thread appends binary records to a frame, and botscope_frame copies that into a batch. The writer's thread
// takes the batch, applies each tick to its copy of the world, and writes either what has changed or, for a reader that
// lacks the tick before, all that is there.
//
// Ticks that do not fit into the batch are applied to a small world of the batch's own. So they merge into one, which
// takes no more room however long the writer is held up, and nothing that lasts is lost.

// As above. Besides, only the one file that asks for these definitions gets them.
// NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming, misc-definitions-in-headers)

#include <assert.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#define BOTSCOPE_CAST(type, value) static_cast<type>(value)
#else
#define BOTSCOPE_CAST(type, value) ((type)(value))
#endif

enum {
    BOTSCOPE_FRAME_BYTES = 4 << 20,
    BOTSCOPE_BATCH_BYTES = 8 << 20,
    BOTSCOPE_VIEWER_BYTES = 4 << 20,
    BOTSCOPE_KEPT_BYTES = 256 << 20,
    BOTSCOPE_SEGMENT_BYTES = 4 << 20,
    BOTSCOPE_CHUNK_BYTES = 64 << 10, // Text is gathered up to this size, to save system calls.
    BOTSCOPE_COMMAND_BYTES = 1024,
    BOTSCOPE_SETTING_NAME_BYTES = 256,

    BOTSCOPE_MOST_ENTITIES = 1 << 18,
    BOTSCOPE_MOST_FACTS = 4096, // Of one entity.
    BOTSCOPE_MOST_NUMBERS = 65534,
    BOTSCOPE_MOST_SETTINGS = 64,
    BOTSCOPE_DEEPEST_JSON = 600,
    BOTSCOPE_BUCKETS = 8191,

    BOTSCOPE_FIRST_CONNECT_MS = 50,
    BOTSCOPE_RETRY_MS = 500,
    BOTSCOPE_SILENCE_MS = 2000,
    BOTSCOPE_CLOSE_MS = 750,
    BOTSCOPE_GOODBYE_MS = 250,
    BOTSCOPE_IDLE_MS = 20,
    BOTSCOPE_BUSY_MS = 2
};

// ---- The system: threads, a clock and a socket ----

typedef struct botscope_endpoint {
    unsigned char port[2]; // Both in the network's byte order.
    unsigned char host[4];
} botscope_endpoint;

enum { BOTSCOPE_READABLE = 1, BOTSCOPE_WRITABLE = 2, BOTSCOPE_BROKEN = 4 };

static void botscope_run_writer(botscope_log* log);

#ifdef _WIN32

#ifdef WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#undef WIN32_LEAN_AND_MEAN
#endif

typedef struct botscope_thread {
    HANDLE handle;
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
} botscope_thread;

static DWORD WINAPI botscope_thread_main(void* log) {
    botscope_run_writer(BOTSCOPE_CAST(botscope_log*, log));
    return 0;
}

static void botscope_thread_init(botscope_thread* thread) {
    InitializeSRWLock(&thread->lock);
    InitializeConditionVariable(&thread->changed);
}

static int botscope_thread_start(botscope_thread* thread, botscope_log* log) {
    thread->handle = CreateThread(NULL, 0, botscope_thread_main, log, 0, NULL);
    return thread->handle != NULL;
}

static void botscope_thread_join(botscope_thread* thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

static void botscope_thread_free(botscope_thread* thread) {
    (void)thread; // Windows' slim locks hold no resources.
}

static void botscope_lock(botscope_thread* thread) {
    AcquireSRWLockExclusive(&thread->lock);
}

static void botscope_unlock(botscope_thread* thread) {
    ReleaseSRWLockExclusive(&thread->lock);
}

static void botscope_notify(botscope_thread* thread) {
    WakeAllConditionVariable(&thread->changed);
}

static void botscope_wait(botscope_thread* thread, int ms) {
    SleepConditionVariableSRW(&thread->changed, &thread->lock, BOTSCOPE_CAST(DWORD, ms), 0);
}

static long long botscope_now_ms(void) {
    return BOTSCOPE_CAST(long long, GetTickCount64());
}

// Winsock is declared here, since its two headers clash with each other and the game may have included either.
enum {
    BOTSCOPE_WSA_VERSION = 0x0202,
    BOTSCOPE_WSA_DATA_WORDS = 64,
    BOTSCOPE_WSA_INET = 2,
    BOTSCOPE_WSA_STREAM = 1,
    BOTSCOPE_WSA_TCP = 6,
    BOTSCOPE_WSA_NODELAY = 1,
    BOTSCOPE_WSA_NO_INHERIT = 0x80,
    BOTSCOPE_WSA_SHUT_SEND = 1,
    BOTSCOPE_WSA_WOULD_BLOCK = 10035,
    BOTSCOPE_WSA_POLL_READ = 0x100,
    BOTSCOPE_WSA_POLL_WRITE = 0x10,
    BOTSCOPE_WSA_POLL_BROKEN = 0x7
};

typedef struct botscope_wsa_address {
    unsigned short family;
    botscope_endpoint endpoint;
    char zero[8];
} botscope_wsa_address;

typedef struct botscope_wsa_poll {
    INT_PTR handle;
    short events;
    short results;
} botscope_wsa_poll;

typedef struct botscope_socket {
    INT_PTR handle;
    HMODULE library;
    int(WINAPI* startup)(WORD, void*);
    int(WINAPI* cleanup)(void);
    int(WINAPI* last_error)(void);
    INT_PTR(WINAPI* create)(int, int, int, void*, unsigned, DWORD);
    int(WINAPI* set_mode)(INT_PTR, unsigned long, unsigned long*);
    int(WINAPI* set_option)(INT_PTR, int, int, const void*, int);
    int(WINAPI* connect)(INT_PTR, const botscope_wsa_address*, int);
    int(WINAPI* own_address)(INT_PTR, botscope_wsa_address*, int*);
    int(WINAPI* poll)(botscope_wsa_poll*, ULONG, int);
    int(WINAPI* send)(INT_PTR, const char*, int, int);
    int(WINAPI* receive)(INT_PTR, char*, int, int);
    int(WINAPI* shutdown)(INT_PTR, int);
    int(WINAPI* close)(INT_PTR);
} botscope_socket;

static int botscope_find_function(HMODULE library, const char* name, void* pointer) {
    const FARPROC function = GetProcAddress(library, name);
    memcpy(pointer, &function, sizeof function);
    return function != NULL;
}

static int botscope_socket_init(botscope_socket* tcp) {
    long long data[BOTSCOPE_WSA_DATA_WORDS];
    const HMODULE library = LoadLibraryExW(L"ws2_32.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (!library) {
        return 0;
    }
    const int found = botscope_find_function(library, "WSAStartup", &tcp->startup) &&
                      botscope_find_function(library, "WSACleanup", &tcp->cleanup) &&
                      botscope_find_function(library, "WSAGetLastError", &tcp->last_error) &&
                      botscope_find_function(library, "WSASocketW", &tcp->create) &&
                      botscope_find_function(library, "ioctlsocket", &tcp->set_mode) &&
                      botscope_find_function(library, "setsockopt", &tcp->set_option) &&
                      botscope_find_function(library, "connect", &tcp->connect) &&
                      botscope_find_function(library, "getsockname", &tcp->own_address) &&
                      botscope_find_function(library, "WSAPoll", &tcp->poll) &&
                      botscope_find_function(library, "send", &tcp->send) &&
                      botscope_find_function(library, "recv", &tcp->receive) &&
                      botscope_find_function(library, "shutdown", &tcp->shutdown) &&
                      botscope_find_function(library, "closesocket", &tcp->close);
    if (!found || tcp->startup(BOTSCOPE_WSA_VERSION, data) != 0) {
        FreeLibrary(library);
        return 0;
    }
    tcp->library = library;
    return 1;
}

static void botscope_socket_free(botscope_socket* tcp) {
    if (tcp->library) {
        tcp->cleanup();
        FreeLibrary(tcp->library);
    }
}

static void botscope_socket_close(botscope_socket* tcp) {
    tcp->close(tcp->handle);
}

/// Begins to connect, and gives 0 if that has failed at once.
static int botscope_socket_connect(botscope_socket* tcp, botscope_endpoint endpoint) {
    const unsigned long non_blocking_mode = 0x8004667EUL;
    unsigned long on = 1;
    botscope_wsa_address address = {BOTSCOPE_WSA_INET, endpoint, {0}};
    int size = sizeof address;
    tcp->handle = tcp->create(BOTSCOPE_WSA_INET, BOTSCOPE_WSA_STREAM, 0, NULL, 0, BOTSCOPE_WSA_NO_INHERIT);
    if (tcp->handle == -1) {
        return 0;
    }
    tcp->set_option(tcp->handle, BOTSCOPE_WSA_TCP, BOTSCOPE_WSA_NODELAY, &on, sizeof on);
    const int begun = tcp->set_mode(tcp->handle, non_blocking_mode, &on) == 0 &&
                      (tcp->connect(tcp->handle, &address, size) == 0 || tcp->last_error() == BOTSCOPE_WSA_WOULD_BLOCK);
    // While nobody listens, the system may pick that very port for this end, which then connects to itself.
    const int to_itself = begun && tcp->own_address(tcp->handle, &address, &size) == 0 &&
                          memcmp(address.endpoint.port, endpoint.port, sizeof endpoint.port) == 0;
    if (!begun || to_itself) {
        botscope_socket_close(tcp);
        return 0;
    }
    return 1;
}

static int botscope_socket_wait(botscope_socket* tcp, int wanted, int ms) {
    const int events = (wanted & BOTSCOPE_READABLE ? BOTSCOPE_WSA_POLL_READ : 0) |
                       (wanted & BOTSCOPE_WRITABLE ? BOTSCOPE_WSA_POLL_WRITE : 0);
    botscope_wsa_poll entry = {tcp->handle, BOTSCOPE_CAST(short, events), 0};
    if (tcp->poll(&entry, 1, ms) <= 0) {
        return 0;
    }
    return entry.results & BOTSCOPE_WSA_POLL_BROKEN ? BOTSCOPE_BROKEN : wanted;
}

/// Both give the number of bytes, which is 0 if they would have to wait, or -1 if the connection has ended.
static long botscope_socket_send(botscope_socket* tcp, const char* bytes, size_t size) {
    // Winsock takes all of a call or nothing, and would take any amount.
    const int most = BOTSCOPE_CHUNK_BYTES;
    const int sent = tcp->send(tcp->handle, bytes, size < BOTSCOPE_CHUNK_BYTES ? BOTSCOPE_CAST(int, size) : most, 0);
    return sent < 0 && tcp->last_error() == BOTSCOPE_WSA_WOULD_BLOCK ? 0 : sent;
}

static long botscope_socket_receive(botscope_socket* tcp, char* bytes, size_t size) {
    const int received = tcp->receive(tcp->handle, bytes, BOTSCOPE_CAST(int, size), 0);
    if (received < 0 && tcp->last_error() == BOTSCOPE_WSA_WOULD_BLOCK) {
        return 0;
    }
    return received > 0 ? received : -1;
}

static void botscope_socket_finish(botscope_socket* tcp) {
    tcp->shutdown(tcp->handle, BOTSCOPE_WSA_SHUT_SEND);
}

#else

// Only what these headers declare without any feature macro is used, since it may be too late to define one.
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pthread.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/times.h>
#include <unistd.h>

typedef struct botscope_thread {
    pthread_t handle;
    pthread_mutex_t lock;
    pthread_cond_t changed;
} botscope_thread;

static void* botscope_thread_main(void* log) {
    botscope_run_writer(BOTSCOPE_CAST(botscope_log*, log));
    return NULL;
}

static void botscope_thread_init(botscope_thread* thread) {
    pthread_mutex_init(&thread->lock, NULL);
    pthread_cond_init(&thread->changed, NULL);
}

static int botscope_thread_start(botscope_thread* thread, botscope_log* log) {
    return pthread_create(&thread->handle, NULL, botscope_thread_main, log) == 0;
}

static void botscope_thread_join(botscope_thread* thread) {
    pthread_join(thread->handle, NULL);
}

static void botscope_thread_free(botscope_thread* thread) {
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->lock);
}

static void botscope_lock(botscope_thread* thread) {
    pthread_mutex_lock(&thread->lock);
}

static void botscope_unlock(botscope_thread* thread) {
    pthread_mutex_unlock(&thread->lock);
}

static void botscope_notify(botscope_thread* thread) {
    pthread_cond_broadcast(&thread->changed);
}

static void botscope_wait(botscope_thread* thread, int ms) {
    const long microseconds_per_second = 1000000;
    struct timeval now;
    struct timespec until;
    gettimeofday(&now, NULL);
    const long microseconds = now.tv_usec + ms * 1000L;
    until.tv_sec = now.tv_sec + microseconds / microseconds_per_second;
    until.tv_nsec = microseconds % microseconds_per_second * 1000;
    pthread_cond_timedwait(&thread->changed, &thread->lock, &until);
}

/// Coarse, but steady, and strict C99 hides clock_gettime.
static long long botscope_now_ms(void) {
    struct tms unused;
    return BOTSCOPE_CAST(long long, times(&unused)) * 1000 / sysconf(_SC_CLK_TCK);
}

typedef struct botscope_socket {
    int handle;
} botscope_socket;

static int botscope_socket_init(botscope_socket* tcp) {
    tcp->handle = -1;
    return 1;
}

static void botscope_socket_free(botscope_socket* tcp) {
    (void)tcp; // Only Windows has a library to unload.
}

static void botscope_socket_close(botscope_socket* tcp) {
    close(tcp->handle);
}

static int botscope_socket_create(botscope_socket* tcp) {
    const int on = 1;
#ifdef SOCK_CLOEXEC
    tcp->handle = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
#else
    tcp->handle = socket(AF_INET, SOCK_STREAM, 0);
#endif
    if (tcp->handle < 0) {
        return 0;
    }
    fcntl(tcp->handle, F_SETFD, FD_CLOEXEC);
    fcntl(tcp->handle, F_SETFL, O_NONBLOCK);
    setsockopt(tcp->handle, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
#ifdef SO_NOSIGPIPE
    setsockopt(tcp->handle, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    return 1;
}

/// Begins to connect, and gives 0 if that has failed at once.
static int botscope_socket_connect(botscope_socket* tcp, botscope_endpoint endpoint) {
    union {
        struct sockaddr any;
        struct sockaddr_in internet;
    } address;
    socklen_t size = sizeof address.internet;
    memset(&address, 0, sizeof address);
    address.internet.sin_family = AF_INET;
    memcpy(&address.internet.sin_port, endpoint.port, sizeof endpoint.port);
    memcpy(&address.internet.sin_addr, endpoint.host, sizeof endpoint.host);
    if (!botscope_socket_create(tcp)) {
        return 0;
    }
    const int begun = connect(tcp->handle, &address.any, size) == 0 || errno == EINPROGRESS;
    // While nobody listens, the system may pick that very port for this end, which then connects to itself.
    const int to_itself = begun && getsockname(tcp->handle, &address.any, &size) == 0 &&
                          memcmp(&address.internet.sin_port, endpoint.port, sizeof endpoint.port) == 0;
    if (!begun || to_itself) {
        // An orderly close would keep the port from Botscope for another minute.
        const struct linger at_once = {1, 0};
        setsockopt(tcp->handle, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
        botscope_socket_close(tcp);
        return 0;
    }
    return 1;
}

static int botscope_socket_wait(botscope_socket* tcp, int wanted, int ms) {
    const int events = (wanted & BOTSCOPE_READABLE ? POLLIN : 0) | (wanted & BOTSCOPE_WRITABLE ? POLLOUT : 0);
    struct pollfd entry = {tcp->handle, BOTSCOPE_CAST(short, events), 0};
    if (poll(&entry, 1, ms) <= 0) {
        return 0;
    }
    return entry.revents & (POLLERR | POLLHUP | POLLNVAL) ? BOTSCOPE_BROKEN : wanted;
}

static int botscope_would_block(void) {
    return errno == EAGAIN || errno == EINTR || errno == ENOBUFS;
}

/// Both give the number of bytes, which is 0 if they would have to wait, or -1 if the connection has ended.
static long botscope_socket_send(botscope_socket* tcp, const char* bytes, size_t size) {
#ifdef MSG_NOSIGNAL
    const long sent = send(tcp->handle, bytes, size, MSG_NOSIGNAL);
#else
    const long sent = send(tcp->handle, bytes, size, 0);
#endif
    return sent < 0 && botscope_would_block() ? 0 : sent;
}

static long botscope_socket_receive(botscope_socket* tcp, char* bytes, size_t size) {
    const long received = recv(tcp->handle, bytes, size, 0);
    if (received < 0 && botscope_would_block()) {
        return 0;
    }
    return received > 0 ? received : -1;
}

static void botscope_socket_finish(botscope_socket* tcp) {
    shutdown(tcp->handle, SHUT_WR);
}

#endif

/// Also true if the clock has wrapped round, as it does on a system of 32 bits.
static int botscope_has_passed(long long since_ms, int ms) {
    const long long elapsed = botscope_now_ms() - since_ms;
    return elapsed >= ms || elapsed < 0;
}

// ---- Buffers ----

typedef struct botscope_buffer {
    char* bytes;
    size_t size;
    size_t capacity;
    /// Memory ran out, so something is missing.
    int failed;
} botscope_buffer;

static int botscope_reserve(botscope_buffer* buffer, size_t capacity) {
    char* bytes = BOTSCOPE_CAST(char*, realloc(buffer->bytes, capacity));
    if (!bytes) {
        buffer->failed = 1;
        return 0;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return 1;
}

static inline void botscope_put_bytes(botscope_buffer* out, const void* bytes, size_t size) {
    if (size == 0 || (size > out->capacity - out->size && !botscope_reserve(out, out->capacity * 2 + size))) {
        return;
    }
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

static inline void botscope_put(botscope_buffer* out, const char* text) {
    botscope_put_bytes(out, text, strlen(text));
}

static inline void botscope_put_char(botscope_buffer* out, char character) {
    botscope_put_bytes(out, &character, 1);
}

static void botscope_clear(botscope_buffer* buffer) {
    buffer->size = 0;
    buffer->failed = 0;
}

// ---- Writing JSON ----

static const char botscope_digits[] = "0123456789";

/// Before each entry of a list or an object. It writes nothing before the first.
static void botscope_put_comma(botscope_buffer* out) {
    if (out->size > 0 && out->bytes[out->size - 1] != '[' && out->bytes[out->size - 1] != '{') {
        botscope_put_char(out, ',');
    }
}

static void botscope_put_integer(botscope_buffer* out, long long value) {
    char text[sizeof "-9223372036854775808"];
    size_t first = sizeof text;
    uint64_t rest = BOTSCOPE_CAST(uint64_t, value);
    if (value < 0) {
        botscope_put_char(out, '-');
        rest = 0 - rest;
    }
    do {
        --first;
        text[first] = botscope_digits[rest % 10];
        rest /= 10;
    } while (rest > 0);
    botscope_put_bytes(out, text + first, sizeof text - first);
}

/// The fewest decimals that tell `fraction` / 2^`bits` from its neighbours, by Steele and White's method. It counts in
/// halves of the last bit, which is how far the decimals may be off.
static void botscope_put_fraction(botscope_buffer* out, uint64_t fraction, int bits) {
    const uint64_t one = UINT64_C(2) << bits;
    uint64_t rest = fraction * 2;
    uint64_t margin = 1;
    char text[32] = ".";
    size_t size = 1;
    int done = 0;
    assert(one <= UINT64_MAX / 11 && rest < one);
    while (!done) {
        rest *= 10;
        margin *= 10;
        uint64_t digit = rest >> (bits + 1);
        rest &= one - 1;
        const int may_round_down = rest < margin;
        const int may_round_up = rest + margin > one;
        if (may_round_up && (!may_round_down || rest > one / 2)) {
            ++digit;
        }
        assert(digit < 10 && size < sizeof text);
        text[size] = botscope_digits[digit];
        ++size;
        done = may_round_down || may_round_up;
    }
    botscope_put_bytes(out, text, size);
}

/// For the very small and the very large. printf is slow, and writes the locale's decimal mark.
static void botscope_put_printed(botscope_buffer* out, double value) {
    char text[48];
    snprintf(text, sizeof text, "%.15g", value);
    if (strtod(text, NULL) != value) {
        snprintf(text, sizeof text, "%.17g", value);
    }
    const size_t whole = strspn(text, "-+e0123456789");
    botscope_put_bytes(out, text, whole);
    if (text[whole] != '\0') {
        botscope_put_char(out, '.');
        botscope_put(out, text + whole + strcspn(text + whole, botscope_digits));
    }
}

enum { BOTSCOPE_MANTISSA_BITS = 52, BOTSCOPE_EXPONENT_BIAS = 1023, BOTSCOPE_NOT_FINITE = 0x7FF };

/// A number without its sign. Its bits are looked at, since a game built with -ffast-math takes no number for NaN.
static uint64_t botscope_magnitude(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits & (UINT64_MAX >> 1);
}

static int botscope_is_nan(double value) {
    return botscope_magnitude(value) > BOTSCOPE_CAST(uint64_t, BOTSCOPE_NOT_FINITE) << BOTSCOPE_MANTISSA_BITS;
}

static void botscope_put_number(botscope_buffer* out, double value) {
    const int most_fraction_bits = 59; // More would overflow in botscope_put_fraction.
    const uint64_t leading_one = UINT64_C(1) << BOTSCOPE_MANTISSA_BITS;
    const uint64_t magnitude = botscope_magnitude(value);
    const uint64_t mantissa = leading_one | (magnitude & (leading_one - 1));
    const int exponent = BOTSCOPE_CAST(int, magnitude >> BOTSCOPE_MANTISSA_BITS);
    const int fraction_bits = BOTSCOPE_EXPONENT_BIAS + BOTSCOPE_MANTISSA_BITS - exponent;
    if (magnitude == 0) {
        botscope_put_char(out, '0');
    } else if (botscope_is_nan(value)) {
        botscope_put(out, "nan");
    } else if (exponent == BOTSCOPE_NOT_FINITE) {
        botscope_put(out, value < 0 ? "-inf" : "inf");
    } else if (fraction_bits < 0 || fraction_bits > most_fraction_bits) {
        botscope_put_printed(out, value);
    } else {
        const uint64_t fraction = mantissa & ((UINT64_C(1) << fraction_bits) - 1);
        if (value < 0) {
            botscope_put_char(out, '-');
        }
        botscope_put_integer(out, BOTSCOPE_CAST(long long, mantissa >> fraction_bits));
        if (fraction != 0) {
            botscope_put_fraction(out, fraction, fraction_bits);
        }
    }
}

static unsigned botscope_byte(char character) {
    return BOTSCOPE_CAST(unsigned char, character);
}

/// The length of the character of several bytes that begins here, or 0 if it is not well-formed UTF-8.
static size_t botscope_utf8_length(const char* text) {
    static const unsigned lowest_by_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned lead = botscope_byte(text[0]);
    if (lead < 0xC0 || lead > 0xF4) {
        return 0;
    }
    const size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    unsigned code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; ++i) {
        if ((botscope_byte(text[i]) & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (botscope_byte(text[i]) & 0x3F);
    }
    const int is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < lowest_by_length[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

/// Writes the character outside ASCII that begins here, and gives its end. One bad byte would spoil a whole line.
static const char* botscope_put_utf8(botscope_buffer* out, const char* text) {
    const size_t length = botscope_utf8_length(text);
    if (length == 0) {
        botscope_put(out, "\\ufffd");
        return text + 1;
    }
    botscope_put_bytes(out, text, length);
    return text + length;
}

/// The characters that have a short escape, and the letter of each.
static const char botscope_escaped[] = "\"\\\n\r\t\b\f";
static const char botscope_escapes[] = "\"\\nrtbf";

static void botscope_put_escape(botscope_buffer* out, char character) {
    const char* known = strchr(botscope_escaped, character);
    char text[sizeof "\\u0000"];
    if (known) {
        snprintf(text, sizeof text, "\\%c", botscope_escapes[known - botscope_escaped]);
    } else {
        snprintf(text, sizeof text, "\\u%04x", botscope_byte(character));
    }
    botscope_put(out, text);
}

/// The inside of a string.
static void botscope_put_escaped(botscope_buffer* out, const char* text) {
    while (*text != '\0') {
        const char* end = text;
        while (botscope_byte(*end) >= ' ' && botscope_byte(*end) < 0x80 && *end != '"' && *end != '\\') {
            ++end;
        }
        botscope_put_bytes(out, text, BOTSCOPE_CAST(size_t, end - text));
        text = end;
        if (botscope_byte(*text) >= 0x80) {
            text = botscope_put_utf8(out, text);
        } else if (*text != '\0') {
            botscope_put_escape(out, *text);
            ++text;
        }
    }
}

static void botscope_put_string(botscope_buffer* out, const char* text) {
    botscope_put_char(out, '"');
    botscope_put_escaped(out, text);
    botscope_put_char(out, '"');
}

static void botscope_put_key(botscope_buffer* out, const char* key) {
    botscope_put_comma(out);
    botscope_put_string(out, key);
    botscope_put_char(out, ':');
}

/// A member whose value is a text. It is left out if that is empty.
static void botscope_put_optional(botscope_buffer* out, const char* key, const char* text) {
    if (*text != '\0') {
        botscope_put_key(out, key);
        botscope_put_string(out, text);
    }
}

/// The game's own JSON, on one line.
static void botscope_put_json(botscope_buffer* out, const char* json, const char* end) {
    while (json < end) {
        if (botscope_byte(*json) >= 0x80) {
            json = botscope_put_utf8(out, json);
        } else {
            botscope_put_bytes(out, botscope_byte(*json) < ' ' ? " " : json, 1);
            ++json;
        }
    }
}

// ---- Reading JSON: the game's own, and Botscope's commands ----

static const char* botscope_skip_space(const char* json) {
    return json + strspn(json, " \t\r\n");
}

/// Each of these gives the end of what begins at `json`, or NULL if that is malformed.
static const char* botscope_skip_string(const char* json) {
    if (*json != '"') {
        return NULL;
    }
    for (++json; *json != '"'; ++json) {
        if (*json == '\\') {
            ++json;
            const int is_code = *json == 'u' && strspn(json + 1, "0123456789abcdefABCDEF") >= 4;
            if (!is_code && *json != '/' && !strchr(botscope_escapes, *json)) {
                return NULL;
            }
        }
        if (*json == '\0') {
            return NULL;
        }
    }
    return json + 1;
}

static const char* botscope_skip_word(const char* json) {
    static const char* const words[] = {"true", "false", "null", "inf", "nan", "Infinity", "NaN"};
    const char* word = *json == '-' ? json + 1 : json;
    if (*word >= '0' && *word <= '9') {
        return word + strspn(word, "0123456789.eE+-");
    }
    for (size_t i = 0; i < sizeof words / sizeof words[0]; ++i) {
        if (strncmp(word, words[i], strlen(words[i])) == 0) {
            return word + strlen(words[i]);
        }
    }
    return NULL;
}

/// From a member's key to its value.
static const char* botscope_skip_key(const char* json) {
    json = botscope_skip_string(json);
    if (!json) {
        return NULL;
    }
    json = botscope_skip_space(json);
    return *json == ':' ? botscope_skip_space(json + 1) : NULL;
}

static const char* botscope_skip_value(const char* json, int depth) {
    if (*json != '{' && *json != '[') {
        return *json == '"' ? botscope_skip_string(json) : botscope_skip_word(json);
    }
    const char closing = *json == '{' ? '}' : ']';
    json = botscope_skip_space(json + 1);
    if (*json == closing) {
        return json + 1;
    }
    while (depth < BOTSCOPE_DEEPEST_JSON) {
        const char* value = closing == '}' ? botscope_skip_key(json) : json;
        const char* end = value ? botscope_skip_value(value, depth + 1) : NULL;
        if (!end) {
            return NULL;
        }
        json = botscope_skip_space(end);
        if (*json != ',') {
            return *json == closing ? json + 1 : NULL;
        }
        json = botscope_skip_space(json + 1);
    }
    return NULL;
}

/// The start of the value, if the text is one JSON value and nothing else.
static const char* botscope_checked_json(const char* text) {
    const char* value = botscope_skip_space(text);
    const char* end = botscope_skip_value(value, 0);
    return end && *botscope_skip_space(end) == '\0' ? value : NULL;
}

/// Walks through a list or an object that has been checked.
typedef struct botscope_entry {
    int in_object;
    const char* key;
    const char* value;
    const char* end;
} botscope_entry;

static botscope_entry botscope_entries(const char* container) {
    const botscope_entry before_first = {*container == '{', container, container, container};
    assert(*container == '{' || *container == '[');
    return before_first;
}

static int botscope_next_entry(botscope_entry* entry) {
    const char* separator = botscope_skip_space(entry->end);
    if (*separator == '}' || *separator == ']') {
        return 0;
    }
    entry->key = botscope_skip_space(separator + 1);
    if (*entry->key == '}' || *entry->key == ']') {
        return 0;
    }
    entry->value = entry->in_object ? botscope_skip_key(entry->key) : entry->key;
    entry->end = botscope_skip_value(entry->value, 0);
    assert(entry->end);
    return 1;
}

/// Whether the JSON here is that string. `word` needs no escapes.
static int botscope_is_word(const char* json, const char* word) {
    const size_t size = strlen(word);
    return json && json[0] == '"' && strncmp(json + 1, word, size) == 0 && json[size + 1] == '"';
}

/// The value of a member of checked JSON, or NULL.
static const char* botscope_member(const char* json, const char* key) {
    if (*json != '{') {
        return NULL;
    }
    botscope_entry entry = botscope_entries(json);
    while (botscope_next_entry(&entry)) {
        if (botscope_is_word(entry.key, key)) {
            return entry.value;
        }
    }
    return NULL;
}

static unsigned botscope_read_code(const char* escape) {
    char hex[sizeof "ffff"] = "";
    memcpy(hex, escape + 2, sizeof hex - 1);
    return BOTSCOPE_CAST(unsigned, strtoul(hex, NULL, 16));
}

/// Writes a \u escape, or a pair of them, as UTF-8, and gives its end.
static const char* botscope_put_code(botscope_buffer* out, const char* escape) {
    static const unsigned lead_by_trailing[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t escape_size = sizeof "\\u0000" - 1;
    unsigned code = botscope_read_code(escape);
    escape += escape_size;
    if (code >= 0xD800 && code < 0xDC00 && strncmp(escape, "\\u", 2) == 0) {
        code = 0x10000 + ((code & 0x3FF) << 10 | (botscope_read_code(escape) & 0x3FF));
        escape += escape_size;
    }
    if (code == 0) {
        return escape; // It would end the text.
    }
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    botscope_put_char(out, BOTSCOPE_CAST(char, lead_by_trailing[trailing] | code >> (6 * trailing)));
    while (trailing > 0) {
        --trailing;
        botscope_put_char(out, BOTSCOPE_CAST(char, 0x80 | (code >> (6 * trailing) & 0x3F)));
    }
    return escape;
}

/// Writes what a checked string says, with a zero at its end. Anything else gives the empty text.
static void botscope_put_unescaped(botscope_buffer* out, const char* json) {
    const char* at = json && *json == '"' ? json + 1 : "\"";
    while (*at != '"') {
        if (*at != '\\') {
            botscope_put_char(out, *at);
            ++at;
        } else if (at[1] == 'u') {
            at = botscope_put_code(out, at);
        } else {
            const char* known = strchr(botscope_escapes, at[1]);
            botscope_put_bytes(out, known ? botscope_escaped + (known - botscope_escapes) : at + 1, 1);
            at += 2;
        }
    }
    botscope_put_char(out, '\0');
}

static int botscope_is_number(const char* json) {
    return json && strspn(*json == '-' ? json + 1 : json, botscope_digits) > 0;
}

/// strtod wants the locale's decimal mark, so it is given 1.25 as 125e-2.
static double botscope_read_number(const char* json) {
    const long farthest_exponent = 100000;
    char text[BOTSCOPE_COMMAND_BYTES + sizeof "e-1000000"];
    const size_t whole = strspn(json, "-0123456789");
    const char* fraction = json[whole] == '.' ? json + whole + 1 : json + whole;
    const size_t decimals = strspn(fraction, botscope_digits);
    const char* end = fraction + decimals;
    long exponent = *end == 'e' || *end == 'E' ? strtol(end + 1, NULL, 10) : 0;
    if (exponent > -farthest_exponent && exponent < farthest_exponent) {
        exponent -= BOTSCOPE_CAST(long, decimals);
    }
    snprintf(text, sizeof text, "%.*s%.*se%ld", BOTSCOPE_CAST(int, whole), json, BOTSCOPE_CAST(int, decimals), fraction,
             exponent);
    return strtod(text, NULL);
}

// ---- Records: one for each call of the game's ----

/// Its numbers follow, and then its name, its text and its note, each with a zero at its end. Nothing is aligned.
typedef struct botscope_record_head {
    uint8_t section;
    uint8_t style;
    uint16_t count;
    uint32_t size;
} botscope_record_head;

typedef struct botscope_record {
    botscope_record_head head;
    const char* bytes;
    const char* name;
} botscope_record;

static inline botscope_record botscope_read_record(const char* bytes) {
    botscope_record record;
    memcpy(&record.head, bytes, sizeof record.head);
    assert(record.head.size > sizeof record.head);
    record.bytes = bytes;
    record.name = bytes + sizeof record.head + record.head.count * sizeof(double);
    return record;
}

static const char* botscope_text_of(const botscope_record* record) {
    return record->name + strlen(record->name) + 1;
}

static const char* botscope_note_of(const botscope_record* record) {
    const char* text = botscope_text_of(record);
    return text + strlen(text) + 1;
}

static double botscope_number_of(const botscope_record* record, size_t index) {
    double number = 0;
    assert(index < record->head.count);
    memcpy(&number, record->bytes + sizeof record->head + index * sizeof number, sizeof number);
    return number;
}

// ---- The world: all that is there at present ----

typedef struct botscope_section {
    const char* key;
    const char* opening;
    const char* closing;
} botscope_section;

static const botscope_section botscope_sections[] = {{"", "", ""},          {"values", "{", "}"}, {"offers", "{", "}"},
                                                     {"totals", "{", "}"},  {"trees", "{", "}"},  {"nodes", "[", "]"},
                                                     {"choices", "[", "]"}, {"draw", "[", "]"},   {"events", "[", "]"}};

/// What a later call replaces as a whole: a key, a value, a choice, a layer, or one tick's nodes or events.
typedef struct botscope_fact {
    int section;
    botscope_buffer name;
    /// Empty if the fact has ended.
    botscope_buffer records;
    long long changed_at;
} botscope_fact;

/// An agent, a thing, or the game itself.
typedef struct botscope_entity {
    /// BOTSCOPE_DO_AGENT or BOTSCOPE_DO_THING; 0 for the game.
    int type;
    long long id;
    botscope_fact* facts;
    size_t fact_count;
    size_t fact_capacity;
    /// Where the next search for a fact begins. A game tends to make the same calls in each frame.
    size_t recent_fact;
    size_t open_choice;
    /// Ticks, or 0 for never.
    long long changed_at;
    long long choices_ended_at;
    long long gone_at;
    struct botscope_entity* next;
    struct botscope_entity* next_in_bucket;
} botscope_entity;

typedef struct botscope_world {
    long long tick;
    botscope_entity game;
    /// NULL after one that there was no room for.
    botscope_entity* current;
    /// In the order of their coming, with those that have gone in this tick.
    botscope_entity* first;
    botscope_entity* last;
    size_t entity_count;
    int has_gone;
    int has_complained;
    botscope_buffer scratch;
    botscope_entity* buckets[BOTSCOPE_BUCKETS];
} botscope_world;

/// Only once, since the game will do the same in every frame.
static void botscope_complain(botscope_world* world, const char* name, const char* problem) {
    if (!world->has_complained) {
        fprintf(stderr, "botscope: \"%.80s\" is left out: %s\n", name, problem);
    }
    world->has_complained = 1;
}

static botscope_entity** botscope_bucket_link(botscope_world* world, int type, long long id) {
    botscope_entity** link = &world->buckets[BOTSCOPE_CAST(uint64_t, id) % BOTSCOPE_BUCKETS];
    while (*link && ((*link)->id != id || (*link)->type != type)) {
        link = &(*link)->next_in_bucket;
    }
    return link;
}

/// Adds it if it is not there. Gives NULL if there is no room.
static botscope_entity* botscope_entity_for(botscope_world* world, int type, long long id) {
    botscope_entity** link = botscope_bucket_link(world, type, id);
    if (*link) {
        return *link;
    }
    const int has_room = world->entity_count < BOTSCOPE_MOST_ENTITIES;
    botscope_entity* entity = has_room ? BOTSCOPE_CAST(botscope_entity*, calloc(1, sizeof(botscope_entity))) : NULL;
    if (!entity) {
        botscope_complain(world, "agent", "there are too many; call botscope_gone for those that have left");
        return NULL;
    }
    entity->type = type;
    entity->id = id;
    entity->changed_at = world->tick;
    *link = entity;
    *(world->last ? &world->last->next : &world->first) = entity;
    world->last = entity;
    ++world->entity_count;
    return entity;
}

static void botscope_mark_changed(const botscope_world* world, botscope_entity* entity) {
    if (entity->changed_at < world->tick) {
        entity->changed_at = world->tick;
    }
}

/// Its id is free at once. The entity itself stays until its last line has been written.
static void botscope_mark_gone(botscope_world* world, botscope_entity* entity) {
    if (entity->gone_at == 0) {
        botscope_entity** link = botscope_bucket_link(world, entity->type, entity->id);
        assert(*link == entity);
        *link = entity->next_in_bucket;
        entity->gone_at = world->tick;
        world->has_gone = 1;
        botscope_mark_changed(world, entity);
    }
}

static void botscope_free_facts(botscope_entity* entity) {
    for (size_t i = 0; i < entity->fact_count; ++i) {
        free(entity->facts[i].name.bytes);
        free(entity->facts[i].records.bytes);
    }
    free(entity->facts);
}

static void botscope_remove_gone(botscope_world* world) {
    if (!world->has_gone) {
        return;
    }
    botscope_entity** link = &world->first;
    world->last = NULL;
    while (*link) {
        botscope_entity* entity = *link;
        if (entity->gone_at == 0) {
            world->last = entity;
            link = &entity->next;
        } else {
            *link = entity->next;
            botscope_free_facts(entity);
            free(entity);
            --world->entity_count;
        }
    }
    world->has_gone = 0;
}

static void botscope_empty_world(botscope_world* world) {
    const int has_complained = world->has_complained;
    while (world->first) {
        botscope_entity* entity = world->first;
        world->first = entity->next;
        botscope_free_facts(entity);
        free(entity);
    }
    botscope_free_facts(&world->game);
    free(world->scratch.bytes);
    memset(world, 0, sizeof *world);
    world->has_complained = has_complained;
}

/// BOTSCOPE_IN_LINE for a key that holds no list or object which is merged.
static int botscope_section_of(const char* key) {
    for (int section = BOTSCOPE_IN_VALUES; section <= BOTSCOPE_IN_EVENTS; ++section) {
        if (strcmp(key, botscope_sections[section].key) == 0) {
            return section;
        }
    }
    return BOTSCOPE_IN_LINE;
}

static int botscope_is_reserved(const char* key) {
    static const char* const keys[] = {"",    "tick",  "time", "agent",   "id",     "gone",
                                       "gap", "reset", "end",  "waiting", "things", "format"};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; ++i) {
        if (strcmp(key, keys[i]) == 0) {
            return 1;
        }
    }
    return botscope_section_of(key) != BOTSCOPE_IN_LINE;
}

static int botscope_make_room_for_fact(botscope_entity* entity) {
    if (entity->fact_count < entity->fact_capacity) {
        return 1;
    }
    const size_t capacity = entity->fact_capacity == 0 ? 4 : entity->fact_capacity * 2;
    void* facts = capacity <= BOTSCOPE_MOST_FACTS ? realloc(entity->facts, capacity * sizeof(botscope_fact)) : NULL;
    if (!facts) {
        return 0;
    }
    entity->facts = BOTSCOPE_CAST(botscope_fact*, facts);
    entity->fact_capacity = capacity;
    return 1;
}

static botscope_fact* botscope_add_fact(botscope_world* world, botscope_entity* entity, int section, const char* name) {
    if (section == BOTSCOPE_IN_LINE && botscope_is_reserved(name)) {
        botscope_complain(world, name, "the writer makes that key itself");
        return NULL;
    }
    if (!botscope_make_room_for_fact(entity)) {
        botscope_complain(world, name, "one agent has too many names");
        return NULL;
    }
    botscope_fact* fact = &entity->facts[entity->fact_count];
    memset(fact, 0, sizeof *fact);
    fact->section = section;
    botscope_put_bytes(&fact->name, name, strlen(name) + 1);
    if (fact->name.failed) {
        return NULL;
    }
    entity->recent_fact = entity->fact_count;
    ++entity->fact_count;
    return fact;
}

/// Adds it if it is not there. Gives NULL if that cannot be done.
static botscope_fact* botscope_fact_for(botscope_world* world, botscope_entity* entity, int section, const char* name) {
    const int is_single = section == BOTSCOPE_IN_NODES || section == BOTSCOPE_IN_EVENTS;
    size_t index = entity->recent_fact;
    for (size_t tried = 0; tried < entity->fact_count; ++tried) {
        botscope_fact* fact = &entity->facts[index];
        if (fact->section == section && (is_single || strcmp(fact->name.bytes, name) == 0)) {
            entity->recent_fact = index;
            return fact;
        }
        index = index + 1 == entity->fact_count ? 0 : index + 1;
    }
    return botscope_add_fact(world, entity, section, name);
}

/// Ends the facts of a section that were last changed before that tick.
static void botscope_end_facts(botscope_entity* entity, int section, long long tick) {
    for (size_t i = 0; i < entity->fact_count; ++i) {
        if (entity->facts[i].section == section && entity->facts[i].changed_at < tick) {
            botscope_clear(&entity->facts[i].records);
        }
    }
}

static void botscope_end_choices(const botscope_world* world, botscope_entity* entity) {
    botscope_end_facts(entity, BOTSCOPE_IN_CHOICES, INT64_MAX);
    entity->choices_ended_at = world->tick;
    botscope_mark_changed(world, entity);
}

static void botscope_add_record(botscope_world* world, botscope_entity* entity, botscope_fact* fact,
                                const botscope_record* record) {
    if (fact->records.size + record->head.size > BOTSCOPE_FRAME_BYTES) {
        botscope_complain(world, record->name, "one agent has too much in one tick; is botscope_frame called?");
        return;
    }
    botscope_put_bytes(&fact->records, record->bytes, record->head.size);
    fact->changed_at = world->tick;
    botscope_mark_changed(world, entity);
}

/// Adds to the choice that this tick has begun, if there is one.
static void botscope_extend_choice(botscope_world* world, botscope_entity* entity, const botscope_record* record) {
    if (entity->open_choice >= entity->fact_count) {
        return;
    }
    botscope_fact* fact = &entity->facts[entity->open_choice];
    if (fact->section == BOTSCOPE_IN_CHOICES && fact->changed_at == world->tick && fact->records.size > 0) {
        botscope_add_record(world, entity, fact, record);
    }
}

static void botscope_store(botscope_world* world, botscope_entity* entity, const botscope_record* record) {
    const int section = record->head.section;
    const int style = record->head.style;
    if (style == BOTSCOPE_AS_OPTION || style == BOTSCOPE_AS_PART || style == BOTSCOPE_AS_CHOSEN) {
        botscope_extend_choice(world, entity, record);
        return;
    }
    botscope_fact* fact = botscope_fact_for(world, entity, section, record->name);
    if (!fact) {
        return;
    }
    // The game's only key is frame_ms, which is about one tick and so is news even when it is the same.
    const int is_frame_time = section == BOTSCOPE_IN_LINE && entity == &world->game;
    const int is_member = section < BOTSCOPE_IN_NODES;
    if (is_member && !is_frame_time && fact->records.size == record->head.size &&
        memcmp(fact->records.bytes, record->bytes, record->head.size) == 0) {
        return;
    }
    if (is_member || section == BOTSCOPE_IN_CHOICES || fact->changed_at != world->tick) {
        botscope_clear(&fact->records);
    }
    if (section == BOTSCOPE_IN_CHOICES) {
        entity->open_choice = entity->recent_fact;
    }
    botscope_add_record(world, entity, fact, record);
    if (section == BOTSCOPE_IN_LINE && strcmp(record->name, "tree") == 0) {
        botscope_end_facts(entity, BOTSCOPE_IN_NODES, world->tick); // They are of the tree before.
    }
}

/// Whom a call is about, or NULL if nobody.
static botscope_entity* botscope_owner(botscope_world* world, int section) {
    botscope_entity* current = world->current;
    if (section == BOTSCOPE_IN_TOTALS || section == BOTSCOPE_IN_TREES) {
        return &world->game;
    }
    if (!current || current->type == BOTSCOPE_DO_AGENT) {
        return current;
    }
    if (section == BOTSCOPE_IN_EVENTS || section == BOTSCOPE_IN_OFFERS) {
        return &world->game;
    }
    if (current == &world->game) {
        return botscope_entity_for(world, BOTSCOPE_DO_AGENT, 0); // As for a line that names no agent.
    }
    return section == BOTSCOPE_IN_LINE || section == BOTSCOPE_DO_GONE ? current : NULL;
}

/// Stores one entry of the game's JSON as if it had been a call of its own.
static void botscope_store_entry(botscope_world* world, botscope_entity* entity, int section,
                                 const botscope_entry* entry) {
    botscope_buffer* scratch = &world->scratch;
    botscope_record_head head = {BOTSCOPE_CAST(uint8_t, section), BOTSCOPE_AS_JSON, 0, 0};
    const char* name = entry->in_object ? entry->key : NULL;
    if (section == BOTSCOPE_IN_CHOICES) {
        name = botscope_member(entry->value, "name");
    } else if (section == BOTSCOPE_IN_DRAW) {
        name = botscope_member(entry->value, "layer");
        if (botscope_member(entry->value, "seconds")) {
            head.style = BOTSCOPE_AS_TIMED_JSON;
        }
    }
    botscope_clear(scratch);
    botscope_put_bytes(scratch, &head, sizeof head);
    botscope_put_unescaped(scratch, name);
    botscope_put_bytes(scratch, entry->value, BOTSCOPE_CAST(size_t, entry->end - entry->value));
    botscope_put_char(scratch, '\0');
    botscope_put_char(scratch, '\0'); // It has no note.
    if (!scratch->failed) {
        head.size = BOTSCOPE_CAST(uint32_t, scratch->size);
        memcpy(scratch->bytes, &head, sizeof head);
        const botscope_record record = botscope_read_record(scratch->bytes);
        botscope_store(world, entity, &record);
    }
}

static void botscope_store_json(botscope_world* world, botscope_record record) {
    const int section = botscope_section_of(record.name);
    const char* json = botscope_checked_json(botscope_text_of(&record));
    if (!json) {
        botscope_complain(world, record.name, "its value is not JSON");
        return;
    }
    if (section != BOTSCOPE_IN_LINE && *json != botscope_sections[section].opening[0]) {
        botscope_complain(world, record.name, section < BOTSCOPE_IN_NODES ? "it takes an object" : "it takes a list");
        return;
    }
    botscope_entity* entity = strcmp(record.name, "frame_ms") == 0 ? &world->game : botscope_owner(world, section);
    if (!entity) {
        return;
    }
    if (section == BOTSCOPE_IN_LINE) {
        record.head.section = BOTSCOPE_IN_LINE;
        botscope_store(world, entity, &record);
        return;
    }
    if (section == BOTSCOPE_IN_CHOICES && *botscope_skip_space(json + 1) == ']') {
        botscope_end_choices(world, entity);
    }
    botscope_entry entry = botscope_entries(json);
    while (botscope_next_entry(&entry)) {
        botscope_store_entry(world, entity, section, &entry);
    }
}

static void botscope_apply_record(botscope_world* world, const botscope_record* record) {
    const int section = record->head.section;
    if (section == BOTSCOPE_DO_AGENT || section == BOTSCOPE_DO_THING) {
        long long id = 0;
        memcpy(&id, record->bytes + sizeof record->head, sizeof id);
        world->current = botscope_entity_for(world, section, id);
        return;
    }
    if (section == BOTSCOPE_DO_JSON) {
        botscope_store_json(world, *record);
        return;
    }
    botscope_entity* entity = botscope_owner(world, section);
    if (entity && section == BOTSCOPE_DO_GONE) {
        botscope_mark_gone(world, entity);
    } else if (entity) {
        botscope_store(world, entity, record);
    }
}

/// Applies the records of a tick, or the next part of them.
static void botscope_apply(botscope_world* world, long long tick, const char* records, size_t size) {
    assert(tick >= world->tick);
    if (tick != world->tick) {
        world->tick = tick;
        world->current = &world->game;
    }
    size_t at = 0;
    while (at < size) {
        const botscope_record record = botscope_read_record(records + at);
        botscope_apply_record(world, &record);
        at += record.head.size;
    }
    assert(at == size);
}

/// Stores each fact again, at the tick at which the game gave it.
static void botscope_merge_entity(botscope_world* world, botscope_entity* entity, const botscope_entity* later) {
    if (later->choices_ended_at != 0) {
        world->tick = later->choices_ended_at;
        botscope_end_choices(world, entity);
    }
    for (size_t i = 0; i < later->fact_count; ++i) {
        const botscope_fact* fact = &later->facts[i];
        size_t at = 0;
        world->tick = fact->changed_at;
        while (at < fact->records.size) {
            botscope_record record = botscope_read_record(fact->records.bytes + at);
            record.head.section = BOTSCOPE_CAST(uint8_t, fact->section);
            botscope_store(world, entity, &record);
            at += record.head.size;
        }
    }
    if (later->gone_at != 0) {
        world->tick = later->gone_at;
        botscope_mark_gone(world, entity);
    }
}

static void botscope_merge_world(botscope_world* world, const botscope_world* later) {
    assert(later->tick > world->tick);
    botscope_merge_entity(world, &world->game, &later->game);
    for (const botscope_entity* source = later->first; source; source = source->next) {
        world->tick = source->changed_at;
        botscope_entity* entity = botscope_entity_for(world, source->type, source->id);
        if (entity) {
            botscope_merge_entity(world, entity, source);
        }
    }
    world->tick = later->tick;
}

// ---- From facts to lines ----

static void botscope_put_numbers(botscope_buffer* out, const botscope_record* record, size_t first, size_t count) {
    botscope_put_char(out, '[');
    for (size_t i = first; i < first + count; ++i) {
        botscope_put_comma(out);
        botscope_put_number(out, botscope_number_of(record, i));
    }
    botscope_put_char(out, ']');
}

/// A record that is one JSON value.
static void botscope_put_value(botscope_buffer* out, const botscope_record* record) {
    const int style = record->head.style;
    if (style == BOTSCOPE_AS_NUMBER) {
        botscope_put_number(out, botscope_number_of(record, 0));
        return;
    }
    const char* text = botscope_text_of(record);
    const char* note = botscope_note_of(record);
    if (style == BOTSCOPE_AS_POINT) {
        botscope_put_numbers(out, record, 0, 2);
    } else if (style == BOTSCOPE_AS_JSON || style == BOTSCOPE_AS_TIMED_JSON ||
               (style == BOTSCOPE_AS_TREE && botscope_checked_json(text))) {
        botscope_put_json(out, text, text + strlen(text));
    } else if (style == BOTSCOPE_AS_STATE && *note != '\0') {
        botscope_put(out, "{\"name\":");
        botscope_put_string(out, text);
        botscope_put_optional(out, "because", note);
        botscope_put_char(out, '}');
    } else if (style == BOTSCOPE_AS_SETTING) {
        botscope_put(out, "{\"kind\":\"set ");
        botscope_put_escaped(out, text);
        botscope_put(out, "\",\"amount\":");
        botscope_put_number(out, botscope_number_of(record, 0));
        botscope_put_char(out, '}');
    } else {
        botscope_put_string(out, text);
    }
}

static void botscope_put_node_name(botscope_buffer* out, const char* name) {
    const char* end = name;
    while (*end >= '0' && *end <= '9') {
        ++end;
    }
    if (end == name || *end != '\0') {
        botscope_put_string(out, name);
        return;
    }
    while (name[0] == '0' && name[1] != '\0') {
        ++name; // JSON allows no leading zeros.
    }
    botscope_put(out, name);
}

static void botscope_put_node(botscope_buffer* out, const botscope_record* record) {
    static const char* const statuses[] = {",\"running\"", ",\"success\"", ",\"failure\"", ",\"skipped\"",
                                           ",\"halted\""};
    const char* text = botscope_text_of(record);
    assert(record->head.style <= BOTSCOPE_HALTED);
    botscope_put_char(out, '[');
    botscope_put_node_name(out, record->name);
    botscope_put(out, statuses[record->head.style]);
    if (record->head.count > 0) {
        botscope_put(out, ",[");
        botscope_put_string(out, text);
        botscope_put_char(out, ',');
        botscope_put_number(out, botscope_number_of(record, 0));
        botscope_put_char(out, ',');
        botscope_put_string(out, botscope_note_of(record));
        botscope_put_char(out, ',');
        botscope_put_number(out, botscope_number_of(record, 1));
        botscope_put_char(out, ']');
    } else if (*text != '\0') {
        botscope_put_char(out, ',');
        botscope_put_string(out, text);
    }
    botscope_put_char(out, ']');
}

static void botscope_put_geometry(botscope_buffer* out, const botscope_record* record) {
    static const char* const forms[] = {"point", "circle", "cone", "box", "line", "arrow", "polygon"};
    const int form = record->head.style;
    if (form > BOTSCOPE_POLYGON) {
        assert(form == BOTSCOPE_AS_TEXT);
        botscope_put_key(out, "text");
        botscope_put_string(out, botscope_text_of(record));
        botscope_put_key(out, "at");
        botscope_put_numbers(out, record, 0, 2);
        return;
    }
    botscope_put_key(out, forms[form]);
    if (form < BOTSCOPE_LINE) {
        botscope_put_numbers(out, record, 0, record->head.count);
        return;
    }
    botscope_put_char(out, '[');
    for (size_t i = 0; i + 1 < record->head.count; i += 2) {
        botscope_put_comma(out);
        botscope_put_numbers(out, record, i, 2);
    }
    botscope_put_char(out, ']');
}

static void botscope_put_shape(botscope_buffer* out, const botscope_record* record) {
    botscope_put_char(out, '{');
    if (record->head.count == 0) {
        botscope_put_key(out, "layer");
        botscope_put_string(out, record->name);
    } else {
        botscope_put_optional(out, "layer", record->name);
        botscope_put_geometry(out, record);
        botscope_put_optional(out, "color", botscope_note_of(record));
    }
    botscope_put_char(out, '}');
}

/// It leaves the object open for the parts.
static void botscope_begin_option(botscope_buffer* out, const botscope_record* record) {
    const double score = botscope_number_of(record, 2);
    botscope_put_comma(out);
    botscope_put_char(out, '{');
    botscope_put_optional(out, "name", record->name);
    if (!botscope_is_nan(botscope_number_of(record, 0))) {
        botscope_put_key(out, "at");
        botscope_put_numbers(out, record, 0, 2);
    }
    if (!botscope_is_nan(score)) {
        botscope_put_key(out, "score");
        botscope_put_number(out, score);
    }
    botscope_put_optional(out, "rejected", botscope_text_of(record));
}

static void botscope_put_choice(botscope_buffer* out, const botscope_fact* fact) {
    const char* option_end = "";
    long long options = 0;
    long long chosen = -1;
    int has_parts = 0;
    size_t at = 0;
    botscope_put(out, "{\"name\":");
    botscope_put_string(out, fact->name.bytes);
    botscope_put(out, ",\"options\":[");
    while (at < fact->records.size) {
        const botscope_record record = botscope_read_record(fact->records.bytes + at);
        if (record.head.style == BOTSCOPE_AS_OPTION) {
            botscope_put(out, option_end);
            botscope_begin_option(out, &record);
            option_end = "}";
            has_parts = 0;
            ++options;
        } else if (record.head.style == BOTSCOPE_AS_PART && options > 0) {
            if (!has_parts) {
                botscope_put_key(out, "parts");
                botscope_put_char(out, '{');
            }
            botscope_put_key(out, record.name);
            botscope_put_number(out, botscope_number_of(&record, 0));
            option_end = "}}";
            has_parts = 1;
        } else if (record.head.style == BOTSCOPE_AS_CHOSEN) {
            chosen = options - 1;
        }
        at += record.head.size;
    }
    botscope_put(out, option_end);
    botscope_put_char(out, ']');
    if (chosen >= 0) {
        botscope_put_key(out, "chosen");
        botscope_put_integer(out, chosen);
    }
    botscope_put_char(out, '}');
}

/// The entries of a list. Events and timed shapes are told only in their own tick.
static void botscope_put_list(botscope_buffer* out, const botscope_fact* fact, long long tick) {
    size_t at = 0;
    while (at < fact->records.size) {
        const botscope_record record = botscope_read_record(fact->records.bytes + at);
        const int is_timed = record.head.style == BOTSCOPE_AS_TIMED_JSON;
        at += record.head.size;
        if (fact->changed_at != tick && (is_timed || fact->section == BOTSCOPE_IN_EVENTS)) {
            continue;
        }
        botscope_put_comma(out);
        if (record.head.style == BOTSCOPE_AS_JSON || is_timed || fact->section == BOTSCOPE_IN_EVENTS) {
            botscope_put_value(out, &record);
        } else if (fact->section == BOTSCOPE_IN_NODES) {
            botscope_put_node(out, &record);
        } else {
            botscope_put_shape(out, &record);
        }
    }
}

static void botscope_put_fact(botscope_buffer* out, const botscope_fact* fact, long long tick) {
    const botscope_record first = botscope_read_record(fact->records.bytes);
    if (fact->section < BOTSCOPE_IN_NODES) {
        botscope_put_key(out, fact->name.bytes);
        botscope_put_value(out, &first);
    } else if (fact->section != BOTSCOPE_IN_CHOICES) {
        botscope_put_list(out, fact, tick);
    } else if (first.head.style == BOTSCOPE_AS_JSON) {
        botscope_put_comma(out);
        botscope_put_value(out, &first);
    } else {
        botscope_put_comma(out);
        botscope_put_choice(out, fact);
    }
}

/// The ticks whose changes are to be written. From 0, that is all that is there.
typedef struct botscope_period {
    long long first;
    long long last;
} botscope_period;

/// Ends a list or an object, or takes it back from `start` on if nothing has followed its opening.
static void botscope_end_section(botscope_buffer* out, size_t start, size_t opened, const char* closing) {
    if (out->size == opened) {
        out->size = start;
    } else {
        botscope_put(out, closing);
    }
}

static void botscope_put_section(botscope_buffer* out, const botscope_entity* entity, int section,
                                 botscope_period period) {
    const size_t start = out->size;
    size_t opened = start;
    for (size_t i = 0; i < entity->fact_count; ++i) {
        const botscope_fact* fact = &entity->facts[i];
        if (fact->section != section || fact->changed_at < period.first || fact->records.size == 0) {
            continue;
        }
        if (section != BOTSCOPE_IN_LINE && opened == start) {
            botscope_put_key(out, botscope_sections[section].key);
            botscope_put(out, botscope_sections[section].opening);
            opened = out->size;
        }
        botscope_put_fact(out, fact, period.last);
    }
    botscope_end_section(out, start, opened, botscope_sections[section].closing);
}

/// All but the trees, which each reader is given only once.
static void botscope_put_entity(botscope_buffer* out, const botscope_entity* entity, botscope_period period) {
    for (int section = BOTSCOPE_IN_LINE; section <= BOTSCOPE_IN_EVENTS; ++section) {
        if (section != BOTSCOPE_IN_TREES) {
            botscope_put_section(out, entity, section, period);
        }
    }
    if (entity->gone_at != 0) {
        botscope_put(out, ",\"gone\":true");
    }
}

static int botscope_has_news(const botscope_entity* entity, int type, botscope_period period) {
    const int left_earlier = entity->gone_at != 0 && entity->gone_at < period.last;
    return entity->type == type && entity->changed_at >= period.first && !left_earlier;
}

static void botscope_put_things(botscope_buffer* out, const botscope_world* world, botscope_period period) {
    const size_t start = out->size;
    botscope_put(out, ",\"things\":[");
    const size_t opened = out->size;
    for (const botscope_entity* thing = world->first; thing; thing = thing->next) {
        if (botscope_has_news(thing, BOTSCOPE_DO_THING, period)) {
            botscope_put_comma(out);
            botscope_put(out, "{\"id\":");
            botscope_put_integer(out, thing->id);
            botscope_put_entity(out, thing, period);
            botscope_put_char(out, '}');
        }
    }
    botscope_end_section(out, start, opened, "]");
}

static void botscope_begin_line(botscope_buffer* out, long long tick) {
    botscope_put(out, "{\"tick\":");
    botscope_put_integer(out, tick);
}

static void botscope_begin_agent_line(botscope_buffer* out, const botscope_entity* agent, long long tick) {
    botscope_begin_line(out, tick);
    botscope_put(out, ",\"agent\":");
    botscope_put_integer(out, agent->id);
}

static void botscope_put_agents(botscope_buffer* out, const botscope_world* world, botscope_period period) {
    for (const botscope_entity* agent = world->first; agent; agent = agent->next) {
        if (!botscope_has_news(agent, BOTSCOPE_DO_AGENT, period)) {
            continue;
        }
        if (agent->choices_ended_at != 0 && agent->choices_ended_at >= period.first) {
            // On a line of its own, since new choices may follow.
            botscope_begin_agent_line(out, agent, period.last);
            botscope_put(out, ",\"choices\":[]}\n");
        }
        botscope_begin_agent_line(out, agent, period.last);
        botscope_put_entity(out, agent, period);
        botscope_put(out, "}\n");
    }
}

// ---- The log's parts ----

typedef struct botscope_tick {
    long long number;
    double seconds;
    /// The bytes of its records, which follow it in a batch.
    size_t size;
    /// The connection that the game knew of, and whether it waits for that one's word.
    long long connection;
    int waiting;
} botscope_tick;

/// What the game hands to the writer. One is filled while the other is written.
typedef struct botscope_batch {
    botscope_buffer ticks;
    /// The ticks after those, for which there was no room, and the last of them that has ended.
    botscope_world overflow;
    botscope_tick overflow_end;
    /// The paths to save to, each with a zero at its end.
    botscope_buffer saves;
} botscope_batch;

/// A number that the user has set, and the game has yet to take.
typedef struct botscope_setting {
    int of_agent;
    long long agent;
    char name[BOTSCOPE_SETTING_NAME_BYTES];
    double value;
} botscope_setting;

typedef struct botscope_settings {
    size_t count;
    botscope_setting entries[BOTSCOPE_MOST_SETTINGS];
} botscope_settings;

/// A stretch of what keep_seconds keeps. A saved log can begin at any of them.
typedef struct botscope_segment {
    double start;
    /// A header, and its first tick with all that is there.
    botscope_buffer opening;
    /// Its ticks as they follow the segment before, and where the second begins.
    botscope_buffer ticks;
    size_t second_tick;
    struct botscope_segment* next;
} botscope_segment;

typedef struct botscope_history {
    long long last_tick;
    /// The game's time, counted so that it never goes down.
    double elapsed;
    double last_seconds;
    /// Of all segments but the newest.
    size_t bytes;
    botscope_segment* oldest;
    botscope_segment* newest;
} botscope_history;

typedef enum botscope_link { BOTSCOPE_APART, BOTSCOPE_CONNECTING, BOTSCOPE_CONNECTED } botscope_link;

typedef struct botscope_viewer {
    int is_wanted;
    botscope_endpoint endpoint;
    botscope_socket tcp;
    botscope_link link;
    long long tried_at_ms;
    long long last_tick;
    botscope_buffer outgoing;
    size_t sent;
    char command[BOTSCOPE_COMMAND_BYTES];
    size_t command_size;
} botscope_viewer;

/// The lines of a tick, made once for all readers that need them.
typedef struct botscope_body {
    long long tick;
    botscope_buffer text;
    /// Where in the first line a reader's own keys go.
    size_t after_time;
} botscope_body;

struct botscope_log {
    // Fixed once it is open.
    int control;
    int lossless;
    double keep_seconds;
    botscope_buffer header_members;

    // The game's thread's own.
    botscope_buffer frame;
    long long ticks_ended;
    double seconds;
    int has_agent;
    long long agent;
    int has_complained;
    botscope_settings settings;

    // Shared, under the lock.
    botscope_thread thread;
    botscope_batch* filling;
    botscope_batch batches[2];
    botscope_settings new_settings;
    long long connection;
    int paused;
    /// The tick at whose end the game waits, or 0.
    long long waiting_at;
    long long heard_at_ms;
    int closing;

    // The writer's thread's own.
    botscope_world world;
    botscope_tick tick;
    botscope_body changes;
    botscope_body everything;
    FILE* file;
    long long file_last_tick;
    botscope_buffer file_text;
    botscope_history history;
    botscope_viewer viewer;
};

// ---- The writer's thread: files ----

static const botscope_body* botscope_body_of(botscope_log* log, int everything) {
    botscope_body* body = everything ? &log->everything : &log->changes;
    const botscope_period period = {everything ? 0 : log->tick.number, log->tick.number};
    assert(log->world.tick == log->tick.number);
    if (body->tick != period.last) {
        body->tick = period.last;
        botscope_clear(&body->text);
        botscope_begin_line(&body->text, period.last);
        botscope_put(&body->text, ",\"time\":");
        botscope_put_number(&body->text, log->tick.seconds);
        body->after_time = body->text.size;
        botscope_put_entity(&body->text, &log->world.game, period);
        botscope_put_things(&body->text, &log->world, period);
        botscope_put(&body->text, "}\n");
        botscope_put_agents(&body->text, &log->world, period);
    }
    return body;
}

static void botscope_put_header(botscope_buffer* out, const botscope_log* log, int is_live) {
    botscope_put(out, "{\"format\":\"botscope-log\",\"version\":2");
    if (is_live && log->control) {
        botscope_put(out, ",\"control\":true");
    }
    botscope_put_bytes(out, log->header_members.bytes, log->header_members.size);
    botscope_put(out, "}\n");
}

/// Writes the present tick for a reader whose last was `*last_tick`, or 0 for none. If memory runs out it writes
/// nothing, which makes a gap.
static void botscope_put_tick(botscope_buffer* out, botscope_log* log, long long* last_tick, int is_live) {
    const botscope_period unseen = {*last_tick + 1, log->tick.number};
    const int is_first = *last_tick == 0;
    const long long gap = is_first ? 0 : unseen.last - unseen.first;
    const botscope_body* body = botscope_body_of(log, is_first || gap > 0);
    const size_t start = out->size;
    assert(gap >= 0);
    if (body->text.failed) {
        return;
    }
    if (is_first) {
        botscope_put_header(out, log, is_live);
    }
    botscope_put_bytes(out, body->text.bytes, body->after_time);
    if (gap > 0) {
        botscope_put(out, ",\"gap\":");
        botscope_put_integer(out, gap);
    }
    if (is_first || gap > 0) {
        botscope_put(out, ",\"reset\":true");
    }
    botscope_put_section(out, &log->world.game, BOTSCOPE_IN_TREES, unseen);
    botscope_put_bytes(out, body->text.bytes + body->after_time, body->text.size - body->after_time);
    if (is_live) {
        botscope_begin_line(out, unseen.last);
        botscope_put(out, log->tick.waiting ? ",\"end\":true,\"waiting\":true}\n" : ",\"end\":true}\n");
    }
    if (out->failed) {
        out->size = start;
        out->failed = 0;
    } else {
        *last_tick = unseen.last;
    }
}

static int botscope_write(FILE* file, const botscope_buffer* text, size_t from) {
    return from == text->size || fwrite(text->bytes + from, text->size - from, 1, file) == 1;
}

static void botscope_flush_file(botscope_log* log) {
    if (log->file && !botscope_write(log->file, &log->file_text, 0)) {
        perror("botscope: the log's file ends here, since it cannot be written");
        fclose(log->file);
        log->file = NULL;
    }
    botscope_clear(&log->file_text);
}

static size_t botscope_segment_bytes(const botscope_segment* segment) {
    return sizeof *segment + segment->opening.capacity + segment->ticks.capacity;
}

static void botscope_free_oldest(botscope_history* history) {
    botscope_segment* oldest = history->oldest;
    history->oldest = oldest->next;
    free(oldest->opening.bytes);
    free(oldest->ticks.bytes);
    free(oldest);
}

/// Begins a segment with the present tick.
static void botscope_begin_segment(botscope_log* log) {
    botscope_history* history = &log->history;
    botscope_segment* segment = BOTSCOPE_CAST(botscope_segment*, calloc(1, sizeof(botscope_segment)));
    long long none = 0;
    if (!segment) {
        return;
    }
    botscope_put_tick(&segment->opening, log, &none, 0);
    if (segment->opening.size == 0) {
        free(segment->opening.bytes);
        free(segment);
        return;
    }
    botscope_put_tick(&segment->ticks, log, &history->last_tick, 0);
    segment->second_tick = segment->ticks.size;
    segment->start = history->elapsed;
    if (history->newest) {
        botscope_reserve(&history->newest->ticks, history->newest->ticks.size + 1); // Gives back what it has spare.
        history->bytes += botscope_segment_bytes(history->newest);
        history->newest->next = segment;
    } else {
        history->oldest = segment;
    }
    history->newest = segment;
}

static void botscope_keep_tick(botscope_log* log) {
    const double segments_per_history = 8;
    botscope_history* history = &log->history;
    botscope_segment* newest = history->newest;
    if (newest && log->tick.seconds > history->last_seconds) {
        history->elapsed += log->tick.seconds - history->last_seconds;
    }
    history->last_seconds = log->tick.seconds;
    if (newest && newest->ticks.size < BOTSCOPE_SEGMENT_BYTES &&
        history->elapsed - newest->start < log->keep_seconds / segments_per_history) {
        botscope_put_tick(&newest->ticks, log, &history->last_tick, 0);
    } else {
        botscope_begin_segment(log);
    }
    while (history->oldest != history->newest) {
        const int is_needed = history->elapsed - history->oldest->next->start < log->keep_seconds;
        if (is_needed && history->bytes + botscope_segment_bytes(history->newest) <= BOTSCOPE_KEPT_BYTES) {
            break;
        }
        history->bytes -= botscope_segment_bytes(history->oldest);
        botscope_free_oldest(history);
    }
}

static void botscope_save_history(const botscope_history* history, const char* path) {
    const botscope_segment* oldest = history->oldest;
    if (!oldest) {
        fprintf(stderr, "botscope: nothing to save to %s; that takes keep_seconds and a frame\n", path);
        return;
    }
    FILE* file = fopen(path, "wb");
    int written = file && botscope_write(file, &oldest->opening, 0);
    for (const botscope_segment* segment = oldest; segment && written; segment = segment->next) {
        written = botscope_write(file, &segment->ticks, segment == oldest ? segment->second_tick : 0);
    }
    const int closed = file && fclose(file) == 0;
    if (!written || !closed) {
        fprintf(stderr, "botscope: cannot write %s\n", path);
    }
}

// ---- The writer's thread: the viewer ----

/// Call it under the lock.
static void botscope_resume(botscope_log* log) {
    log->paused = 0;
    log->waiting_at = 0;
}

static void botscope_disconnect(botscope_log* log) {
    botscope_viewer* viewer = &log->viewer;
    assert(viewer->link != BOTSCOPE_APART);
    botscope_socket_close(&viewer->tcp);
    viewer->link = BOTSCOPE_APART;
    viewer->last_tick = 0;
    viewer->sent = 0;
    viewer->command_size = 0;
    botscope_clear(&viewer->outgoing);
    botscope_lock(&log->thread);
    botscope_resume(log);
    botscope_unlock(&log->thread);
    botscope_notify(&log->thread);
}

static void botscope_begin_connecting(botscope_viewer* viewer) {
    assert(viewer->link == BOTSCOPE_APART);
    viewer->tried_at_ms = botscope_now_ms();
    if (botscope_socket_connect(&viewer->tcp, viewer->endpoint)) {
        viewer->link = BOTSCOPE_CONNECTING;
    }
}

static void botscope_finish_connecting(botscope_log* log, int wait_ms) {
    botscope_viewer* viewer = &log->viewer;
    if (viewer->link != BOTSCOPE_CONNECTING) {
        return;
    }
    const int result = botscope_socket_wait(&viewer->tcp, BOTSCOPE_WRITABLE, wait_ms);
    if (result == BOTSCOPE_WRITABLE) {
        viewer->link = BOTSCOPE_CONNECTED;
        botscope_lock(&log->thread);
        ++log->connection;
        log->paused = log->control;
        botscope_unlock(&log->thread);
    } else if (result == BOTSCOPE_BROKEN || botscope_has_passed(viewer->tried_at_ms, BOTSCOPE_RETRY_MS)) {
        botscope_disconnect(log);
    }
}

static size_t botscope_unsent(const botscope_viewer* viewer) {
    return viewer->outgoing.size - viewer->sent;
}

static void botscope_send(botscope_log* log) {
    botscope_viewer* viewer = &log->viewer;
    long sent = 1;
    while (sent > 0 && botscope_unsent(viewer) > 0) {
        sent = botscope_socket_send(&viewer->tcp, viewer->outgoing.bytes + viewer->sent, botscope_unsent(viewer));
        if (sent < 0) {
            botscope_disconnect(log);
            return;
        }
        viewer->sent += BOTSCOPE_CAST(size_t, sent);
    }
    // Not before half has gone, so that no more is moved than has been sent.
    if (viewer->sent > 0 && viewer->sent >= botscope_unsent(viewer)) {
        memmove(viewer->outgoing.bytes, viewer->outgoing.bytes + viewer->sent, botscope_unsent(viewer));
        viewer->outgoing.size -= viewer->sent;
        viewer->sent = 0;
    }
}

/// Gives the viewer the present tick, if it lacks it and there is room.
static void botscope_show_tick(botscope_log* log) {
    botscope_viewer* viewer = &log->viewer;
    if (viewer->link != BOTSCOPE_CONNECTED || viewer->last_tick == log->tick.number) {
        return;
    }
    // Under control, a connection begins with the tick at whose end the game waits for it.
    if (log->control && log->tick.connection != log->connection) {
        return;
    }
    // One that has missed a tick must first catch up, or it would get a gap in nearly every tick.
    const int has_missed = viewer->last_tick + 1 != log->tick.number;
    if (botscope_unsent(viewer) == 0 || (!has_missed && botscope_unsent(viewer) < BOTSCOPE_VIEWER_BYTES)) {
        botscope_put_tick(&viewer->outgoing, log, &viewer->last_tick, 1);
    }
}

/// Its place, or the count if there is none.
static size_t botscope_find_setting(const botscope_settings* settings, int of_agent, long long agent,
                                    const char* name) {
    for (size_t i = 0; i < settings->count; ++i) {
        const botscope_setting* setting = &settings->entries[i];
        if (setting->of_agent == of_agent && (!of_agent || setting->agent == agent) &&
            strcmp(setting->name, name) == 0) {
            return i;
        }
    }
    return settings->count;
}

static void botscope_remove_setting(botscope_settings* settings, size_t index) {
    assert(index < settings->count);
    --settings->count;
    memmove(settings->entries + index, settings->entries + index + 1,
            (settings->count - index) * sizeof(botscope_setting));
}

/// It takes the place of an earlier one for the same number, or of the oldest if there are too many.
static void botscope_add_setting(botscope_settings* settings, const botscope_setting* setting) {
    const size_t earlier = botscope_find_setting(settings, setting->of_agent, setting->agent, setting->name);
    if (earlier < settings->count) {
        botscope_remove_setting(settings, earlier);
    } else if (settings->count == BOTSCOPE_MOST_SETTINGS) {
        botscope_remove_setting(settings, 0);
    }
    settings->entries[settings->count] = *setting;
    ++settings->count;
}

static void botscope_obey_set(botscope_log* log, const char* command) {
    const char* agent = botscope_member(command, "agent");
    const char* value = botscope_member(command, "value");
    botscope_buffer* name = &log->world.scratch;
    botscope_setting setting;
    botscope_clear(name);
    botscope_put_unescaped(name, botscope_member(command, "name"));
    if (!botscope_is_number(value) || (agent && !botscope_is_number(agent)) || name->failed ||
        name->size > sizeof setting.name) {
        return;
    }
    memcpy(setting.name, name->bytes, name->size);
    setting.of_agent = agent != NULL;
    setting.agent = agent ? strtoll(agent, NULL, 10) : 0;
    setting.value = botscope_read_number(value);
    botscope_add_setting(&log->new_settings, &setting);
}

/// A line that it does not understand is passed over, since a later Botscope may have more to say.
static void botscope_obey(botscope_log* log, const char* line) {
    const char* command = botscope_checked_json(line);
    if (!command) {
        return;
    }
    const char* verb = botscope_member(command, "control");
    const char* tick = botscope_member(command, "tick");
    botscope_lock(&log->thread);
    log->heard_at_ms = botscope_now_ms();
    if (botscope_is_word(verb, "pause")) {
        log->paused = 1;
    } else if (botscope_is_word(verb, "resume")) {
        botscope_resume(log);
    } else if (botscope_is_word(verb, "step") && tick && strtoll(tick, NULL, 10) == log->waiting_at) {
        log->waiting_at = 0;
    } else if (botscope_is_word(verb, "set")) {
        botscope_obey_set(log, command);
    }
    botscope_unlock(&log->thread);
    botscope_notify(&log->thread);
}

/// One read at a time, so that a viewer that never stops talking cannot hold up the file.
static void botscope_receive(botscope_log* log) {
    botscope_viewer* viewer = &log->viewer;
    char bytes[4 * BOTSCOPE_COMMAND_BYTES];
    const long received = botscope_socket_receive(&viewer->tcp, bytes, sizeof bytes);
    if (received < 0) {
        botscope_disconnect(log);
    }
    for (long i = 0; i < received && log->control; ++i) {
        const int is_too_long = viewer->command_size == sizeof viewer->command;
        if (bytes[i] == '\n') {
            if (!is_too_long) {
                viewer->command[viewer->command_size] = '\0';
                botscope_obey(log, viewer->command);
            }
            viewer->command_size = 0;
        } else if (!is_too_long) {
            viewer->command[viewer->command_size] = bytes[i];
            ++viewer->command_size;
        }
    }
}

/// Does what can be done without waiting.
static void botscope_serve_viewer(botscope_log* log) {
    botscope_viewer* viewer = &log->viewer;
    if (viewer->link == BOTSCOPE_CONNECTED) {
        botscope_send(log);
        botscope_show_tick(log);
        botscope_send(log);
    }
    if (viewer->link == BOTSCOPE_CONNECTED) {
        botscope_receive(log);
    }
}

static void botscope_look_for_viewer(botscope_log* log) {
    botscope_viewer* viewer = &log->viewer;
    if (viewer->is_wanted && viewer->link == BOTSCOPE_APART &&
        botscope_has_passed(viewer->tried_at_ms, BOTSCOPE_RETRY_MS)) {
        botscope_begin_connecting(viewer);
    }
    botscope_finish_connecting(log, 0);
}

static void botscope_wait_for_viewer(botscope_viewer* viewer) {
    const int wanted = BOTSCOPE_READABLE | (botscope_unsent(viewer) > 0 ? BOTSCOPE_WRITABLE : 0);
    botscope_socket_wait(&viewer->tcp, wanted, BOTSCOPE_IDLE_MS);
}

static void botscope_leave_viewer(botscope_log* log) {
    botscope_viewer* viewer = &log->viewer;
    const long long start = botscope_now_ms();
    while (botscope_unsent(viewer) > 0 && !botscope_has_passed(start, BOTSCOPE_CLOSE_MS)) {
        botscope_wait_for_viewer(viewer);
        botscope_serve_viewer(log);
    }
    // A command that met a closed socket would reset the connection, and the viewer might lose the last ticks.
    if (viewer->link == BOTSCOPE_CONNECTED && log->control) {
        botscope_socket_finish(&viewer->tcp);
        const long long finished_at = botscope_now_ms();
        while (viewer->link == BOTSCOPE_CONNECTED && !botscope_has_passed(finished_at, BOTSCOPE_GOODBYE_MS)) {
            botscope_socket_wait(&viewer->tcp, BOTSCOPE_READABLE, BOTSCOPE_IDLE_MS);
            botscope_receive(log);
        }
    }
    if (viewer->link != BOTSCOPE_APART) {
        botscope_disconnect(log);
    }
}

// ---- The writer's thread: its loop ----

static void botscope_write_tick(botscope_log* log) {
    if (log->file) {
        botscope_put_tick(&log->file_text, log, &log->file_last_tick, 0);
    }
    if (log->file_text.size >= BOTSCOPE_CHUNK_BYTES) {
        botscope_flush_file(log);
    }
    if (log->keep_seconds > 0) {
        botscope_keep_tick(log);
    }
    botscope_show_tick(log);
    if (botscope_unsent(&log->viewer) >= BOTSCOPE_CHUNK_BYTES) {
        botscope_send(log);
    }
}

static void botscope_write_batch(botscope_log* log, botscope_batch* batch) {
    size_t at = 0;
    while (at < batch->ticks.size) {
        memcpy(&log->tick, batch->ticks.bytes + at, sizeof log->tick);
        at += sizeof log->tick;
        botscope_remove_gone(&log->world);
        botscope_apply(&log->world, log->tick.number, batch->ticks.bytes + at, log->tick.size);
        botscope_write_tick(log);
        at += log->tick.size;
    }
    if (batch->overflow_end.number != 0) {
        log->tick = batch->overflow_end;
        botscope_remove_gone(&log->world);
        botscope_merge_world(&log->world, &batch->overflow);
        botscope_write_tick(log);
        botscope_empty_world(&batch->overflow);
        batch->overflow_end.number = 0;
    }
    botscope_flush_file(log);
    for (at = 0; at < batch->saves.size; at += strlen(batch->saves.bytes + at) + 1) {
        botscope_save_history(&log->history, batch->saves.bytes + at);
    }
    botscope_clear(&batch->ticks);
    botscope_clear(&batch->saves);
}

/// Whether the game is in the middle of a tick that is larger than the frame.
static int botscope_is_spilling(const botscope_batch* batch) {
    return batch->overflow.tick != batch->overflow_end.number;
}

static int botscope_is_ready(const botscope_batch* batch) {
    const int has_work = batch->ticks.size > 0 || batch->overflow_end.number != 0 || batch->saves.size > 0;
    return has_work && !botscope_is_spilling(batch);
}

/// Waits a little for a batch, and gives NULL if none has come.
static botscope_batch* botscope_take_batch(botscope_log* log, int* closing) {
    botscope_batch* batch = NULL;
    botscope_lock(&log->thread);
    const int game_waits = log->waiting_at != 0;
    if (!botscope_is_ready(log->filling) && !log->closing && !game_waits) {
        botscope_wait(&log->thread, botscope_unsent(&log->viewer) > 0 ? BOTSCOPE_BUSY_MS : BOTSCOPE_IDLE_MS);
    }
    if (botscope_is_ready(log->filling)) {
        batch = log->filling;
        log->filling = batch == &log->batches[0] ? &log->batches[1] : &log->batches[0];
    }
    *closing = log->closing;
    botscope_unlock(&log->thread);
    if (batch && log->lossless) {
        botscope_notify(&log->thread);
    }
    // While the game waits, only the viewer can have news, and each step should be quick.
    if (!batch && game_waits) {
        assert(log->viewer.link == BOTSCOPE_CONNECTED);
        botscope_wait_for_viewer(&log->viewer);
    }
    return batch;
}

static void botscope_run_writer(botscope_log* log) {
    int closing = 0;
    while (!closing) {
        botscope_batch* batch = botscope_take_batch(log, &closing);
        botscope_look_for_viewer(log);
        if (batch) {
            botscope_write_batch(log, batch);
        }
        botscope_serve_viewer(log);
    }
    botscope_leave_viewer(log);
}

// ---- The game's thread ----

/// Gives the batch, under the lock. A lossless log first waits until it takes that many bytes without merging ticks.
static botscope_batch* botscope_lock_batch(botscope_log* log, size_t size) {
    botscope_lock(&log->thread);
    while (log->lossless && !botscope_is_spilling(log->filling) &&
           (log->filling->overflow_end.number != 0 || log->filling->ticks.size + size > BOTSCOPE_BATCH_BYTES)) {
        botscope_wait(&log->thread, BOTSCOPE_IDLE_MS);
    }
    return log->filling;
}

/// Empties the frame in the middle of a tick. Gives 0 if a record of that size does not fit even so.
static int botscope_spill(botscope_log* log, size_t size) {
    if (size > log->frame.capacity) {
        if (!log->has_complained) {
            fprintf(stderr, "botscope: a text of more than %d bytes is left out\n", BOTSCOPE_FRAME_BYTES);
        }
        log->has_complained = 1;
        return 0;
    }
    botscope_batch* batch = botscope_lock_batch(log, 0);
    botscope_apply(&batch->overflow, log->ticks_ended + 1, log->frame.bytes, log->frame.size);
    botscope_unlock(&log->thread);
    botscope_clear(&log->frame);
    return 1;
}

static inline size_t botscope_length(const char* text) {
    return text && *text != '\0' ? strlen(text) : 0;
}

static inline char* botscope_copy_text(char* to, const char* text, size_t length) {
    const size_t word = sizeof(uint64_t);
    if (length >= word && length <= 2 * word) {
        // Most names are this long, and two moves that overlap are faster than a call.
        memcpy(to, text, word);
        memcpy(to + length - word, text + length - word, word);
    } else if (length > 0) {
        memcpy(to, text, length);
    }
    to[length] = '\0';
    return to + length + 1;
}

/// Gives the place for `count` numbers and three texts of that length in all, or NULL if there is none.
static inline char* botscope_begin_record(botscope_log* log, int section, unsigned style, size_t count, size_t length) {
    const size_t zeros = 3;
    const size_t size = sizeof(botscope_record_head) + count * sizeof(double) + length + zeros;
    if (size > log->frame.capacity - log->frame.size && !botscope_spill(log, size)) {
        return NULL;
    }
    const botscope_record_head head = {BOTSCOPE_CAST(uint8_t, section), BOTSCOPE_CAST(uint8_t, style),
                                       BOTSCOPE_CAST(uint16_t, count), BOTSCOPE_CAST(uint32_t, size)};
    char* at = log->frame.bytes + log->frame.size;
    log->frame.size += size;
    memcpy(at, &head, sizeof head);
    return at + sizeof head;
}

/// `numbers` are `count` words of eight bytes.
static void botscope_append(botscope_log* log, int section, unsigned style, const char* name, const char* text,
                            const char* note, const void* numbers, size_t count) {
    const size_t name_length = botscope_length(name);
    const size_t text_length = botscope_length(text);
    const size_t note_length = botscope_length(note);
    char* at = botscope_begin_record(log, section, style, count, name_length + text_length + note_length);
    if (!at) {
        return;
    }
    if (count > 0) {
        memcpy(at, numbers, count * sizeof(double));
    }
    at = botscope_copy_text(at + count * sizeof(double), name, name_length);
    at = botscope_copy_text(at, text, text_length);
    botscope_copy_text(at, note, note_length);
}

/// The texts of a record that has only a name.
static inline void botscope_copy_name(char* to, const char* name, size_t length) {
    memset(botscope_copy_text(to, name, length), 0, 2);
}

// Values and bare results of nodes are most of a game's calls, so each has a short way.
void botscope_impl_number(botscope_log* log, int section, unsigned style, const char* name, double value) {
    const size_t length = botscope_length(name);
    char* at = botscope_begin_record(log, section, style, 1, length);
    if (at) {
        memcpy(at, &value, sizeof value);
        botscope_copy_name(at + sizeof value, name, length);
    }
}

void botscope_impl_node(botscope_log* log, const char* name, botscope_status status) {
    const size_t length = botscope_length(name);
    char* at = botscope_begin_record(log, BOTSCOPE_IN_NODES, status, 0, length);
    if (at) {
        botscope_copy_name(at, name, length);
    }
}

void botscope_impl_record(botscope_log* log, int section, unsigned style, const char* name, const char* text,
                          const char* note, const double* numbers, int count) {
    const size_t most = BOTSCOPE_MOST_NUMBERS;
    const size_t given = numbers && count > 0 ? BOTSCOPE_CAST(size_t, count) : 0;
    botscope_append(log, section, style, name, text, note, numbers, given < most ? given : most);
}

void botscope_impl_select(botscope_log* log, int section, long long id) {
    log->has_agent = section == BOTSCOPE_DO_AGENT;
    log->agent = id;
    botscope_append(log, section, 0, "", "", "", &id, 1);
}

void botscope_impl_pose(botscope_log* log, double x, double y, const double* heading) {
    const double position[] = {x, y};
    botscope_append(log, BOTSCOPE_IN_LINE, BOTSCOPE_AS_POINT, "position", "", "", position, 2);
    if (heading && !botscope_is_nan(*heading)) {
        botscope_append(log, BOTSCOPE_IN_LINE, BOTSCOPE_AS_NUMBER, "heading", "", "", heading, 1);
    }
}

void botscope_impl_offer(botscope_log* log, const char* name, double* value) {
    assert(name && value);
    const size_t index = botscope_find_setting(&log->settings, log->has_agent, log->agent, name);
    if (index < log->settings.count) {
        *value = log->settings.entries[index].value;
        botscope_remove_setting(&log->settings, index);
        botscope_append(log, BOTSCOPE_IN_EVENTS, BOTSCOPE_AS_SETTING, "", name, "", value, 1);
    }
    botscope_append(log, BOTSCOPE_IN_OFFERS, BOTSCOPE_AS_NUMBER, name, "", "", value, 1);
}

/// Call it under the lock. The game watches the silence itself, since the writer may be stuck on the disk.
static void botscope_wait_for_word(botscope_log* log) {
    log->heard_at_ms = botscope_now_ms();
    while (log->waiting_at != 0) {
        if (botscope_has_passed(log->heard_at_ms, BOTSCOPE_SILENCE_MS)) {
            botscope_resume(log);
        } else {
            botscope_wait(&log->thread, BOTSCOPE_IDLE_MS);
        }
    }
}

static void botscope_end_tick(botscope_log* log, int may_wait) {
    const size_t size = sizeof(botscope_tick) + log->frame.size;
    botscope_batch* batch = botscope_lock_batch(log, size);
    ++log->ticks_ended;
    const botscope_tick tick = {log->ticks_ended, log->seconds, log->frame.size, log->connection,
                                may_wait && log->paused};
    if (batch->overflow.tick == 0 && batch->ticks.size + size <= BOTSCOPE_BATCH_BYTES) {
        botscope_put_bytes(&batch->ticks, &tick, sizeof tick);
        botscope_put_bytes(&batch->ticks, log->frame.bytes, log->frame.size);
    } else {
        botscope_apply(&batch->overflow, tick.number, log->frame.bytes, log->frame.size);
        batch->overflow_end = tick;
    }
    if (tick.waiting) {
        log->waiting_at = tick.number;
        botscope_notify(&log->thread);
        botscope_wait_for_word(log);
    }
    for (size_t i = 0; i < log->new_settings.count; ++i) {
        botscope_add_setting(&log->settings, &log->new_settings.entries[i]);
    }
    log->new_settings.count = 0;
    botscope_unlock(&log->thread);
    botscope_notify(&log->thread);
    botscope_clear(&log->frame);
    log->has_agent = 0;
}

void botscope_impl_frame(botscope_log* log, double seconds) {
    log->seconds = seconds;
    botscope_end_tick(log, 1);
}

void botscope_impl_save(botscope_log* log, const char* path) {
    assert(path);
    botscope_lock(&log->thread);
    const int has_room = log->filling->saves.size < BOTSCOPE_CHUNK_BYTES;
    if (has_room) {
        botscope_put_bytes(&log->filling->saves, path, strlen(path) + 1);
    }
    botscope_unlock(&log->thread);
    botscope_notify(&log->thread);
    if (!has_room) {
        fprintf(stderr, "botscope: %s is not saved, since too many others are waiting\n", path);
    }
}

// ---- Opening and closing ----

/// Reads a number of at most `most`, and then `follower`. Gives what comes after both, or NULL.
static const char* botscope_read_field(const char* text, unsigned long most, char follower, unsigned long* number) {
    const size_t digits = strspn(text, botscope_digits);
    *number = strtoul(text, NULL, 10);
    return digits > 0 && *number <= most && text[digits] == follower ? text + digits + 1 : NULL;
}

/// No name is looked up, since that may take seconds.
static int botscope_read_address(const char* text, botscope_endpoint* endpoint) {
    static const char localhost[] = "localhost:";
    const int is_localhost = strncmp(text, localhost, sizeof localhost - 1) == 0;
    const char* at = is_localhost ? BOTSCOPE_LOCAL : text;
    unsigned long number = 0;
    for (size_t i = 0; i < sizeof endpoint->host && at; ++i) {
        at = botscope_read_field(at, UINT8_MAX, i + 1 < sizeof endpoint->host ? '.' : ':', &number);
        endpoint->host[i] = BOTSCOPE_CAST(unsigned char, number);
    }
    if (is_localhost) {
        at = text + sizeof localhost - 1;
    }
    if (!at || !botscope_read_field(at, UINT16_MAX, '\0', &number)) {
        return 0;
    }
    endpoint->port[0] = BOTSCOPE_CAST(unsigned char, number >> 8);
    endpoint->port[1] = BOTSCOPE_CAST(unsigned char, number & 0xFF);
    return number > 0;
}

static int botscope_read_header(botscope_buffer* members, const char* header) {
    const char* json = botscope_checked_json(header);
    if (!json || *json != '{') {
        return 0;
    }
    botscope_entry entry = botscope_entries(json);
    while (botscope_next_entry(&entry)) {
        if (!botscope_is_word(entry.key, "format") && !botscope_is_word(entry.key, "version") &&
            !botscope_is_word(entry.key, "control")) {
            botscope_put_char(members, ',');
            botscope_put_json(members, entry.key, entry.end);
        }
    }
    return 1;
}

/// Gives 0, after saying why, if the options cannot be used. The file comes last, so that no mistake empties it.
static int botscope_set_up(botscope_log* log, const botscope_options* options) {
    const int is_kept = options->file || options->keep_seconds > 0;
    const char* address = options->address || is_kept ? options->address : BOTSCOPE_LOCAL;
    log->control = options->control != 0;
    log->lossless = options->lossless != 0;
    log->keep_seconds = options->keep_seconds;
    log->filling = &log->batches[0];
    log->viewer.is_wanted = address != NULL;
    if (address && !botscope_read_address(address, &log->viewer.endpoint)) {
        fprintf(stderr, "botscope: \"%s\" is no address; give an IPv4 host and a port, as in %s\n", address,
                BOTSCOPE_LOCAL);
        return 0;
    }
    if (options->header && !botscope_read_header(&log->header_members, options->header)) {
        fprintf(stderr, "botscope: the header is not a JSON object\n");
        return 0;
    }
    if (address && !botscope_socket_init(&log->viewer.tcp)) {
        fprintf(stderr, "botscope: the system's sockets cannot be loaded\n");
        return 0;
    }
    if (log->header_members.failed || !botscope_reserve(&log->frame, BOTSCOPE_FRAME_BYTES) ||
        !botscope_reserve(&log->batches[0].ticks, BOTSCOPE_BATCH_BYTES) ||
        !botscope_reserve(&log->batches[1].ticks, BOTSCOPE_BATCH_BYTES)) {
        fprintf(stderr, "botscope: out of memory\n");
        return 0;
    }
    if (options->file) {
        log->file = fopen(options->file, "wb");
        if (!log->file) {
            fprintf(stderr, "botscope: cannot write %s: %s\n", options->file, strerror(errno));
            return 0;
        }
        // Whole ticks go straight to the system, so they outlive a game that crashes or never closes the log.
        setvbuf(log->file, NULL, _IONBF, 0);
    }
    return 1;
}

static void botscope_free(botscope_log* log) {
    if (log->viewer.link != BOTSCOPE_APART) {
        botscope_disconnect(log);
    }
    if (log->file) {
        fclose(log->file);
    }
    while (log->history.oldest) {
        botscope_free_oldest(&log->history);
    }
    for (size_t i = 0; i < sizeof log->batches / sizeof log->batches[0]; ++i) {
        botscope_empty_world(&log->batches[i].overflow);
        free(log->batches[i].ticks.bytes);
        free(log->batches[i].saves.bytes);
    }
    botscope_empty_world(&log->world);
    botscope_socket_free(&log->viewer.tcp);
    botscope_thread_free(&log->thread);
    free(log->viewer.outgoing.bytes);
    free(log->file_text.bytes);
    free(log->everything.text.bytes);
    free(log->changes.text.bytes);
    free(log->frame.bytes);
    free(log->header_members.bytes);
    free(log);
}

botscope_log* botscope_impl_open(const botscope_options* options) {
    const botscope_options defaults = {NULL, NULL, NULL, 0, 0, 0};
    botscope_log* log = BOTSCOPE_CAST(botscope_log*, calloc(1, sizeof(botscope_log)));
    if (!log) {
        fprintf(stderr, "botscope: out of memory\n");
        return NULL;
    }
    botscope_thread_init(&log->thread);
    if (!botscope_set_up(log, options ? options : &defaults)) {
        botscope_free(log);
        return NULL;
    }
    // Here rather than on the thread, so that a Botscope that is waiting misses no tick.
    if (log->viewer.is_wanted) {
        botscope_begin_connecting(&log->viewer);
        botscope_finish_connecting(log, BOTSCOPE_FIRST_CONNECT_MS);
    }
    if (!botscope_thread_start(&log->thread, log)) {
        fprintf(stderr, "botscope: cannot start a thread\n");
        botscope_free(log);
        return NULL;
    }
    return log;
}

void botscope_impl_close(botscope_log* log) {
    // Calls after the last frame, such as a final score, make one more tick.
    if (log->frame.size > 0) {
        botscope_end_tick(log, 0);
    }
    botscope_lock(&log->thread);
    log->closing = 1;
    botscope_unlock(&log->thread);
    botscope_notify(&log->thread);
    botscope_thread_join(&log->thread);
    if (log->file && log->file_last_tick == 0) {
        botscope_put_header(&log->file_text, log, 0);
        botscope_flush_file(log);
    }
    botscope_free(log);
}

// NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming, misc-definitions-in-headers)

#endif // BOTSCOPE_DISABLE
#endif // BOTSCOPE_IMPLEMENTATION
