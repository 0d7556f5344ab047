#include <cstdio>
#include <iterator>
#include <list>
int main() {
    std::list<char> track;
    for (int c; (c = getchar()) >= 'A';) track.push_back(c);
    int n, at;
    char c;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %c", &at, &c);
        auto it = track.insert(std::next(track.begin(), at), c);
        while (it != track.end()) {
            auto l = it, r = it;
            while (l != track.begin() && *std::prev(l) == *it) --l;
            while (r != track.end() && *r == *it) ++r;
            int count = std::distance(l, r);
            if (!(count == 3)) break;
            it = track.erase(l, r);
        }
        for (char bead : track) putchar(bead);
        puts(track.empty() ? "-" : "");
    }
}
