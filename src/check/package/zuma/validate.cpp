const std::string BEADS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", DIGITS = "0123456789";

// Reads a number from 0 to `most`, with no sign and no leading zero.
size_t number(size_t most, const char* expected) {
    size_t value = take(DIGITS, expected) - '0';
    while (value != 0 && value <= most && next_is(DIGITS)) {
        value = 10 * value + (take(DIGITS, expected) - '0');
    }
    require(value <= most, expected);
    return value;
}

int main() {
    std::string beads;
    while (next_is(BEADS)) {
        char bead = take(BEADS, "a bead");
        size_t size = beads.size();
        require(size < @LIMIT@, "at most @LIMIT@ beads");
        require(size < 2 || beads[size - 1] != bead || beads[size - 2] != bead, "no run of three");
        beads += bead;
    }
    line_end();
    size_t shots = number(@LIMIT@, "at most @LIMIT@ shots");
    line_end();

    // Only playing the game tells which positions are on the track.
    Track track(beads);
    while (shots--) {
        size_t at = number(track.size, "a position on the track");
        space();
        track.shoot(at, take(BEADS, "a bead"));
        line_end();
    }
    file_end();
    return VALID;
}
