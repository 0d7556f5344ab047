#include <stdio.h>
#include <string.h>
#define LEN 78

struct pile {
    int h;
    int c[52];
} p[53];
int n;

void add(char *line)
{
    int i;
    for (i = 0; i < 26; i++) {
        p[n].h = 1;
        p[n].c[0] = line[3 * i] * 256 + line[3 * i + 1];
        n++;
    }
}

int go(int i, int d)
{
    int x, y, j;
    if (i - d < 0)
        return 0;
    x = p[i].c[p[i].h - 1];
    y = p[i - d].c[p[i - d].h - 1];
    if (x / 256 != y / 256 && x % 256 != y % 256)
        return 0;
    p[i - d].c[p[i - d].h++] = x;
    if (--p[i].h == 0) {
        n--;
        for (j = i; j < n - 1; j++)
            p[j] = p[j + 1];
    }
    return 1;
}

int main()
{
    char line[LEN];
    int i;
    while (fgets(line, LEN, stdin) != NULL && line[0] != '#') {
        n = 0;
        add(line);
        fgets(line, LEN, stdin);
        add(line);
        i = 1;
        while (i < n) {
            if (go(i, 3)) i -= 3;
            else if (go(i, 1)) i -= 1;
            else i++;
        }
        printf(n == 1 ? "%d pile remaining:" : "%d piles remaining:", n);
        for (i = 0; i < n; i++)
            printf(" %d", p[i].h);
        printf("\n");
    }
    return 0;
}
