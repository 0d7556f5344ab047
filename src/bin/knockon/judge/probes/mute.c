/* Linked into a C or C++ program, to time it without its standard error. A stream that is open only
   for reading refuses each `fprintf` at once, and after one refusal `cerr` skips all that follows. */
#include <stdio.h>

__attribute__((constructor(101))) static void mute(void) {
#ifdef _WIN32
    if (!freopen("NUL", "r", stderr)) return;
#else
    if (!freopen("/dev/null", "r", stderr)) return;
#endif
}
