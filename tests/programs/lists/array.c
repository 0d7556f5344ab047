#include <stdio.h>
int a[20005], len;
int main(void) {
    int c, n, at, i;
    char bead;
    while ((c = getchar()) >= 'A') a[++len] = c - 'A' + 1;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %c", &at, &bead);
        at++;
        for (i = len; i >= at; i--) a[i + 1] = a[i];
        a[at] = bead - 'A' + 1;
        len++;
        while (at <= len) {
            int l = at, r = at;
            while (l > 1 && a[l - 1] == a[at]) l--;
            while (r <= len && a[r] == a[at]) r++;
            if (!(r - l == 3)) break;
            for (i = r; i <= len; i++) a[i - (r - l)] = a[i];
            len -= r - l;
            at = l;
        }
        for (i = 1; i <= len; i++) putchar(a[i] + 'A' - 1);
        puts(len ? "" : "-");
    }
    return 0;
}
