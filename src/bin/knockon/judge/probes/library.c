/* Follows probe.c in the sanitized build. These stand in front of the library's functions of the same
   names, and report the first read of a number that fails, and the first call that is refused. They
   are weak, so a program may still have a `kill` or an `open` of its own. */
#if defined(KNOCKON_SANITIZED) && defined(__GLIBC__)
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

#define WEAK __attribute__((weak))
/* The library's own function. -1 is RTLD_NEXT, which C declares only on request. */
#define REAL(type, name) ((type)dlsym((void *)-1, name))

static void say_once(int *is_said, const char *heading, const char *detail) {
    int error = errno;
    if (!(*is_said)++) {
        say(heading);
        say(detail);
        say("\n");
        say_calls();
    }
    errno = error;
}

static void say_if_refused(int has_failed, const char *what, const char *path) {
    static int is_said;
    if (has_failed && (errno == EACCES || errno == ENOSYS)) say_once(&is_said, what, path ? path : "");
}

static void say_bad_number(int next) {
    static int is_said;
    char text[2] = {(char)next, 0};
    if (next > ' ' && next <= '~') say_once(&is_said, "\nknockon: no number ", text);
}

/* Whether the conversion with this index is for a number. If the format has other text, it may have
   been that which did not match, so nothing is said. */
static int is_number(const char *format, int index) {
    if (format[strspn(format, "%dcsl0123456789 \n")]) return 0;
    while ((format = strpbrk(format, "dcs")) && index-- > 0) format++;
    return format && *format == 'd';
}

#ifdef __cplusplus
extern "C" {
#endif
WEAK int scanf(const char *format, ...) {
    va_list values;
    int stored;
    va_start(values, format);
    stored = vscanf(format, values);
    va_end(values);
    if (stored >= 0 && is_number(format, stored)) say_bad_number(ungetc(getchar(), stdin));
    return stored;
}

#define OPENS(name) \
    WEAK FILE *name(const char *path, const char *mode) { \
        FILE *file = REAL(FILE *(*)(const char *, const char *), #name)(path, mode); \
        say_if_refused(!file, "\nknockon: refused file ", path); \
        return file; \
    }
OPENS(fopen)
OPENS(fopen64)

WEAK FILE *freopen(const char *path, const char *mode, FILE *old) {
    FILE *file = REAL(FILE *(*)(const char *, const char *, FILE *), "freopen")(path, mode, old);
    say_if_refused(!file, "\nknockon: refused file ", path);
    return file;
}

WEAK int open(const char *path, int flags, int mode) {
    int file = REAL(int (*)(const char *, int, ...), "open")(path, flags, mode);
    say_if_refused(file < 0, "\nknockon: refused file ", path);
    return file;
}

WEAK int socket(int domain, int type, int protocol) {
    int file = REAL(int (*)(int, int, int), "socket")(domain, type, protocol);
    say_if_refused(file < 0, "\nknockon: refused network", "");
    return file;
}

#if defined(__cplusplus) && defined(__GLIBCXX__)
/* Parts of `cin`, by their names to the linker. Including <istream> would slow every checked build. */
WEAK extern char standard_input __asm__("_ZSt3cin");
WEAK int state_of(void *) __asm__("_ZNKSt9basic_iosIcSt11char_traitsIcEE7rdstateEv");
WEAK void set_state(void *, int) __asm__("_ZNSt9basic_iosIcSt11char_traitsIcEE5clearESt12_Ios_Iostate");
WEAK int peek_at(void *) __asm__("_ZNSi4peekEv");

/* This is `stream >> number`. */
WEAK void *_ZNSirsERi(char *stream, int *number) {
    enum { GOOD = 0, FAILED = 4 };
    void *base = stream + (*(long **)stream)[-3];
    int was_good = state_of(base) == GOOD;
    REAL(void *(*)(void *, int *), "_ZNSirsERi")(stream, number);
    if (stream == &standard_input && was_good && state_of(base) == FAILED && *number == 0) {
        set_state(base, GOOD);
        say_bad_number(peek_at(stream));
        set_state(base, FAILED);
    }
    return stream;
}
#endif
#ifdef __cplusplus
}
#endif
#endif
