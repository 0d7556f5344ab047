#include <stdio.h>
#include <string.h>
const char *RANKS = "A23456789TJQK", *SUITS = "CDHS";
int c[60][60], n[60], m;
int same(int a, int b) { return a / 4 == b / 4 || a % 4 == b % 4; }
int main() {
    char s[4];
    while (scanf("%s", s) == 1 && s[0] != '#') {
        for (m = 1; m <= 52; m++) {
            if (m > 1) scanf("%s", s);
            c[m][0] = (strchr(RANKS, s[0]) - RANKS) * 4 + (strchr(SUITS, s[1]) - SUITS);
            n[m] = 1;
        }
        m = 52;
        for (int i = 2; i <= m; i++) {
            int t = -1;
            if (i > 3 && same(c[i][n[i] - 1], c[i - 3][n[i - 3] - 1])) t = i - 3;
            else if (same(c[i][n[i] - 1], c[i - 1][0])) t = i - 1;
            if (t < 0) continue;
            c[t][n[t]] = c[i][n[i] - 1];
            n[t]++;
            n[i]--;
            if (n[i] == 0) {
                for (int k = i; k < m; k++) {
                    memcpy(c[k], c[k + 1], sizeof c[k]);
                    n[k] = n[k + 1];
                }
                m--;
            }
            i = 1;
        }
        printf("%d pile%s remaining:", m, m > 1 ? "s" : "");
        for (int i = 1; i <= m; i++) printf(" %d", n[i]);
        puts("");
    }
}
