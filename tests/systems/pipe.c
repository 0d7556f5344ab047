// `pipe PAGE COMMAND` sets the console's code page, runs the command with its output and errors
// in one pipe, as PowerShell does for `2>&1 > FILE`, and saves the pipe's bytes in piped.txt.
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(void) {
    int count;
    wchar_t **args = CommandLineToArgvW(GetCommandLineW(), &count);
    if (count != 3 || !SetConsoleOutputCP(_wtoi(args[1]))) return 1;

    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE from, to;
    if (!CreatePipe(&from, &to, &inherited, 0)) return 1;
    STARTUPINFOW streams = {
        .cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = to, .hStdError = to};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(NULL, args[2], NULL, NULL, TRUE, 0, NULL, NULL, &streams, &child)) return 1;
    CloseHandle(to);

    FILE *saved = fopen("piped.txt", "wb");
    char bytes[4096];
    for (DWORD size; ReadFile(from, bytes, sizeof bytes, &size, NULL);) fwrite(bytes, 1, size, saved);
    return fclose(saved);
}
