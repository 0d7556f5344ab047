#include <iostream>
#include <vector>
using namespace std;

template <typename T>
class DList {
public:
    struct Node {
        T data;
        Node *prev, *next;
    };
    DList() : length(0) {
        guard = new Node();
        guard->prev = guard->next = guard;
    }
    ~DList() { clear(); delete guard; }
    Node* begin() { return guard->next; }
    Node* end() { return guard; }
    int size() const { return length; }
    void append(const T& x) {
        Node* n = new Node{x, guard->prev, guard};
        guard->prev->next = n;
        guard->prev = n;
        ++length;
    }
    void remove(Node* n) {
        n->prev->next = n->next;
        n->next->prev = n->prev;
        delete n;
        --length;
    }
    void clear() {
        Node* n = guard->next;
        while (n != guard) {
            Node* t = n->next;
            delete n;
            n = t;
        }
        guard->prev = guard->next = guard;
    }
private:
    Node* guard;
    int length;
};

struct Card {
    char rank, suit;
    bool like(const Card& o) const { return rank == o.rank || suit == o.suit; }
};
typedef DList<vector<Card> > Table;

bool step(Table& t) {
    int pos = 0;
    for (Table::Node* n = t.begin(); n != t.end(); n = n->next, pos++) {
        Card c = n->data.back();
        Table::Node* dst = nullptr;
        if (pos > 2 && c.like(n->prev->prev->prev->data.back())) dst = n->prev->prev->prev;
        else if (pos > 0 && c.like(n->prev->data.back())) dst = n->prev;
        if (dst) {
            dst->data.push_back(c);
            n->data.pop_back();
            if (n->data.empty()) t.remove(n);
            return true;
        }
    }
    return false;
}

int main() {
    Table t;
    Card c;
    int got = 0;
    while (cin >> c.rank && c.rank != '#') {
        cin >> c.suit;
        t.append(vector<Card>(1, c));
        if (++got % 52 != 0) continue;
        while (step(t)) {}
        cout << t.size() << (t.size() == 1 ? " pile " : " piles ") << "remaining:";
        for (Table::Node* n = t.begin(); n != t.end(); n = n->next)
            cout << " " << n->data.size();
        cout << "\n";
        t.clear();
    }
    return 0;
}
