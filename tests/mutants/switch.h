/* Goes before a program that holds all its mutants. The environment picks one, and limits it.
 *
 * Time is counted in steps, one for each expression that has a switch. So a mutant that never
 * ends costs little, and no verdict depends on how busy the machine is. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* These lie apart from the program's own variables, where a mutant that overruns cannot reach them. */
static __thread long MUTANT, SHOWS, steps, most_steps;

static void limit(int resource, rlim_t most) {
    struct rlimit both = {most, most};
    setrlimit(resource, &both);
}

static int step_is_outside(long first, long last) {
    if (++steps > most_steps) raise(SIGALRM);
    return MUTANT < first || MUTANT > last;
}

__attribute__((constructor)) static void start(void) {
    MUTANT = atol(getenv("MUTANT"));
    most_steps = atol(getenv("STEPS"));
    SHOWS = getenv("SHOWS") != NULL;
    if (SHOWS) setvbuf(stderr, NULL, _IOLBF, 1 << 12);
    limit(RLIMIT_AS, 256 << 20);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, 2);
    limit(RLIMIT_FSIZE, atol(getenv("BYTES")));
}

__attribute__((destructor)) static void end(void) {
    fprintf(stderr, "steps %ld\n", steps);
}
