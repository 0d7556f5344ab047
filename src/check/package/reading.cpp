#include <cstdio>
#include <cstdlib>
#include <string>

// The exit statuses by which a validator answers.
const int VALID = 42, INVALID = 43;

int line = 1;
int next = std::getchar();

void require(bool holds, const char* expected) {
    if (holds) return;
    std::fprintf(stderr, "line %d: expected %s\n", line, expected);
    std::exit(INVALID);
}

bool next_is(const std::string& letters) {
    return next != EOF && letters.find(char(next)) != std::string::npos;
}

// Reads one character, which must be among `letters`.
char take(const std::string& letters, const char* expected) {
    require(next_is(letters), expected);
    char letter = char(next);
    line += letter == '\n';
    next = std::getchar();
    return letter;
}

void space() { take(" ", "a space"); }
void line_end() { take("\n", "the end of the line"); }
void file_end() { require(next == EOF, "the end of the file"); }
