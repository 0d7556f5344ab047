/* A right program for Accordion, in ANSI C that is also C++. */
#include <stdio.h>

static char piles[52][52][3];
static int heights[52], row[52];

static char *top(int place) { return piles[row[place]][heights[row[place]] - 1]; }

static int fits(int from, int to) {
    return to >= 0 && (top(from)[0] == top(to)[0] || top(from)[1] == top(to)[1]);
}

int main(void) {
    int at, to, count;
    for (;;) {
        for (count = 0; count < 52; count++) {
            if (scanf("%2s", piles[count][0]) != 1 || piles[count][0][0] == '#') return 0;
            heights[count] = 1;
            row[count] = count;
        }
        for (at = 1; at < count; at++) {
            char *card = top(at);
            to = fits(at, at - 3) ? at - 3 : at - 1;
            if (!fits(at, to)) continue;
            heights[row[to]]++;
            top(to)[0] = card[0];
            top(to)[1] = card[1];
            if (--heights[row[at]] == 0) {
                for (count--; at < count; at++) row[at] = row[at + 1];
            }
            at = to > 0 ? to - 1 : 0;
        }
        printf("%d pile%s remaining:", count, count == 1 ? "" : "s");
        for (at = 0; at < count; at++) printf(" %d", heights[row[at]]);
        printf("\n");
    }
}
