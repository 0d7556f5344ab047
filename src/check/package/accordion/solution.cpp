#include <iostream>
#include <string>
#include <vector>

using Card = std::string;        // its rank, then its suit
using Pile = std::vector<Card>;  // from bottom to top

bool matches(const Card& a, const Card& b) { return a[0] == b[0] || a[1] == b[1]; }

// Moves the leftmost card that can move, and returns whether there was one.
bool move_one(std::vector<Pile>& row) {
    for (size_t from = 1; from < row.size(); from++) {
        for (size_t distance : {3, 1}) {
            if (distance > from) continue;
            Pile &source = row[from], &target = row[from - distance];
            if (!matches(source.back(), target.back())) continue;
            target.push_back(source.back());
            source.pop_back();
            if (source.empty()) row.erase(row.begin() + from);
            return true;
        }
    }
    return false;
}

int main() {
    Card card;
    while (std::cin >> card && card != "#") {
        std::vector<Pile> row = {{card}};
        for (int dealt = 1; dealt < 52; dealt++) {
            std::cin >> card;
            row.push_back({card});
            while (move_one(row)) {}
        }
        std::cout << row.size() << (row.size() == 1 ? " pile" : " piles") << " remaining:";
        for (const Pile& pile : row) std::cout << ' ' << pile.size();
        std::cout << '\n';
    }
}
