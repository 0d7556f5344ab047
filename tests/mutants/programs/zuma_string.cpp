#include <cstdio>
#include <string>
using namespace std;

string track;
//: void show() { fprintf(stderr, "track %.100s\n", track.c_str()); }

void settle(int at) {
    while (at < (int)track.size()) {
        int low = at;
        int high = at + 1;
        while (low > 0 && track[low - 1] == track[at]) low--;
        while (high < (int)track.size() && track[high] == track[at]) high++;
        if (high - low < 3) break;
        track.erase(low, high - low);
        at = low;
    }
}

int main() {
    int letter = getchar();
    while (letter >= 'A') {
        track.push_back(letter);
        letter = getchar();
    }
    int shots = 0;
    scanf("%d", &shots);
    for (int i = 0; i < shots; i++) {
        int at = 0;
        char bead = 0;
        scanf("%d %c", &at, &bead);
        track.insert(track.begin() + at, bead);
        settle(at);
        //: if (SHOWS) show();
        if (track.size() == 0) puts("-");
        else puts(track.c_str());
    }
}
