#include <cstdio>
#include <cstring>
using namespace std;

struct Pile {
    char card[53][3];
    int top;
    Pile *pre, *next;
};
Pile *head, *tail;

bool match(Pile *a, Pile *b)
{
    return a->card[a->top][0] == b->card[b->top][0] || a->card[a->top][1] == b->card[b->top][1];
}

// 向左数第k堆
Pile *leftOf(Pile *p, int k)
{
    while (k--) {
        p = p->pre;
        if (p == head) return NULL;
    }
    return p;
}

int main()
{
    char s[5];
    while (scanf("%s", s) == 1 && s[0] != '#') {
        head = new Pile();
        tail = new Pile();
        Pile *last = head;
        for (int i = 0; i < 52; i++) {
            if (i) scanf("%s", s);
            Pile *p = new Pile();
            strcpy(p->card[0], s);
            p->pre = last;
            last->next = p;
            last = p;
        }
        last->next = tail;
        tail->pre = last;
        int cnt = 52;
        Pile *p = head->next;
        while (p != tail) {
            Pile *q = leftOf(p, 3);
            if (q == NULL || !match(p, q)) q = leftOf(p, 1);
            if (q == NULL || !match(p, q)) {
                p = p->next;
                continue;
            }
            strcpy(q->card[++q->top], p->card[p->top--]);
            if (p->top < 0) { // 空堆
                p->pre->next = p->next;
                cnt--;
                delete p;
            }
            p = q;
        }
        printf("%d pile%s remaining:", cnt, cnt > 1 ? "s" : "");
        for (p = head->next; p != tail; p = p->next) printf(" %d", p->top + 1);
        printf("\n");
    }
    return 0;
}
