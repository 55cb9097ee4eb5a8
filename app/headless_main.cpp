// The program without Qt, for clusters: all subcommands that need no drawing.

#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    return botscope::cli::runCommandLine(argc, argv, nullptr);
}
