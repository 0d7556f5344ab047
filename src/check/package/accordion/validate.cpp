#include <set>

int main() {
    for (int decks = 0; next != '#'; decks++) {
        require(decks < @LIMIT@, "# after @LIMIT@ decks");
        std::set<std::string> seen;
        for (int number = 1; number <= 52; number++) {
            std::string card(1, take("A23456789TJQK", "a rank"));
            card += take("CDHS", "a suit");
            require(seen.insert(card).second, "a card that is not yet in this deck");
            number % 26 == 0 ? line_end() : space();
        }
    }
    take("#", "#");
    line_end();
    file_end();
    return VALID;
}
