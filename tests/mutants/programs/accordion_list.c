#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    char rank[60], suit[60];
    int size;
    struct Node *prev, *next;
} Node;
Node *head;
Node *tail;
//: void show(const char *event) { fputs(event, stderr); int n = 0; for (Node *p = head->next; p && p != tail && n++ < 60; p = p->next) { fputs(" |", stderr); for (int i = 0; i < p->size && i < 60; i++) fprintf(stderr, "%c%c", p->rank[i], p->suit[i]); } fputc('\n', stderr); }

void deal(char rank, char suit) {
    Node *pile = calloc(1, sizeof(Node));
    pile->rank[0] = rank;
    pile->suit[0] = suit;
    pile->size = 1;
    pile->prev = tail->prev;
    pile->next = tail;
    tail->prev->next = pile;
    tail->prev = pile;
}

void removePile(Node *pile) {
    pile->prev->next = pile->next;
    pile->next->prev = pile->prev;
    free(pile);
}

Node *target(Node *from, int places) {
    Node *to = from;
    for (int i = 0; i < places && to != head; i++) to = to->prev;
    if (to == head) return NULL;
    if (from->rank[from->size - 1] == to->rank[to->size - 1]) return to;
    if (from->suit[from->size - 1] == to->suit[to->size - 1]) return to;
    return NULL;
}

void settle(void) {
    Node *from = tail->prev;
    while (from != tail) {
        Node *to = target(from, 3);
        if (to == NULL) to = target(from, 1);
        if (to == NULL) {
            from = from->next;
            continue;
        }
        from->size--;
        to->rank[to->size] = from->rank[from->size];
        to->suit[to->size] = from->suit[from->size];
        to->size++;
        if (from->size == 0) removePile(from);
        //: if (SHOWS) show("moved");
        from = to;
    }
}

int main(void) {
    static char card[8];
    head = calloc(1, sizeof(Node));
    tail = calloc(1, sizeof(Node));
    head->next = tail;
    tail->prev = head;
    while (scanf("%2s", card) == 1 && card[0] != '#') {
        for (int dealt = 0; dealt < 52; dealt++) {
            if (dealt > 0) scanf("%2s", card);
            deal(card[0], card[1]);
            //: if (SHOWS) show("dealt");
            settle();
            //: if (SHOWS) show("rests");
        }
        int count = 0;
        for (Node *p = head->next; p != tail; p = p->next) count++;
        printf("%d %s remaining:", count, count == 1 ? "pile" : "piles");
        while (head->next != tail) {
            printf(" %d", head->next->size);
            removePile(head->next);
        }
        puts("");
    }
    return 0;
}
