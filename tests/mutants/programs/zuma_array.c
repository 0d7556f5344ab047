#include <stdio.h>
#include <string.h>

char track[20010];
int len;
//: void show(void) { fprintf(stderr, "track %.*s\n", len < 0 ? 0 : len > 100 ? 100 : len, track); }

void insert(int at, char bead) {
    for (int i = len; i > at; i--) track[i] = track[i - 1];
    track[at] = bead;
    len++;
}

void erase(int low, int count) {
    for (int i = low; i + count < len; i++) track[i] = track[i + count];
    len -= count;
}

int main(void) {
    fgets(track, sizeof track, stdin);
    len = strcspn(track, "\r\n");
    int shots = 0;
    scanf("%d", &shots);
    while (shots > 0) {
        int at = 0;
        char bead = 0;
        scanf("%d %c", &at, &bead);
        insert(at, bead);
        for (;;) {
            int low = at;
            int high = at;
            while (low >= 0 && track[low] == track[at]) low--;
            while (high < len && track[high] == track[at]) high++;
            if (high - low - 1 < 3) break;
            erase(low + 1, high - low - 1);
            if (low < 0 || low + 1 >= len) break;
            at = low;
        }
        //: if (SHOWS) show();
        track[len] = 0;
        if (len > 0) puts(track);
        else puts("-");
        shots--;
    }
    return 0;
}
