/* Preloaded into knockon, it makes the kernel seem to have the Landlock of version ABI, or none. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>

enum { LANDLOCK_CREATE_RULESET = 444, ASKS_FOR_VERSION = 1 };

long syscall(long call, long a, long b, long c, long d, long e, long f) {
    if (call == LANDLOCK_CREATE_RULESET && (int)c == ASKS_FOR_VERSION) {
        return ABI ? ABI : (errno = ENOSYS, -1);
    }
    return ((long (*)(long, ...))dlsym(RTLD_NEXT, "syscall"))(call, a, b, c, d, e, f);
}
