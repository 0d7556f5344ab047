/* Linked into a C or C++ program that is to be recorded. It keeps a log of the heap for the
   debugger to read, and sends the output to a file, unbuffered, so that each line's is known.
   The linker's --wrap sends the program's calls here. */

#include <stdio.h>
#ifndef _WIN32
#include <sys/time.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Each entry is an address and a size. A size of 0 means that the block was freed. */
#define MOST_ENTRIES 65536
unsigned long long knockon_heap[MOST_ENTRIES][2];
unsigned long long knockon_entries;

static void *note(void *block, size_t size) {
    if (block && knockon_entries < MOST_ENTRIES) {
        knockon_heap[knockon_entries][0] = (size_t)block;
        knockon_heap[knockon_entries++][1] = size;
    }
    return block;
}

void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);
void __real_free(void *);

void *__wrap_malloc(size_t size) { return note(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return note(__real_calloc(count, size), count * size); }
void *__wrap_realloc(void *old, size_t size) { return note(__real_realloc(note(old, 0), size), size); }
void __wrap_free(void *block) { __real_free(note(block, 0)); }

/* std::ios::sync_with_stdio(false) would give cout a buffer of its own. */
int __wrap__ZNSt8ios_base15sync_with_stdioEb(void) { return 1; }

__attribute__((constructor(101))) static void begin(void) {
#ifndef _WIN32
    /* A tick for each tenth of a second of work lets the debugger stop a loop that it does not watch. */
    struct itimerval ticks = {{0, 100000}, {0, 100000}};
    setitimer(ITIMER_PROF, &ticks, NULL);
#endif
    if (freopen("knockon.out", "wb", stdout)) setvbuf(stdout, NULL, _IONBF, 0);
}

#ifdef __cplusplus
}

/* Weak, so that a program's own take their place. */
__attribute__((weak)) void *operator new(size_t size) { return __wrap_malloc(size ? size : 1); }
__attribute__((weak)) void *operator new[](size_t size) { return operator new(size); }
__attribute__((weak)) void operator delete(void *block) throw() { __wrap_free(block); }
__attribute__((weak)) void operator delete[](void *block) throw() { operator delete(block); }
__attribute__((weak)) void operator delete(void *block, size_t) throw() { operator delete(block); }
__attribute__((weak)) void operator delete[](void *block, size_t) throw() { operator delete(block); }
#endif
