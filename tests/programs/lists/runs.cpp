#include <iostream>
#include <string>
using namespace std;

struct Seg {
    char c;
    int cnt;
    Seg *l, *r;
};
Seg *root;

Seg *make(Seg *after, char c, int cnt) {
    Seg *s = new Seg{c, cnt, after, after->r};
    after->r = s;
    s->r->l = s;
    return s;
}

void drop(Seg *s) {
    s->l->r = s->r;
    s->r->l = s->l;
    delete s;
}

void shoot(int k, char c) {
    Seg *s = root;
    while (k > s->cnt) {
        k -= s->cnt;
        s = s->r;
    }
    if (s->c != c) {
        if (k < s->cnt) {
            make(s, s->c, s->cnt - k);
            s->cnt = k;
        }
        s = s->r->c == c ? s->r : make(s, c, 0);
    }
    s->cnt++;
    while (s->cnt >= 3) {
        s = s->l;
        drop(s->r);
        if (s == root || s->c != s->r->c) break;
        s->cnt++;
        drop(s->r);
    }
}

int main() {
    root = new Seg{'#', 0, nullptr, nullptr};
    root->l = root->r = root;
    string t;
    getline(cin, t);
    for (char c : t) {
        if (root->l->c == c) root->l->cnt++;
        else make(root->l, c, 1);
    }
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int k;
        char c;
        cin >> k >> c;
        shoot(k, c);
        t.clear();
        for (Seg *s = root->r; s != root; s = s->r) t.append(s->cnt, s->c);
        cout << (t.empty() ? "-" : t) << "\n";
    }
}
