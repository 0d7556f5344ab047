#include <stdio.h>
#include <stdlib.h>
typedef struct node { char bead; struct node *next; } Node;
Node *insert(Node *list, int at, char bead) {
    if (at > 0) {
        list->next = insert(list->next, at - 1, bead);
        return list;
    }
    Node *fresh = malloc(sizeof *fresh);
    fresh->bead = bead;
    fresh->next = list;
    return fresh;
}
int pop(Node **link) {
    for (; *link; link = &(*link)->next) {
        int count = 0;
        for (Node *p = *link; p && p->bead == (*link)->bead; p = p->next) count++;
        if (count < 3) continue;
        if (!(count == 3)) return 0;
        while (count--) {
            Node *gone = *link;
            *link = gone->next;
            free(gone);
        }
        return 1;
    }
    return 0;
}
int main(void) {
    Node *first = NULL;
    int c, n, at = 0;
    char bead;
    while ((c = getchar()) >= 'A') first = insert(first, at++, c);
    scanf("%d", &n);
    while (n--) {
        scanf("%d %c", &at, &bead);
        first = insert(first, at, bead);
        while (pop(&first)) {}
        for (Node *p = first; p; p = p->next) putchar(p->bead);
        puts(first ? "" : "-");
    }
    return 0;
}
