#include <stdio.h>

char name[52][4];
int below[52];
int top[52], size[52], piles;

int can(int i, int j) {
    if (j < 0) return 0;
    return name[top[i]][0] == name[top[j]][0] || name[top[i]][1] == name[top[j]][1];
}

void close_gap(int i) {
    piles--;
    for (; i < piles; i++) {
        top[i] = top[i + 1];
    }
}

void move(int i, int j) {
    int c = top[i];
    top[i] = below[c];
    below[c] = top[j];
    top[j] = c;
    size[i]--;
    size[j]++;
    if (top[i] == -1) close_gap(i);
}

int main() {
    int i;
    while (scanf("%s", name[0]) == 1 && name[0][0] != '#') {
        for (i = 1; i < 52; i++) scanf("%s", name[i]);
        for (i = 0; i < 52; i++) {
            top[i] = i;
            below[i] = -1;
            size[i] = 1;
        }
        piles = 52;
        i = 0;
        while (i < piles) {
            if (can(i, i - 3)) { move(i, i - 3); i -= 3; }
            else if (can(i, i - 1)) { move(i, i - 1); i -= 1; }
            else i++;
        }
        if (piles == 1) printf("1 pile remaining:");
        else printf("%d piles remaining:", piles);
        for (i = 0; i < piles; i++) printf(" %d", size[i]);
        printf("\n");
    }
    return 0;
}
