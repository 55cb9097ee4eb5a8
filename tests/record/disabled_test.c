// With BOTSCOPE_DISABLE, a program that makes every call links without the writer, even when it is not optimised.
#define BOTSCOPE_DISABLE
#include "every_call.h"

#include <stdio.h>

int main(void) {
    botscope_options options = {0};
    options.file = "disabled.jsonl";
    botscope_log* log = botscope_open(&options);
    const int answers_are_right = make_every_call(log);
    botscope_frame(log, 1);
    botscope_save(log, options.file);
    botscope_close(log);
    const int made_a_file = remove(options.file) == 0;
    if (log || made_a_file || !answers_are_right) {
        fprintf(stderr, "a disabled log must be NULL, make no file, and still compare\n");
        return 1;
    }
    return 0;
}
