#include <cstdio>

template <typename T> struct ListNode {
    T data;
    ListNode *pred, *succ;
};

template <typename T> struct List {
    typedef ListNode<T>* Posi;
    Posi header, trailer;
    int _size;
    List() : _size(0) {
        header = new ListNode<T>();
        trailer = new ListNode<T>();
        header->succ = trailer;
        trailer->pred = header;
    }
    Posi at(int r) {
        Posi p;
        if (r <= _size / 2) {
            p = header->succ;
            while (r-- > 0) p = p->succ;
        } else {
            p = trailer;
            for (int i = _size - 1; i > r; i--) p = p->pred;
        }
        return p;
    }
    Posi insertB(Posi p, T const& e) {
        Posi x = new ListNode<T>{e, p->pred, p};
        p->pred->succ = x;
        p->pred = x;
        _size++;
        return x;
    }
    Posi remove(Posi p) {
        Posi s = p->succ;
        p->pred->succ = s;
        s->pred = p->pred;
        delete p;
        _size--;
        return s;
    }
};

int main() {
    List<char> z;
    for (int c = getchar(); c >= 'A'; c = getchar()) z.insertB(z.trailer, c);
    int n, r;
    char e;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %c", &r, &e);
        ListNode<char>* p = z.insertB(z.at(r), e);
        while (p != z.trailer) {
            while (p->pred->data == p->data) p = p->pred;
            int m = 0;
            for (auto q = p; q->data == p->data; q = q->succ) m++;
            if (m < 3) break;
            while (m--) p = z.remove(p);
        }
        for (p = z.header->succ; p != z.trailer; p = p->succ) putchar(p->data);
        puts(z._size ? "" : "-");
    }
}
