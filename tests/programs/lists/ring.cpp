#include <cstdio>
#include "ring.h"
int main() {
    Ring<char> ring;
    for (int c; (c = getchar()) >= 'A';) ring.insertBefore(ring.end(), c);
    int n, at;
    char c;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %c", &at, &c);
        Link<char> *p = ring.first();
        while (at--) p = p->succ;
        for (p = ring.insertBefore(p, c); p != ring.end();) {
            Link<char> *l = p, *r = p->succ;
            int count = 1;
            for (; l->pred->data == p->data; count++) l = l->pred;
            for (; r->data == p->data; count++) r = r->succ;
            if (!(count == 3)) break;
            for (l = l->pred; l->succ != r;) ring.remove(l->succ);
            p = r;
        }
        for (p = ring.first(); p != ring.end(); p = p->succ) putchar(p->data);
        puts(ring.first() == ring.end() ? "-" : "");
    }
}
