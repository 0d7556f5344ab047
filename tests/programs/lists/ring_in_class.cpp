#include <iostream>
#include <string>

template <class T>
class Ring {
public:
    struct Node { T value; Node *left, *right; };
    Ring() : count(0) { anchor.left = anchor.right = &anchor; }
    ~Ring() { while (count) remove(begin()); }
    Node *begin() { return anchor.right; }
    Node *end() { return &anchor; }
    int size() const { return count; }
    T &append() {
        Node *n = new Node{T(), anchor.left, &anchor};
        anchor.left->right = n;
        anchor.left = n;
        ++count;
        return n->value;
    }
    void remove(Node *n) {
        n->left->right = n->right;
        n->right->left = n->left;
        delete n;
        --count;
    }
    Node *leftOf(Node *n, int d) {
        for (int i = 0; i < d; ++i) n = n->left;
        return n == &anchor ? nullptr : n;
    }
private:
    Node anchor;
    int count;
};

struct Stack { std::string ranks, suits; };

static bool advance(Ring<Stack> &row) {
    for (auto *n = row.begin(); n != row.end(); n = n->right)
        for (int d : {3, 1}) {
            auto *m = row.leftOf(n, d);
            if (!m) continue;
            Stack &a = n->value, &b = m->value;
            if (a.ranks.back() != b.ranks.back() && a.suits.back() != b.suits.back()) continue;
            b.ranks += a.ranks.back();
            b.suits += a.suits.back();
            a.ranks.pop_back();
            a.suits.pop_back();
            if (a.ranks.empty()) row.remove(n);
            return true;
        }
    return false;
}

int main() {
    for (;;) {
        Ring<Stack> row;
        while (row.size() < 52) {
            std::string card;
            if (!(std::cin >> card) || card == "#") return 0;
            row.append() = Stack{card.substr(0, 1), card.substr(1)};
        }
        while (advance(row)) {}
        std::cout << row.size() << " pile" << (row.size() > 1 ? "s" : "") << " remaining:";
        for (auto *n = row.begin(); n != row.end(); n = n->right) std::cout << ' ' << n->value.ranks.size();
        std::cout << '\n';
    }
}
