#include <algorithm>
#include <string>
#include <vector>

// The beads in short blocks, so that a shot moves few of them.
struct Track {
    static const size_t BLOCK = 1500;
    std::vector<std::string> blocks;
    size_t size;

    explicit Track(const std::string& beads) : size(beads.size()) {
        for (size_t at = 0; at <= size; at += BLOCK) blocks.push_back(beads.substr(at, BLOCK));
    }

    void shoot(size_t at, char bead) {
        size_t i = 0;
        while (at > blocks[i].size()) at -= blocks[i++].size();
        std::string left = blocks[i].substr(0, at) + bead, right = blocks[i].substr(at);
        size++;
        while (true) {
            // A run may go on in the next block, on either side.
            while (left.size() < 3 && i > 0) left = remove(--i) + left;
            while (right.size() < 3 && i + 1 < blocks.size()) right += remove(i + 1);
            if (left.empty()) break;

            // The run that touches the gap starts in `left` and ends in `right`.
            size_t start = left.find_last_not_of(left.back()) + 1;
            size_t end = std::min(right.find_first_not_of(left.back()), right.size());
            size_t run = left.size() - start + end;
            if (run < 3) break;
            left.erase(start);
            right.erase(0, end);
            size -= run;
        }
        blocks[i] = left + right;
        if (blocks[i].size() > 2 * BLOCK) {
            blocks.insert(blocks.begin() + i + 1, blocks[i].substr(BLOCK));
            blocks[i].erase(BLOCK);
        }
    }

    std::string remove(size_t i) {
        std::string block = blocks[i];
        blocks.erase(blocks.begin() + i);
        return block;
    }
};
