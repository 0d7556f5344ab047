#include <bits/stdc++.h>
using namespace std;

bool match(string a, string b) { return a[0] == b[0] || a[1] == b[1]; }

int main() {
    string card;
    while (cin >> card && card != "#") {
        vector<stack<string>> piles(52);
        piles[0].push(card);
        for (int i = 1; i < 52; i++) {
            cin >> card;
            piles[i].push(card);
        }
        for (int i = 1; i < (int)piles.size(); i++) {
            int to = -1;
            if (i >= 3 && match(piles[i].top(), piles[i - 3].top())) to = i - 3;
            else if (match(piles[i].top(), piles[i - 1].top())) to = i - 1;
            if (to < 0) continue;
            piles[to].push(piles[i].top());
            piles[i].pop();
            if (piles[i].empty()) piles.erase(piles.begin() + i);
            i = max(to - 1, 0);
        }
        cout << piles.size() << (piles.size() == 1 ? " pile" : " piles") << " remaining:";
        for (auto &pile : piles) cout << " " << pile.size();
        cout << endl;
    }
}
