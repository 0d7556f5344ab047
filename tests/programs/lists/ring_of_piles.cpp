#include <bits/stdc++.h>
using namespace std;

struct node {
    stack<string> s;
    node *a, *b;
    node() { a = b = this; }
};
node *hd;

node *look(node *p, int k) {
    node *q = p;
    for (int i = 0; i < k; i++) q = q->a;
    if (q == hd || q == p) return 0;
    string &x = p->s.top(), &y = q->s.top();
    return (x[0] == y[0] || x[1] == y[1]) ? q : 0;
}

void cut(node *p) {
    p->a->b = p->b;
    p->b->a = p->a;
    delete p;
}

int main() {
    hd = new node;
    string c;
    while (cin >> c && c[0] != '#') {
        for (int i = 0; i < 52; i++) {
            if (i) cin >> c;
            node *p = new node;
            p->s.push(c);
            p->a = hd->a; p->b = hd;
            hd->a->b = p; hd->a = p;
        }
        for (node *p = hd->b; p != hd;) {
            node *q = look(p, 3);
            if (!q) q = look(p, 1);
            if (q) {
                q->s.push(p->s.top());
                p->s.pop();
                if (p->s.empty()) cut(p);
                p = hd->b;
            } else p = p->b;
        }
        int n = 0;
        stringstream ss;
        while (hd->b != hd) {
            ss << ' ' << hd->b->s.size();
            cut(hd->b);
            n++;
        }
        cout << n << " pile" << (n > 1 ? "s" : "") << " remaining:" << ss.str() << "\n";
    }
}
