// Commits the fault whose name a test writes over the word in capitals, on the line that has that name.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <list>
#include <stack>
#include <string>
#include <vector>

struct Node {
    int bead;
};

char line[4];
int counts[5];
volatile int zero;
const char *volatile chosen = "FAULT";

bool is(const char *fault) { return !strcmp(chosen, fault); }

int dive(int depth) {
    volatile int kept[16] = {depth};
    return dive(depth + 1) + kept[0]; // "recursion"
}

int next(int bead) { return bead + zero; }

int main() {
    int shots;
    if (is("unread")) scanf("%d", &shots);
    if (scanf("%*[A-Z]") < 0 || scanf("%d", &shots) != 1) return 1;
    int local[4] = {0}, *first = local;
    std::vector<int> beads(3);
    std::stack<int> pile;
    std::list<int> track;
    std::string text = "AB";
    Node *none = (Node *)(size_t)zero, *gone = new Node();
    delete gone;

    if (is("buffer")) strcpy(line, chosen);
    if (is("index")) counts[5 + zero] = 1;
    if (is("before")) shots = first[zero - 1];
    if (is("vector")) shots = beads[3 + zero];
    if (is("freed")) shots = gone->bead;
    if (is("null")) shots = none->bead;
    if (is("division")) shots = (shots + 7) / zero;
    if (is("empty")) shots = pile.top();
    if (is("end")) shots = *track.begin();
    if (is("thrown")) text.insert(7, "C");
    if (is("assert")) assert(zero);
    if (is("recursion")) shots = dive(0);
    while (is("loop")) {
        shots = next(shots);
        text[0] = 'A';
    }
    printf("%d\n", shots);
}
