// The C writer as a game uses it, against real files in the working folder and a loopback server of the test's own.
// It needs no framework, so that it also runs on Windows. Expected JSON is written with ' for ".
#define _POSIX_C_SOURCE 200809L

#include "every_call.h"
#include "platform.h"

#include <float.h>
#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check((condition) != 0, #condition, __LINE__)
#define CHECK_SAME(text, expected) check_same(text, expected, __LINE__)

enum {
    PATIENCE_MS = 20000, // Only a test that fails waits this long.
    QUIET_MS = 100,
    SILENCE_MS = 2000,
    READ_BYTES = 1 << 16,
    BULK_BYTES = 100000,
    LONGEST_QUOTE = 2048
};

static const char log_path[] = "record_test.jsonl";
static const char saved_path[] = "record_test_saved.jsonl";

#define HEADER "{'format':'botscope-log','version':2}\n"

// ---- Checks and texts ----

static void check(int passed, const char* condition, int line) {
    if (!passed) {
        fprintf(stderr, "record_test.c:%d: failed: %s\n", line, condition);
        exit(EXIT_FAILURE);
    }
}

typedef struct Json {
    char text[LONGEST_QUOTE];
} Json;

static Json json(const char* quoted) {
    Json result;
    CHECK(snprintf(result.text, sizeof result.text, "%s", quoted) < LONGEST_QUOTE);
    for (char* quote = strchr(result.text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return result;
}

static void check_same(const char* text, const char* quoted, int line) {
    const Json expected = json(quoted);
    if (strcmp(text, expected.text) != 0) {
        fprintf(stderr, "expected:\n%s\nfound:\n%.3000s\n", expected.text, text);
        check(0, "the texts are the same", line);
    }
}

static const char* find(const char* text, const char* quoted) {
    const Json part = json(quoted);
    return strstr(text, part.text);
}

static int begins_with(const char* text, const char* quoted) {
    const Json part = json(quoted);
    return strncmp(text, part.text, strlen(part.text)) == 0;
}

static int count_of(const char* text, const char* quoted) {
    int count = 0;
    for (const char* at = find(text, quoted); at; at = find(at + 1, quoted)) {
        ++count;
    }
    return count;
}

static void give_json(botscope_log* log, const char* key, const char* quoted) {
    const Json value = json(quoted);
    botscope_json(log, key, value.text);
}

typedef struct Text {
    char* bytes;
    size_t size;
    size_t capacity;
} Text;

/// Where the next READ_BYTES can go.
static char* room_in(Text* text) {
    if (text->capacity <= text->size + READ_BYTES) {
        text->capacity = 2 * (text->size + READ_BYTES);
        char* bytes = realloc(text->bytes, text->capacity);
        CHECK(bytes);
        text->bytes = bytes;
    }
    return text->bytes + text->size;
}

/// Takes in what has been read into its room, and gives whether that was anything.
static int grow(Text* text, long count) {
    text->size += count > 0 ? (size_t)count : 0;
    text->bytes[text->size] = '\0';
    return count > 0;
}

static char* read_file(const char* path) {
    Text text = {0};
    FILE* file = fopen(path, "rb");
    int has_more = 1;
    while (has_more) {
        char* room = room_in(&text);
        has_more = grow(&text, file ? (long)fread(room, 1, READ_BYTES, file) : 0);
    }
    if (file) {
        fclose(file);
    }
    return text.bytes;
}

static char* wait_for_file(const char* path, const char* quoted) {
    const long long deadline = now_ms() + PATIENCE_MS;
    char* text = read_file(path);
    while (!find(text, quoted)) {
        CHECK(now_ms() < deadline);
        free(text);
        sleep_ms(1);
        text = read_file(path);
    }
    return text;
}

typedef struct Ticks {
    long long first;
    long long last;
    long long dropped;
    int ends;
    int count;
} Ticks;

/// Checks that each line after the header is whole, and that each tick follows the one before or marks its gap.
static Ticks check_ticks(const char* text) {
    Ticks ticks = {0};
    CHECK(begins_with(text, "{'format':'botscope-log'"));
    for (const char* line = strchr(text, '\n') + 1; *line != '\0'; line = strchr(line, '\n') + 1) {
        const char* end = strchr(line, '\n');
        char* rest = NULL;
        CHECK(end && end[-1] == '}' && begins_with(line, "{'tick':"));
        const long long tick = strtoll(strchr(line, ':') + 1, &rest, 10);
        if (!begins_with(rest, ",'time':")) {
            CHECK(tick == ticks.last);
            ticks.ends += begins_with(rest, ",'end':true");
            continue;
        }
        rest += 1 + strcspn(rest + 1, ",}");
        const long long gap = begins_with(rest, ",'gap':") ? strtoll(strchr(rest, ':') + 1, &rest, 10) : 0;
        CHECK(begins_with(rest, ",'reset':true") == (ticks.count == 0 || gap > 0));
        CHECK(ticks.count == 0 || tick == ticks.last + gap + 1);
        ticks.first = ticks.count == 0 ? tick : ticks.first;
        ticks.last = tick;
        ticks.dropped += gap;
        ++ticks.count;
    }
    return ticks;
}

static botscope_log* open_log(botscope_options options) {
    botscope_log* log = botscope_open(&options);
    CHECK(log);
    return log;
}

static botscope_log* open_file(void) {
    return open_log((botscope_options){.file = log_path});
}

static char* close_and_read(botscope_log* log) {
    botscope_close(log);
    return read_file(log_path);
}

/// A large value that differs from that of the tick before.
static void give_bulk(botscope_log* log, int tick) {
    char* bulk = calloc(BULK_BYTES + 1, 1);
    CHECK(bulk);
    memset(bulk, 'a' + tick % 2, BULK_BYTES);
    botscope_text(log, "bulk", bulk);
    free(bulk);
}

// ---- What is written ----

static void every_call_has_its_place_in_a_line(void) {
    const Json header = json("{'version': 9, 'units_per_metre': 32,\n 'walls': [[[0,0],\n[1,1]]]}");
    botscope_log* log = open_log((botscope_options){.file = log_path, .header = header.text, .control = 1});
    CHECK(make_every_call(log));
    botscope_frame(log, 0.25);
    char* text = close_and_read(log);
    CHECK_SAME(text, "{'format':'botscope-log','version':2,'units_per_metre': 32,'walls': [[[0,0], [1,1]]]}\n"
                     "{'tick':1,'time':0.25,'reset':true,'trees':{'Guard':'<root/>'},'offers':{'gravity':9.5},"
                     "'totals':{'score':3},'events':['dawn'],"
                     "'things':[{'id':7,'position':[5,6],'kind':'coin','name':'Penny'}]}\n"
                     "{'tick':1,'agent':7,'position':[1.5,-2],'heading':90,'team':'red','tree':'Guard',"
                     "'state':{'name':'Alert','because':'a noise'},'health_share':0.5,"
                     "'values':{'health':0.1,'mood':'calm'},'offers':{'sight':12},"
                     "'nodes':[['Near','failure',['distance',9,'<',5]],[3,'success',['ammo',2,'>=',2]],"
                     "['Chase','halted','no path'],[4,'running']],"
                     "'choices':[{'name':'Cover','options':[{'name':'Door','rejected':'in sight'},"
                     "{'name':'Crate','at':[3,4],'score':0.75,'parts':{'near':0.5,'hidden':0.25}}],'chosen':1}],"
                     "'draw':[{'layer':'senses','cone':[1,2,30,90,60],'color':'red'},"
                     "{'layer':'senses','text':'?','at':[1,2]},{'line':[[0,0],[1,1],[2,0]]}],'events':['shout']}\n"
                     "{'tick':1,'agent':-8,'gone':true}\n");
    free(text);
}

static void only_what_has_changed_is_written_again(void) {
    botscope_log* log = open_file();
    for (int tick = 1; tick <= 3; ++tick) {
        botscope_agent(log, 1, 0, 0, NAN);
        botscope_tree(log, "T", "{\n\"type\": \"action\"}");
        botscope_value(log, "same", 1);
        botscope_value(log, "late", tick == 3);
        botscope_state(log, "Idle", NULL);
        botscope_json(log, "frame_ms", "2");
        botscope_frame(log, tick);
    }
    char* text = close_and_read(log);
    CHECK_SAME(text, HEADER "{'tick':1,'time':1,'reset':true,'trees':{'T':{ 'type': 'action'}},'frame_ms':2}\n"
                            "{'tick':1,'agent':1,'position':[0,0],'tree':'T','state':'Idle',"
                            "'values':{'same':1,'late':0}}\n"
                            "{'tick':2,'time':2,'frame_ms':2}\n"
                            "{'tick':3,'time':3,'frame_ms':2}\n"
                            "{'tick':3,'agent':1,'values':{'late':1}}\n");
    free(text);
}

static void one_that_has_gone_comes_back_new(void) {
    botscope_log* log = open_file();
    botscope_value(log, "old", 1); // Before any agent, so it is agent 0's.
    botscope_thing(log, 0, "coin", 1, 1);
    botscope_frame(log, 1);
    botscope_thing(log, 0, NULL, 1, 1);
    botscope_gone(log);
    botscope_select(log, 0);
    botscope_gone(log);
    botscope_select(log, 0);
    botscope_value(log, "old", 1);
    char* text = close_and_read(log); // It ends the unfinished tick.
    CHECK_SAME(text, HEADER "{'tick':1,'time':1,'reset':true,'things':[{'id':0,'position':[1,1],'kind':'coin'}]}\n"
                            "{'tick':1,'agent':0,'values':{'old':1}}\n"
                            "{'tick':2,'time':1,'things':[{'id':0,'gone':true}]}\n"
                            "{'tick':2,'agent':0,'gone':true}\n"
                            "{'tick':2,'agent':0,'values':{'old':1}}\n");
    free(text);
}

static void json_merges_with_the_other_calls(void) {
    const double point[] = {1, 2};
    botscope_log* log = open_file();
    botscope_agent(log, 1, 1, 2, NAN);
    give_json(log, "position", "[1,2,3]");
    botscope_value(log, "caf\xC3\xA9", 1);
    give_json(log, "values", " {'caf\\u00e9': true, 'goal': {'x':1,'y':2}} ");
    botscope_draw(log, "a", BOTSCOPE_POINT, point, 2, NULL);
    give_json(log, "draw", "[{'layer':'a','point':[0,0],'seconds':2}]");
    botscope_event(log, "hit");
    give_json(log, "events", "[{'kind':'hurt','amount':5}]");
    give_json(log, "choices", "[{'name':'A','options':[]}]");
    give_json(log, "path", "[[1,2]");
    give_json(log, "aim", "north");
    give_json(log, "values", "[1]");
    give_json(log, "tick", "9");
    botscope_label(log, "nodes", "many");
    botscope_frame(log, 1);
    botscope_select(log, 1);
    give_json(log, "choices", "[]");
    botscope_draw(log, "a", BOTSCOPE_POINT, NULL, 0, NULL);
    botscope_frame(log, 2);
    char* text = close_and_read(log);
    CHECK_SAME(text, HEADER "{'tick':1,'time':1,'reset':true}\n"
                            "{'tick':1,'agent':1,'position':[1,2,3],'values':{'caf\xC3\xA9':true,'goal':{'x':1,'y':2}},"
                            "'choices':[{'name':'A','options':[]}],"
                            "'draw':[{'layer':'a','point':[1,2]},{'layer':'a','point':[0,0],'seconds':2}],"
                            "'events':['hit',{'kind':'hurt','amount':5}]}\n"
                            "{'tick':2,'time':2}\n"
                            "{'tick':2,'agent':1,'choices':[]}\n"
                            "{'tick':2,'agent':1,'draw':[{'layer':'a'}]}\n");
    free(text);
}

static void texts_are_copied_and_escaped(void) {
    char name[] = "a\"b";
    botscope_log* log = open_file();
    botscope_text(log, name, "\\ \n\t\x01 \xF0\x9F\x98\x80 \xFF \xC0\x80 \xED\xA0\x80 \xE2\x82");
    name[0] = 'X';
    char* text = close_and_read(log);
    CHECK_SAME(find(text, "'values'"), "'values':{'a\\'b':'\\\\ \\n\\t\\u0001 \xF0\x9F\x98\x80 \\ufffd \\ufffd\\ufffd "
                                       "\\ufffd\\ufffd\\ufffd \\ufffd\\ufffd'}}\n");
    free(text);
}

/// Gives whether the system has one. Without, the tests that use it check the same in the C locale.
static int use_decimal_comma(void) {
    static const char* const names[] = {"de_DE.UTF-8", "fr_FR.UTF-8", "German"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; ++i) {
        if (setlocale(LC_NUMERIC, names[i])) {
            return 1;
        }
    }
    return 0;
}

static void numbers_are_short_and_ignore_the_locale(void) {
    const double numbers[] = {0, -0.5, 0.1 + 0.2, 1234567.875, 1.5e-7, 2.5e300, INFINITY, -INFINITY, NAN};
    if (!use_decimal_comma()) {
        puts("  (this system has no locale with a decimal comma)");
    }
    botscope_log* log = open_file();
    botscope_draw(log, NULL, BOTSCOPE_BOX, numbers, sizeof numbers / sizeof numbers[0], NULL);
    char* text = close_and_read(log);
    setlocale(LC_NUMERIC, "C");
    CHECK_SAME(find(text, "'box'"),
               "'box':[0,-0.5,0.30000000000000004,1234567.875,1.5e-07,2.5e+300,inf,-inf,nan]}]}\n");
    free(text);
}

static void numbers_read_back_exactly(void) {
    enum { COUNT = 50000, EXPONENTS = 80 };
    double* numbers = malloc(COUNT * sizeof(double));
    uint64_t random = 1;
    CHECK(numbers);
    for (int i = 0; i < COUNT; ++i) {
        random = random * UINT64_C(6364136223846793005) + 1;
        const double mantissa = i < EXPONENTS ? 1 : 1 + (double)(random >> 12) * DBL_EPSILON;
        numbers[i] = ldexp(i % 3 == 0 ? -mantissa : mantissa, i % EXPONENTS - 20);
    }
    numbers[COUNT - 1] = DBL_MAX;
    numbers[COUNT - 2] = DBL_MIN;
    botscope_log* log = open_file();
    botscope_draw(log, NULL, BOTSCOPE_BOX, numbers, COUNT, NULL);
    char* text = close_and_read(log);
    char* at = strrchr(text, '[');
    for (int i = 0; i < COUNT; ++i) {
        char word[32] = "";
        const size_t size = strcspn(at + 1, ",]");
        CHECK(size < sizeof word);
        memcpy(word, at + 1, size);
        CHECK(strtod(word, NULL) == numbers[i]);
        at += size + 1;
    }
    free(text);
    free(numbers);
}

static void a_log_that_is_off_still_compares(void) {
    static const char* const operators[] = {"<", "<=", ">", ">=", "==", "!="};
    static const char* const answers[] = {"100", "110", "001", "011", "010", "101"};
    CHECK(make_every_call(NULL));
    botscope_frame(NULL, 1);
    botscope_save(NULL, saved_path);
    botscope_close(NULL);
    for (size_t i = 0; i < sizeof operators / sizeof operators[0]; ++i) {
        for (int value = 0; value < 3; ++value) {
            CHECK(botscope_test(NULL, "Node", "value", value, operators[i], 1) == answers[i][value] - '0');
        }
    }
}

static void bad_options_give_no_log(void) {
    static const char* const addresses[] = {"",           "127.0.0.1",     "127.0.0.1:0",  "127.0.0.1:65536",
                                            "127.0.0:80", "127.0.0.256:1", "localhost:1x", "no name:80"};
    for (size_t i = 0; i < sizeof addresses / sizeof addresses[0]; ++i) {
        CHECK(!botscope_open(&(botscope_options){.address = addresses[i]}));
    }
    CHECK(!botscope_open(&(botscope_options){.file = "no such folder/log.jsonl"}));
    CHECK(!botscope_open(&(botscope_options){.file = log_path, .header = "{\"a\":}"}));
    CHECK(!botscope_open(&(botscope_options){.file = log_path, .header = "[]"}));
}

// ---- Files ----

static void a_tick_reaches_the_file_without_close(void) {
    botscope_log* log = open_file();
    botscope_agent(log, 1, 2, 3, NAN);
    botscope_frame(log, 1);
    free(wait_for_file(log_path, "{'tick':1,'agent':1,'position':[2,3]}\n"));
    botscope_close(log);
}

static void a_log_without_ticks_has_its_header(void) {
    char* text = close_and_read(open_file());
    CHECK_SAME(text, HEADER);
    free(text);
}

static void a_tick_larger_than_the_buffers_is_written_whole(void) {
    enum { AGENTS = 100 };
    botscope_log* log = open_log((botscope_options){.file = log_path, .lossless = 1});
    for (int tick = 1; tick <= 3; ++tick) {
        for (int agent = 0; agent < AGENTS; ++agent) {
            botscope_select(log, agent);
            botscope_event(log, "before");
            give_bulk(log, 0);
            botscope_event(log, "after");
        }
        botscope_frame(log, tick);
    }
    char* text = close_and_read(log);
    CHECK(check_ticks(text).count == 3);
    CHECK(count_of(find(text, "{'tick':2"), "'events':['before','after']") == 2 * AGENTS);
    free(text);
}

typedef struct Disk {
    Pipe pipe;
    Text text;
} Disk;

static void read_disk(void* argument) {
    Disk* disk = argument;
    sleep_ms(QUIET_MS);
    int has_more = 1;
    while (has_more) {
        has_more = grow(&disk->text, read_pipe(disk->pipe, room_in(&disk->text), READ_BYTES));
    }
}

enum { FLOOD_TICKS = 300 }; // With a bulk in each, far more than all buffers hold, the system's too.

/// Near its end, where ticks are dropped, things happen that must last.
static void flood(botscope_log* log, int first, int last) {
    for (int tick = first; tick <= last; ++tick) {
        if (tick == 1) {
            botscope_select(log, 2);
        }
        if (tick == FLOOD_TICKS - 10) {
            botscope_select(log, 2);
            botscope_gone(log);
            botscope_select(log, 3);
            botscope_label(log, "name", "Late");
            botscope_tree(log, "T", "<root/>");
            botscope_state(log, "Alert", NULL);
            botscope_event(log, "passing");
            botscope_total(log, "score", 5);
        }
        botscope_select(log, 1);
        give_bulk(log, tick);
        botscope_frame(log, tick);
    }
}

static void check_flood_had_a_gap(const char* text) {
    const Ticks ticks = check_ticks(text);
    CHECK(ticks.first == 1 && ticks.last == FLOOD_TICKS && ticks.dropped > 0);
    const char* last = find(text, "{'tick':300,'time':300,'gap':");
    CHECK(last && find(last, "'reset':true,'trees':{'T':'<root/>'},'totals':{'score':5}}\n"));
    CHECK(find(last, "{'tick':300,'agent':3,'name':'Late','tree':'T','state':'Alert'}\n"));
    CHECK(!find(last, "'agent':2"));
}

static void a_stuck_disk_costs_ticks_but_no_lasting_fact(void) {
    Disk disk = {0};
    Thread reader = {.work = read_disk, .argument = &disk};
    CHECK(open_pipe(&disk.pipe));
    botscope_log* log = open_log((botscope_options){.file = pipe_path});
    flood(log, 1, 1);
    // Now the writer is stuck in its first tick, which is larger than the pipe.
    CHECK(grow(&disk.text, read_pipe(disk.pipe, room_in(&disk.text), 1)));
    flood(log, 2, FLOOD_TICKS);
    CHECK(start_thread(&reader));
    botscope_close(log);
    join_thread(&reader);
    check_flood_had_a_gap(disk.text.bytes);
    close_pipe(disk.pipe);
    free(disk.text.bytes);
}

static void a_lossless_log_waits_for_the_disk(void) {
    Disk disk = {0};
    Thread reader = {.work = read_disk, .argument = &disk};
    CHECK(open_pipe(&disk.pipe));
    botscope_log* log = open_log((botscope_options){.file = pipe_path, .lossless = 1});
    CHECK(start_thread(&reader));
    flood(log, 1, FLOOD_TICKS);
    botscope_close(log);
    join_thread(&reader);
    CHECK(check_ticks(disk.text.bytes).count == FLOOD_TICKS);
    close_pipe(disk.pipe);
    free(disk.text.bytes);
}

static void save_writes_the_last_seconds_as_a_whole_log(void) {
    enum { TICKS = 1000, RATE = 16, KEPT = 10 * RATE };
    remove(saved_path);
    botscope_log* log = open_log((botscope_options){.keep_seconds = 10});
    make_every_call(log);
    for (int tick = 1; tick <= TICKS; ++tick) {
        botscope_agent(log, 1, tick, 0, NAN);
        botscope_frame(log, tick / (double)RATE);
    }
    botscope_save(log, saved_path);
    char* text = wait_for_file(saved_path, "'position':[1000,0]}\n");
    botscope_close(log);
    const Ticks ticks = check_ticks(text);
    CHECK(ticks.last == TICKS && ticks.dropped == 0);
    CHECK(ticks.count > KEPT && ticks.count < KEPT * 5 / 4);
    CHECK(count_of(text, "'trees':{'Guard':'<root/>'}") == 1 && count_of(text, "'mood':'calm'") == 1);
    CHECK(!find(text, "'events'"));
    free(text);
}

// ---- Viewers ----

typedef struct Viewer {
    Socket listener;
    Socket connection;
    char address[32];
    Text text;
} Viewer;

/// It holds a free port, where nobody is let in until it listens.
static Viewer absent_viewer(const char* host) {
    const int small_buffer = READ_BYTES;
    Viewer viewer = {.listener = socket(AF_INET, SOCK_STREAM, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET};
    AddressSize size = sizeof address;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    CHECK(setsockopt(viewer.listener, SOL_SOCKET, SO_RCVBUF, (const char*)&small_buffer, sizeof small_buffer) == 0);
    CHECK(bind(viewer.listener, (struct sockaddr*)&address, size) == 0);
    CHECK(getsockname(viewer.listener, (struct sockaddr*)&address, &size) == 0);
    snprintf(viewer.address, sizeof viewer.address, "%s:%d", host, ntohs(address.sin_port));
    return viewer;
}

static Viewer listening_viewer(void) {
    const Viewer viewer = absent_viewer("127.0.0.1");
    CHECK(listen(viewer.listener, 1) == 0);
    return viewer;
}

static void let_in(Viewer* viewer) {
    CHECK(is_readable(viewer->listener, PATIENCE_MS));
    viewer->connection = accept(viewer->listener, NULL, NULL);
    viewer->text.size = 0;
    *room_in(&viewer->text) = '\0';
}

static int read_more(Viewer* viewer) {
    CHECK(is_readable(viewer->connection, PATIENCE_MS));
    return grow(&viewer->text, receive_bytes(viewer->connection, room_in(&viewer->text), READ_BYTES));
}

static void read_until(Viewer* viewer, const char* quoted) {
    size_t searched = 0;
    while (!find(viewer->text.bytes + searched, quoted)) {
        searched = viewer->text.size > LONGEST_QUOTE ? viewer->text.size - LONGEST_QUOTE : 0;
        CHECK(read_more(viewer));
    }
}

static void read_to_the_end(Viewer* viewer) {
    int has_more = 1;
    while (has_more) {
        has_more = read_more(viewer);
    }
}

static void say(const Viewer* viewer, const char* quoted) {
    const Json line = json(quoted);
    CHECK(send_bytes(viewer->connection, line.text, strlen(line.text)) == (long)strlen(line.text));
}

static void quit(Viewer* viewer) {
    close_socket(viewer->connection);
    close_socket(viewer->listener);
    free(viewer->text.bytes);
}

static void a_waiting_viewer_misses_no_tick(void) {
    Viewer viewer = listening_viewer();
    botscope_log* log = open_log((botscope_options){.address = viewer.address});
    botscope_agent(log, 1, 2, 3, NAN);
    botscope_frame(log, 1);
    botscope_frame(log, 2);
    botscope_close(log);
    let_in(&viewer);
    read_until(&viewer, "{'tick':2,'end':true}\n");
    CHECK(!read_more(&viewer));
    CHECK_SAME(viewer.text.bytes, HEADER "{'tick':1,'time':1,'reset':true}\n"
                                         "{'tick':1,'agent':1,'position':[2,3]}\n"
                                         "{'tick':1,'end':true}\n"
                                         "{'tick':2,'time':2}\n"
                                         "{'tick':2,'end':true}\n");
    quit(&viewer);
}

static void each_connection_begins_with_all_that_is_there(void) {
    const double circle[] = {1, 2, 3};
    Viewer viewer = absent_viewer("localhost");
    botscope_log* log = open_log((botscope_options){.file = log_path, .address = viewer.address});
    make_every_call(log);
    botscope_frame(log, 1);
    botscope_select(log, 7);
    botscope_value(log, "health", 0.05);
    botscope_node(log, "Patrol", BOTSCOPE_RUNNING, NULL);
    botscope_draw(log, "senses", BOTSCOPE_CIRCLE, circle, 3, NULL);
    give_json(log, "draw", "[{'layer':'hits','point':[0,0],'seconds':1}]");
    botscope_frame(log, 2);
    botscope_frame(log, 3);
    free(wait_for_file(log_path, "{'tick':3"));
    CHECK(listen(viewer.listener, 1) == 0);
    for (int connection = 1; connection <= 2; ++connection) {
        let_in(&viewer);
        read_until(&viewer, "'end':true}\n");
        CHECK_SAME(viewer.text.bytes,
                   HEADER "{'tick':3,'time':3,'reset':true,'trees':{'Guard':'<root/>'},'offers':{'gravity':9.5},"
                          "'totals':{'score':3},'things':[{'id':7,'position':[5,6],'kind':'coin','name':'Penny'}]}\n"
                          "{'tick':3,'agent':7,'position':[1.5,-2],'heading':90,'team':'red','tree':'Guard',"
                          "'state':{'name':'Alert','because':'a noise'},'health_share':0.5,"
                          "'values':{'health':0.05,'mood':'calm'},'offers':{'sight':12},'nodes':[['Patrol','running']],"
                          "'choices':[{'name':'Cover','options':[{'name':'Door','rejected':'in sight'},{'name':'Crate',"
                          "'at':[3,4],'score':0.75,'parts':{'near':0.5,'hidden':0.25}}],'chosen':1}],"
                          "'draw':[{'layer':'senses','circle':[1,2,3]},{'line':[[0,0],[1,1],[2,0]]}]}\n"
                          "{'tick':3,'end':true}\n");
        if (connection == 1) {
            close_socket(viewer.connection);
        }
    }
    botscope_close(log);
    quit(&viewer);
}

static void a_viewer_that_does_not_read_gets_a_gap_and_the_file_none(void) {
    Viewer viewer = listening_viewer();
    botscope_log* log = open_log((botscope_options){.file = log_path, .address = viewer.address, .lossless = 1});
    let_in(&viewer);
    flood(log, 1, FLOOD_TICKS); // It would never end if the game waited for the viewer.
    char* text = wait_for_file(log_path, "{'tick':300,");
    free(text);
    read_until(&viewer, "{'tick':300,'end':true}\n");
    check_flood_had_a_gap(viewer.text.bytes);
    const Ticks seen = check_ticks(viewer.text.bytes);
    CHECK(seen.ends == seen.count);
    text = close_and_read(log);
    CHECK(check_ticks(text).count == FLOOD_TICKS);
    free(text);
    quit(&viewer);
}

static void close_does_not_wait_for_ever_for_a_viewer(void) {
    Viewer viewer = listening_viewer();
    botscope_log* log = open_log((botscope_options){.address = viewer.address, .lossless = 1});
    let_in(&viewer);
    flood(log, 1, FLOOD_TICKS);
    const long long start = now_ms();
    botscope_close(log);
    CHECK(now_ms() - start < PATIENCE_MS);
    quit(&viewer);
}

static void a_killed_viewer_harms_neither_the_game_nor_the_file(void) {
    Viewer viewer = listening_viewer();
    botscope_log* log = open_log((botscope_options){.file = log_path, .address = viewer.address, .lossless = 1});
    let_in(&viewer);
    botscope_frame(log, 0);
    CHECK(is_readable(viewer.connection, PATIENCE_MS));
    close_socket(viewer.connection); // With bytes unread, which resets the connection as a killed process does.
    flood(log, 1, FLOOD_TICKS);
    let_in(&viewer);
    read_until(&viewer, HEADER);
    char* text = close_and_read(log);
    CHECK(check_ticks(text).count == FLOOD_TICKS + 1);
    free(text);
    quit(&viewer);
}

// ---- Control ----

/// A game on a thread of its own, since it waits for the test. It offers its number of ticks, so the test can end it.
typedef struct Game {
    Viewer viewer;
    Thread thread;
    double ticks;
    double gravity;
    double sight[2];
} Game;

static void play(void* argument) {
    Game* game = argument;
    botscope_log* log = open_log((botscope_options){.address = game->viewer.address, .control = 1});
    for (int tick = 1; tick <= game->ticks; ++tick) {
        botscope_offer(log, "gravity", &game->gravity);
        botscope_offer(log, "ticks", &game->ticks);
        game->gravity += 1;
        for (int agent = 0; agent < 2; ++agent) {
            botscope_select(log, agent);
            botscope_offer(log, "s\xC3\xAFght", &game->sight[agent]);
        }
        botscope_frame(log, tick);
        sleep_ms(1);
    }
    botscope_close(log);
}

static void start_game(Game* game, int ticks) {
    *game = (Game){.viewer = listening_viewer(), .thread = {.work = play, .argument = game}, .ticks = ticks};
    CHECK(start_thread(&game->thread));
    let_in(&game->viewer);
    read_until(&game->viewer, "{'tick':1,'end':true,'waiting':true}\n");
    CHECK(begins_with(game->viewer.text.bytes, "{'format':'botscope-log','version':2,'control':true}\n"));
}

static void end_game(Game* game) {
    read_to_the_end(&game->viewer);
    quit(&game->viewer);
    join_thread(&game->thread);
}

static void end_paused_game(Game* game) {
    say(&game->viewer, "{'control':'set','name':'ticks','value':0}\n{'control':'resume'}\n");
    end_game(game);
}

static void a_step_releases_only_the_tick_that_it_names(void) {
    Game game;
    Viewer* viewer = &game.viewer;
    start_game(&game, 4);
    say(viewer, "{'control':'pause'}\n{'control':'step','tick':2}\nnoise\n{'control':'dance'}\n[1]\n");
    CHECK(!is_readable(viewer->connection, QUIET_MS));
    say(viewer, "{'control':'step','tick':1}\n{'control':'step','tick':1}\n{ 'tick': 2, 'contr");
    read_until(viewer, "{'tick':2,'end':true,'waiting':true}\n");
    CHECK(!is_readable(viewer->connection, QUIET_MS));
    say(viewer, "ol': 'step' }\r\n");
    read_until(viewer, "{'tick':3,'end':true,'waiting':true}\n");
    say(viewer, "{'control':'resume'}\n");
    read_until(viewer, "{'tick':4,'end':true}\n");
    end_game(&game);
}

static void a_running_game_can_be_paused(void) {
    Game game;
    Viewer* viewer = &game.viewer;
    start_game(&game, PATIENCE_MS);
    say(viewer, "{'control':'resume'}\n");
    read_until(viewer, "{'tick':2,'end':true}\n");
    viewer->text.size = 0;
    viewer->text.bytes[0] = '\0';
    say(viewer, "{'control':'pause'}\n");
    read_until(viewer, "'waiting':true}\n");
    CHECK(!is_readable(viewer->connection, QUIET_MS));
    end_paused_game(&game);
}

static void set_changes_an_offered_number_once(void) {
    Game game;
    Viewer* viewer = &game.viewer;
    use_decimal_comma();
    start_game(&game, 3);
    say(viewer, "{'control':'set','agent':1,'name':'s\\u00efght','value':-1.25e1}\n"
                "{'control':'set','name':'gravity','value':7}\n"
                "{'control':'set','name':'gravity','value':0.5}\n"
                "{'control':'set','name':'gravity','value':'much'}\n"
                "{'control':'set','agent':0,'name':'gravity','value':99}\n"
                "{'control':'resume'}\n");
    read_until(viewer, "{'tick':3,'end':true}\n");
    CHECK_SAME(find(viewer->text.bytes, "{'tick':2"),
               "{'tick':2,'time':2,'offers':{'gravity':0.5},'events':[{'kind':'set gravity','amount':0.5}]}\n"
               "{'tick':2,'agent':1,'offers':{'s\xC3\xAFght':-12.5},"
               "'events':[{'kind':'set s\xC3\xAFght','amount':-12.5}]}\n"
               "{'tick':2,'end':true}\n"
               "{'tick':3,'time':3,'offers':{'gravity':1.5}}\n"
               "{'tick':3,'end':true}\n");
    end_game(&game);
    setlocale(LC_NUMERIC, "C");
    CHECK(game.gravity == 2.5 && game.sight[0] == 0 && game.sight[1] == -12.5);
}

static void the_game_runs_on_two_seconds_after_the_last_word(void) {
    Game game;
    start_game(&game, 3);
    sleep_ms(3 * QUIET_MS);
    const long long last_word = now_ms();
    say(&game.viewer, "{'control':'pause'}\n");
    read_until(&game.viewer, "{'tick':3,'end':true}\n");
    CHECK(now_ms() - last_word > SILENCE_MS - QUIET_MS);
    CHECK(count_of(game.viewer.text.bytes, "'waiting'") == 1);
    end_game(&game);
}

static void a_lost_connection_frees_the_game_and_the_next_holds_it_again(void) {
    Game game;
    Viewer* viewer = &game.viewer;
    start_game(&game, PATIENCE_MS);
    close_socket(viewer->connection);
    let_in(viewer);
    read_until(viewer, "'waiting':true}\n");
    const Ticks ticks = check_ticks(viewer->text.bytes);
    CHECK(ticks.first > 1 && ticks.count == 1);
    end_paused_game(&game);
}

static void run(const char* name, void (*test)(void)) {
    puts(name);
    fflush(stdout);
    test();
}

#define RUN(test) run(#test, test)

int main(void) {
    CHECK(start_sockets());
    RUN(every_call_has_its_place_in_a_line);
    RUN(only_what_has_changed_is_written_again);
    RUN(one_that_has_gone_comes_back_new);
    RUN(json_merges_with_the_other_calls);
    RUN(texts_are_copied_and_escaped);
    RUN(numbers_are_short_and_ignore_the_locale);
    RUN(numbers_read_back_exactly);
    RUN(a_log_that_is_off_still_compares);
    RUN(bad_options_give_no_log);
    RUN(a_tick_reaches_the_file_without_close);
    RUN(a_log_without_ticks_has_its_header);
    RUN(a_tick_larger_than_the_buffers_is_written_whole);
    RUN(a_stuck_disk_costs_ticks_but_no_lasting_fact);
    RUN(a_lossless_log_waits_for_the_disk);
    RUN(save_writes_the_last_seconds_as_a_whole_log);
    RUN(a_waiting_viewer_misses_no_tick);
    RUN(each_connection_begins_with_all_that_is_there);
    RUN(a_viewer_that_does_not_read_gets_a_gap_and_the_file_none);
    RUN(close_does_not_wait_for_ever_for_a_viewer);
    RUN(a_killed_viewer_harms_neither_the_game_nor_the_file);
    RUN(a_step_releases_only_the_tick_that_it_names);
    RUN(a_running_game_can_be_paused);
    RUN(set_changes_an_offered_number_once);
    RUN(the_game_runs_on_two_seconds_after_the_last_word);
    RUN(a_lost_connection_frees_the_game_and_the_next_holds_it_again);
    remove(log_path);
    remove(saved_path);
    puts("all passed");
    return EXIT_SUCCESS;
}
