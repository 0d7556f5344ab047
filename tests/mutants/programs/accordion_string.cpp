#include <cstdio>
#include <string>
#include <vector>
using namespace std;

// A pile is its cards from bottom to top, two letters each. All 52 are laid out first.
vector<string> row;
//: void show(const char *event) { fputs(event, stderr); for (auto &pile : row) fprintf(stderr, " |%.104s", pile.c_str()); fputc('\n', stderr); }

string top(int pile) {
    return row[pile].substr(row[pile].size() - 2);
}

bool fits(int from, int to) {
    return to >= 0 && (top(from)[0] == top(to)[0] || top(from)[1] == top(to)[1]);
}

int main() {
    static char card[8];
    while (scanf("%2s", card) == 1 && card[0] != '#') {
        row.clear();
        row.push_back(card);
        for (int i = 1; i < 52; i++) {
            scanf("%2s", card);
            row.push_back(card);
        }
        //: if (SHOWS) show("laid");
        int from = 1;
        while (from < (int)row.size()) {
            int to = from - 3;
            if (!fits(from, to)) to = from - 1;
            if (fits(from, to)) {
                row[to].append(top(from));
                row[from].resize(row[from].size() - 2);
                if (row[from].empty()) row.erase(row.begin() + from);
                //: if (SHOWS) show("moved");
                from = to;
            } else {
                from++;
            }
        }
        //: if (SHOWS) show("rests");
        int count = row.size();
        printf("%d %s remaining:", count, count > 1 ? "piles" : "pile");
        for (int i = 0; i < count; i++) printf(" %d", (int)row[i].size() / 2);
        puts("");
    }
}
