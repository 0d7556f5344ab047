#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::string beads;
    std::getline(std::cin, beads);
    Track track(beads);
    int shots = 0;
    std::cin >> shots;
    while (shots--) {
        size_t at;
        char bead;
        std::cin >> at >> bead;
        track.shoot(at, bead);
    }
    for (const std::string& block : track.blocks) std::cout << block;
    std::cout << '\n';
}
