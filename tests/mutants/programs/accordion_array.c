#include <stdio.h>
#include <string.h>

char cards[60][60][2];
int size[60];
int piles;
//: void show(const char *event) { fputs(event, stderr); for (int i = 0; i < piles && i < 60; i++) { fputs(" |", stderr); for (int k = 0; k < 2 * size[i] && k < 120; k++) fputc(cards[i][k / 2][k % 2] > ' ' ? cards[i][k / 2][k % 2] : '?', stderr); } fputc('\n', stderr); }

int fits(int a, int b) {
    const char *one = cards[a][size[a] - 1], *other = cards[b][size[b] - 1];
    return one[0] == other[0] || one[1] == other[1];
}

void move(int from, int to) {
    size[from]--;
    memcpy(cards[to][size[to]], cards[from][size[from]], 2);
    size[to]++;
    if (size[from] > 0) return;
    for (int i = from; i + 1 < piles; i++) {
        memcpy(cards[i], cards[i + 1], sizeof *cards);
        size[i] = size[i + 1];
    }
    piles--;
}

int step(void) {
    for (int i = 1; i < piles; i++) {
        if (i >= 3 && fits(i, i - 3)) move(i, i - 3);
        else if (fits(i, i - 1)) move(i, i - 1);
        else continue;
        //: if (SHOWS) show("moved");
        return 1;
    }
    return 0;
}

int main(void) {
    static char card[8];
    while (scanf("%2s", card) == 1 && card[0] != '#') {
        piles = 0;
        for (int dealt = 0; dealt < 52; dealt++) {
            if (dealt > 0) scanf("%2s", card);
            memcpy(cards[piles][0], card, 2);
            size[piles] = 1;
            piles++;
            //: if (SHOWS) show("dealt");
            while (step()) {}
            //: if (SHOWS) show("rests");
        }
        if (piles == 1) printf("1 pile remaining:");
        else printf("%d piles remaining:", piles);
        for (int i = 0; i < piles; i++) printf(" %d", size[i]);
        puts("");
    }
    return 0;
}
