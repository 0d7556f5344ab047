#include <iostream>
#include <memory>
#include <string>

class Chain {
    struct Link {
        char hue = 0;
        std::unique_ptr<Link> rest;
    };
    Link root_;
    Link* tail_ = &root_;
    std::size_t length_ = 0;

public:
    ~Chain() {
        while (root_.rest) root_.rest = std::move(root_.rest->rest);
    }
    std::size_t length() const { return length_; }

    void add(std::size_t k, char hue) {
        Link* at = &root_;
        if (k == length_) at = tail_;
        else for (std::size_t i = 0; i < k; ++i) at = at->rest.get();
        std::unique_ptr<Link> fresh(new Link);
        fresh->hue = hue;
        fresh->rest = std::move(at->rest);
        at->rest = std::move(fresh);
        if (k == length_) tail_ = at->rest.get();
        ++length_;
    }

    bool collapse() {
        for (Link* keep = &root_; keep->rest; keep = keep->rest.get()) {
            const char hue = keep->rest->hue;
            std::size_t run = 0;
            for (Link* p = keep->rest.get(); p && p->hue == hue; p = p->rest.get()) ++run;
            if (run < 3) continue;
            length_ -= run;
            while (run--) keep->rest = std::move(keep->rest->rest);
            return true;
        }
        return false;
    }

    friend std::ostream& operator<<(std::ostream& os, const Chain& c) {
        if (c.length_ == 0) return os << '-';
        for (const Link* p = c.root_.rest.get(); p; p = p->rest.get()) os << p->hue;
        return os;
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    Chain chain;
    std::string text;
    std::getline(std::cin, text);
    for (char ch : text) chain.add(chain.length(), ch);
    int n;
    std::cin >> n;
    while (n--) {
        std::size_t k;
        char ch;
        std::cin >> k >> ch;
        chain.add(k, ch);
        while (chain.collapse()) {}
        std::cout << chain << '\n';
    }
}
