#include <iostream>
#include <string>

void shoot(std::string& track, size_t at, char bead) {
    track.insert(at, 1, bead);
    while (at < track.size()) {
        size_t start = at, end = at;
        while (start > 0 && track[start - 1] == track[at]) start--;
        while (end < track.size() && track[end] == track[at]) end++;
        if (end - start < 3) break;
        track.erase(start, end - start);
        at = start;
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    std::string track;
    std::getline(std::cin, track);
    int shots = 0;
    std::cin >> shots;
    while (shots--) {
        size_t at;
        char bead;
        std::cin >> at >> bead;
        shoot(track, at, bead);
        std::cout << (track.empty() ? "-" : track) << '\n';
    }
}
