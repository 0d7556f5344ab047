//! Following an Accordion program's piles.

use super::*;

/// An input of the first example deck.
fn first_deck() -> String {
    let decks = fs::read_to_string("examples/decks.txt").unwrap();
    String::from_iter(decks.split_inclusive('\n').take(2)) + "#\n"
}

/// What a report says of the inside of an Accordion program, on one line.
fn inside_accordion(name: &str, source: &str) -> String {
    let ran = run(&format!("accordion check {name}"), &[(name, source)]);
    let (_, inside) = ran.out.split_once("Inside your program").unwrap();
    Vec::from_iter(inside.split_whitespace()).join(" ")
}

#[test]
#[ignore = "needs gdb"]
fn piles_are_followed_card_by_card() {
    let list = ACCORDION_LIST;
    let array = include_str!("../../mutants/programs/accordion_array.c");
    for (name, source, holder, said) in [
        ("a.c", list.replace("    settle();", ""), "head", "where the rules next move"),
        (
            "a.c",
            list.replace("= from->suit[from", "= from->rank[from"),
            "head",
            "After line 51, its",
        ),
        ("a.c", array.replace("move(i, i - 3)", "move(i, i - 2)"), "cards", "After line 17, its"),
        ("a.cpp", program("top_first.cpp"), "v", "After line 11, its piles are `9S | TH AH |"),
        ("a.cpp", program("linked_cards.cpp"), "piles", "After line 27, its piles are"),
        ("a.cpp", program("ring_of_piles.cpp"), "hd", "After line 40, its piles are"),
    ] {
        let inside = inside_accordion(name, &source);
        assert!(inside.contains(&format!(" `{holder}`.")) && inside.contains(said), "{inside}");
    }
}

#[test]
#[ignore = "needs gdb"]
fn the_last_pile_is_not_taken_for_a_sentinel() {
    let deck = "\
5S 2S 8S AS TC KC 6H JS 3D 6D TH 4D 5H 3C 7S JD 8H 5C 3H KS 7D JC 5D 8C 3S 9C
2H 6C 8D QC TS AH 4S AD QS 9D QH 2C 6S AC JH KD 9H 4C 9S 7C KH 2D 4H QD 7H TD
#
";
    let film = film("accordion", "a.cpp", &program("ring_in_class.cpp"), deck);
    let said = "After line 44, its piles are `… | 2D | 4H | QD | 7H | TD T?`.";
    opens_with(&film, said);
}

#[test]
#[ignore = "needs gdb"]
fn no_value_is_read_from_a_freed_node() {
    let inside = inside_accordion("a.c", &program("freed_early.c"));
    assert!(inside.contains("26 | if (from->next) : from = ×0@freed >"), "{inside}");
}

#[test]
#[ignore = "needs gdb"]
fn freeing_every_pile_is_no_fault_but_freeing_one_that_stays_linked_is() {
    let inside = inside_accordion("a.cpp", &program("cleared.cpp"));
    assert!(inside.contains("`t.guard`") && !inside.contains("frees the node"), "{inside}");
    let linked = ACCORDION_LIST.replace("0) removePile(from);", "0) free(from);");
    opens_with(&film("accordion", "a.c", &linked, &first_deck()), "Line 52 frees the node");
}

#[test]
#[ignore = "needs gdb"]
fn an_array_that_starts_at_one_is_read_to_its_last_pile() {
    let inside = inside_accordion("a.cpp", &program("from_one.cpp"));
    assert!(inside.contains("?? | 7S`. From `…JS 6S 5S | 7S`, the rules move"), "{inside}");
}

#[test]
#[ignore = "needs gdb"]
fn neither_a_shift_nor_a_cursor_hides_the_wrong_move_of_an_array_of_sizes() {
    let inside = inside_accordion("a.c", &program("numbers.c"));
    let said = "After line 21, its piles are `×1 | ×3 | ×1 | ×1 | ×1 | ×1 | …`. The rules stop";
    assert!(inside.contains(said), "{inside}");
}

#[test]
#[ignore = "needs python3"]
fn a_right_accordion_program_has_its_moves_and_no_fault() {
    let film =
        film("accordion", "a.py", include_str!("../../programs/accordion.py"), &first_deck());
    assert_eq!(
        film["ends"].as_array().unwrap().len(),
        film["replaySteps"].as_array().unwrap().len()
    );
    assert_eq!(sentences(&film), [""; 0]);
}

#[test]
#[ignore = "needs gdb"]
fn a_card_of_the_last_deck_shows_at_the_first_card_that_lands_on_it() {
    let inside = inside_accordion("a.cpp", &program("half_cleared.cpp"));
    assert!(inside.contains("line 24 adds a card, though its piles already hold 1."), "{inside}");
}

#[test]
#[ignore = "needs gdb"]
fn a_variable_with_no_value_yet_is_not_taken_for_the_count_of_piles() {
    let inside = inside_accordion("a.c", &program("unset_index.c"));
    assert!(inside.contains("piles in `a`.") && !inside.contains("(empty)"), "{inside}");
}
