// The writer as a game builds it at worst: in strict C99, and too late for any feature macro.
#include <stdio.h>
#include <time.h>

#define BOTSCOPE_IMPLEMENTATION
#include <botscope/record.h>
