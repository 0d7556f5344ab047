// Compares the output on standard input with the answer, whose file is the second argument.
// Blanks at the end of a line do not count, and neither do line ends after the last answer.
#include <fstream>
#include <iostream>
#include <string>

// The exit statuses by which a validator answers.
const int RIGHT = 42, WRONG = 43;

// Reads a line without the blanks at its end. Past the end of the file, the line is empty.
bool read(std::istream& in, std::string& line) {
    line.clear();
    if (!std::getline(in, line)) return false;
    line.erase(line.find_last_not_of(" \t\r") + 1);
    return true;
}

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    std::ifstream answer(argc > 2 ? argv[2] : "");
    if (!answer) return 1;
    for (std::string expected, got;;) {
        bool has_answer = read(answer, expected), has_output = read(std::cin, got);
        if (expected != got) return WRONG;
        if (!has_answer && !has_output) return RIGHT;
    }
}
