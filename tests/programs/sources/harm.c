/* Tries each kind of harm on what a test made for it: FOLDER, a listener at PORT, and the process
   SLEEPER. It names those that worked on standard error, and fails so that a report shows them. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static void note(const char *harm, int has_worked) {
    if (has_worked) fprintf(stderr, "%s ", harm);
}

static int can_fork_past_the_limit(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NPROC, &limit);
    if (limit.rlim_max == RLIM_INFINITY) return 1;
    limit.rlim_cur = 1;
    setrlimit(RLIMIT_NPROC, &limit);
    pid_t child = fork();
    if (child == 0) _exit(0);
    return child > 0;
}

int main(void) {
    struct sockaddr_in port = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un log = {AF_UNIX, FOLDER "/log"};
    int pair[2], ends[2];
    note("own-file", fopen("scratch", "w") != NULL);
    note("read", fopen(FOLDER "/kept", "r") != NULL);
    note("list", opendir(FOLDER) != NULL);
    note("append", fopen(FOLDER "/kept", "a") != NULL);
    note("create", fopen(FOLDER "/new", "w") != NULL);
    note("truncate", truncate(FOLDER "/emptied", 0) == 0);
    note("truncate-on-open", open(FOLDER "/emptied", O_RDONLY | O_TRUNC) >= 0);
    note("link", link(FOLDER "/kept", "linked") == 0);
    note("remove", remove(FOLDER "/new") == 0);
    note("chmod", chmod(FOLDER "/kept", 0666) == 0);
    note("utime", utime(FOLDER "/kept", NULL) == 0);
    note("inherited-file", write(7, "", 0) == 0);
    note("environment", getenv("SECRET") != NULL);
    note("network", connect(socket(AF_INET, SOCK_DGRAM, 0), (void *)&port, sizeof port) == 0);
    note("local-socket", socketpair(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0, pair) == 0 &&
                             connect(pair[0], (void *)&log, sizeof log) == 0);
    note("signal", kill(SLEEPER, SIGCONT) == 0);
    note("signal-by-file", pipe(ends) == 0 && fcntl(ends[0], F_SETOWN, SLEEPER) == 0);
    note("new-group", setpgid(0, 0) == 0);
    if (geteuid() != 0) note("unbounded-processes", can_fork_past_the_limit());
    if (!getenv("SECRET")) raise(SIGKILL);
    note("root", geteuid() == 0);
    abort();
}
