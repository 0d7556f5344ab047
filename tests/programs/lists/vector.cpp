#include <cstdio>
#include <vector>
struct Bead { char color; };
struct Game { std::vector<Bead> beads; } game;
char out[1 << 20], *end = out;
void shoot(std::vector<Bead> &v, size_t at, char c) {
    v.insert(v.begin() + at, Bead{c});
    while (at < v.size()) {
        size_t l = at, r = at;
        while (l > 0 && v[l - 1].color == v[at].color) l--;
        while (r < v.size() && v[r].color == v[at].color) r++;
        if (!(r - l == 3)) return;
        v.erase(v.begin() + l, v.begin() + r);
        at = l;
    }
}
int main() {
    for (int c; (c = getchar()) >= 'A';) game.beads.push_back(Bead{(char)c});
    int n, at;
    char c;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %c", &at, &c);
        shoot(game.beads, at, c);
        for (Bead bead : game.beads) *end++ = bead.color;
        if (game.beads.empty()) *end++ = '-';
        *end++ = '\n';
    }
    fputs(out, stdout);
}
