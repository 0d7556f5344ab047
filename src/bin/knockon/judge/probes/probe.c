/* Linked into the checked build of a C or C++ program, and compiled as either language. It prints
   the calls under way when the program crashes, and now and then if it does not finish. With a
   sanitizer, that reports the crashes and names the calls. With none, knockon looks them up. */
#ifdef _WIN32
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0600
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>
#endif
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 12, MILLISECONDS_APART = 4, MOST_FRAMES = 200, LOWEST_ADDRESS = 4096 };

/* The program may be in the middle of a `printf`, so this does without the library's buffers. */
static void say(const char *text) {
#ifdef _WIN32
    DWORD written;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, strlen(text), &written, NULL);
#else
    if (write(2, text, strlen(text)) < 0) _exit(1);
#endif
}

static void say_crash(const char *kind) {
    say("\nknockon: crash ");
    say(kind);
    say("\n");
}

static void say_address(uintptr_t address) {
    char line[] = "#0x0000000000000000\n";
    int place;
    for (place = 18; address; place--, address /= 16) line[place] = "0123456789abcdef"[address % 16];
    say(line);
}

static int milliseconds_before_samples(void) {
    const char *text = getenv("KNOCKON_SAMPLE_AFTER");
    return text ? atoi(text) : 0;
}

#ifdef _WIN32
static HANDLE main_thread, crashed;
static const char *crash_kind;
static CONTEXT *crash_place;

/* Addresses count from the start of the code, which is one page into the program. A call is at the
   byte before the one that it returns to. */
static void say_calls(CONTEXT at) {
    uintptr_t code = (uintptr_t)GetModuleHandle(NULL) + 4096;
    int depth;
#if defined(__x86_64__)
    for (depth = 0; depth < MOST_FRAMES && at.Rip; depth++) {
        DWORD64 base, frame;
        void *data;
        PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(at.Rip, &base, NULL);
        say_address(at.Rip - (depth > 0) - code);
        if (function) {
            RtlVirtualUnwind(0, base, at.Rip, function, &at, &data, &frame, NULL);
        } else if (IsBadReadPtr((void *)at.Rsp, 8)) {
            break;
        } else {
            at.Rip = *(DWORD64 *)at.Rsp;
            at.Rsp += 8;
        }
    }
#elif defined(__i386__)
    uintptr_t *frame = (uintptr_t *)at.Ebp;
    say_address(at.Eip - code);
    for (depth = 1; depth < MOST_FRAMES && !IsBadReadPtr(frame, 8); depth++) {
        say_address(frame[1] - 1 - code);
        frame = (uintptr_t *)frame[0];
    }
#endif
}

/* The watcher reports it, since this thread may have no stack left. */
static void crash(const char *kind, CONTEXT *at) {
    /* A later exception is `IsBadReadPtr` at work, which has a handler of its own. */
    if (crash_kind) return;
    crash_kind = kind;
    crash_place = at;
    SetEvent(crashed);
    Sleep(INFINITE);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *it) {
    DWORD code = it->ExceptionRecord->ExceptionCode;
    int is_null = it->ExceptionRecord->ExceptionInformation[1] < LOWEST_ADDRESS;
    if (code == EXCEPTION_ACCESS_VIOLATION) crash(is_null ? "NULL" : "SEGV", it->ContextRecord);
    if (code == EXCEPTION_STACK_OVERFLOW) crash("stack-overflow", it->ContextRecord);
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) crash("FPE", it->ContextRecord);
    if (code == EXCEPTION_ILLEGAL_INSTRUCTION) crash("ILL", it->ContextRecord);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    CONTEXT at;
    RtlCaptureContext(&at);
    crash("ABRT", &at);
}

static DWORD WINAPI watch(void *unused) {
    DWORD pause = milliseconds_before_samples() ? milliseconds_before_samples() : INFINITE;
    int count;
    for (count = 0; count < SAMPLES; count++, pause = MILLISECONDS_APART) {
        CONTEXT at;
        if (WaitForSingleObject(crashed, pause) == WAIT_OBJECT_0) {
            say_crash(crash_kind);
            say_calls(*crash_place);
            break;
        }
        at.ContextFlags = CONTEXT_FULL;
        SuspendThread(main_thread);
        say("\nknockon: sample\n");
        if (GetThreadContext(main_thread, &at)) say_calls(at);
        ResumeThread(main_thread);
    }
    return TerminateProcess(GetCurrentProcess(), 1);
}

static void install(void) {
#ifdef __x86_64__
    ULONG room_to_report = 1 << 16;
    SetThreadStackGuarantee(&room_to_report);
#endif
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, on_abort);
    main_thread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, 0, GetCurrentThreadId());
    crashed = CreateEvent(NULL, TRUE, FALSE, NULL);
    CreateThread(NULL, 1 << 20, watch, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}
#else
#ifdef KNOCKON_SANITIZED
#include <sanitizer/asan_interface.h>
#define say_calls __sanitizer_print_stack_trace

/* A sample must not break into the sanitizer's report. */
void __asan_on_error(void) { signal(SIGPROF, SIG_IGN); }

/* A `delete` for `delete[]` does no harm at a judge. Leaks are reported where that is the default. */
const char *__asan_default_options(void) {
    return "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
           "handle_abort=1:handle_sigill=1:color=never";
}
#else
/* A call is at the byte before the one that it returns to. */
static _Unwind_Reason_Code say_call(struct _Unwind_Context *context, void *depth) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    say_address(address - !is_exact);
    return ++*(int *)depth < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void say_calls(void) {
    int depth = 0;
    _Unwind_Backtrace(say_call, &depth);
}

static uintptr_t end_of_stack;

static const char *kind_of_crash(int number, siginfo_t *it) {
    uintptr_t address = (uintptr_t)it->si_addr, near = 1 << 20;
    if (number == SIGABRT) return "ABRT";
    if (number == SIGFPE) return "FPE";
    if (number == SIGILL || number == SIGTRAP) return "ILL";
    if (address > end_of_stack - near && address < end_of_stack + near) return "stack-overflow";
    return it->si_code == SEGV_MAPERR && address < LOWEST_ADDRESS ? "NULL" : "SEGV";
}

static void on_crash(int number, siginfo_t *it, void *unused) {
    say_crash(kind_of_crash(number, it));
    say_calls();
    _exit(1);
}

static void catch_crashes(void) {
    static char room_to_report[1 << 17];
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static stack_t stack;
    static struct sigaction action;
    struct rlimit limit;
    size_t index;
    getrlimit(RLIMIT_STACK, &limit);
    end_of_stack = (uintptr_t)&limit - limit.rlim_cur;
    stack.ss_sp = room_to_report;
    stack.ss_size = sizeof room_to_report;
    sigaltstack(&stack, NULL);
    action.sa_sigaction = on_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigfillset(&action.sa_mask);
    for (index = 0; index < sizeof signals / sizeof *signals; index++) {
        sigaction(signals[index], &action, NULL);
    }
}
#endif

/* This timer counts only the program's own work, so a busy machine does not hurry it. */
static void sample_in(int milliseconds) {
    struct itimerval timer = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

static void on_timer(int number) {
    static int count;
    say("\nknockon: sample\n");
    say_calls();
    if (++count == SAMPLES) _exit(1);
    sample_in(MILLISECONDS_APART);
}

static void install(void) {
#ifndef KNOCKON_SANITIZED
    catch_crashes();
#endif
    signal(SIGPROF, on_timer);
    sample_in(milliseconds_before_samples());
}
#endif

__attribute__((constructor(101))) static void start(void) {
    say("knockon: started\n");
    install();
}
