// A first try at Zuma, with one mistake. `knockon zuma check main.cpp` finds it.
#include <iostream>
#include <string>
using namespace std;

int main() {
    string track;
    int shots;
    getline(cin, track);
    cin >> shots;
    while (shots--) {
        size_t at;
        char bead;
        cin >> at >> bead;
        track.insert(at, 1, bead);
        size_t left = at, right = at;
        while (left > 0 && track[left - 1] == bead) left--;
        while (right < track.size() && track[right] == bead) right++;
        if (right - left >= 3) track.erase(left, right - left);
        cout << (track.empty() ? "-" : track) << '\n';
    }
}
