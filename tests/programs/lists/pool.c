#include <stdio.h>
struct { char bead; int prev, next; } pool[20010];
int head = -1, spare;
int add(int after, char bead) {
    int x = spare, *link = after < 0 ? &head : &pool[after].next;
    spare = pool[x].next;
    pool[x].bead = bead;
    pool[x].prev = after;
    pool[x].next = *link;
    if (*link >= 0) pool[*link].prev = x;
    *link = x;
    return x;
}
int main(void) {
    int c, n, at, p = -1;
    char bead;
    for (n = 0; n < 20010; n++) pool[n].next = n + 1;
    while ((c = getchar()) >= 'A') p = add(p, c);
    scanf("%d", &n);
    while (n--) {
        scanf("%d %c", &at, &bead);
        for (p = -1; at--;) p = p < 0 ? head : pool[p].next;
        for (p = add(p, bead); p >= 0;) {
            int l = p, r = p, count = -1;
            for (; l >= 0 && pool[l].bead == pool[p].bead; l = pool[l].prev) count++;
            for (; r >= 0 && pool[r].bead == pool[p].bead; r = pool[r].next) count++;
            if (!(count == 3)) break;
            if (l < 0) head = r; else pool[l].next = r;
            if (r >= 0) pool[r].prev = l;
            p = r;
        }
        for (p = head; p >= 0; p = pool[p].next) putchar(pool[p].bead);
        puts(head < 0 ? "-" : "");
    }
    return 0;
}
