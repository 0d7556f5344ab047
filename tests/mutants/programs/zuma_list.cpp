#include <cstdio>

struct Node {
    char bead;
    Node *prev, *next;
};
Node *head;
Node *tail;
char line[20010];
//: void show() { fputs("track ", stderr); int n = 0; for (Node *p = head->next; p && p != tail && n++ < 100; p = p->next) fputc(p->bead, stderr); fputc('\n', stderr); }

Node *insertAfter(Node *p, char bead) {
    Node *node = new Node();
    node->bead = bead;
    node->prev = p;
    node->next = p->next;
    p->next->prev = node;
    p->next = node;
    return node;
}

void eraseBetween(Node *left, Node *right) {
    Node *p = left->next;
    while (p != right) {
        Node *after = p->next;
        delete p;
        p = after;
    }
    left->next = right;
    right->prev = left;
}

void settle(Node *p) {
    while (p != head) {
        Node *left = p->prev;
        Node *right = p->next;
        int count = 1;
        while (left->bead == p->bead) {
            left = left->prev;
            count++;
        }
        while (right->bead == p->bead) {
            right = right->next;
            count++;
        }
        if (count < 3) break;
        eraseBetween(left, right);
        p = left;
    }
}

void print() {
    int len = 0;
    for (Node *p = head->next; p != tail; p = p->next) line[len++] = p->bead;
    if (len == 0) line[len++] = '-';
    line[len] = 0;
    puts(line);
}

int main() {
    head = new Node();
    tail = new Node();
    head->next = tail;
    tail->prev = head;
    fgets(line, sizeof line, stdin);
    for (int i = 0; line[i] >= 'A'; i++) insertAfter(tail->prev, line[i]);
    int shots = 0;
    scanf("%d", &shots);
    while (shots-- > 0) {
        int at = 0;
        char bead = 0;
        scanf("%d %c", &at, &bead);
        Node *p = head;
        for (int i = 0; i < at; i++) p = p->next;
        p = insertAfter(p, bead);
        settle(p);
        //: if (SHOWS) show();
        print();
    }
}
