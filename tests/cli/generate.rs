//! Users store seeds, so what is pinned here may never change.

use crate::support::{answer, refused};

#[test]
fn a_seeds_deals_are_pinned() {
    assert_eq!(
        answer("accordion gen", ""),
        "7C 4S 3S 8C 2D 6C 5S JD 3H 7H 2H TC 6D 8S TS 9D TH 8H 4H 7S QS 5D QD AH AC QC\n\
         2S 5C 6S 3C 8D 5H 2C 9H QH KC AS 4D 7D KS 9C 9S TD JS 3D 4C JC AD 6H KH KD JH\n#\n"
    );
    let last = format!("accordion gen --seed {0} --first {0} --cards 10", u64::MAX);
    assert_eq!(answer(&last, ""), "8H TS 5H 6H 6S 5S 8S 3S QC KH\n#\n");
    refused(&format!("{last} --decks 2"), "", &["deals end at"]);
}

#[test]
fn pysols_deals_are_pinned() {
    for (number, start) in [
        ("1", "JD 2D 9H JC 5D 7H 7C 5H"),
        ("#1", "JD 2D 9H JC 5D 7H 7C 5H"),
        ("31999", "JD JH AD QH KH 6S 6D JC"),
        ("32000", "7S 4D JS 8D 6D 3H 3D TH"),
        ("32001", "4C AC JD 8H 5S 6S 6D KH"),
        ("100000000000000000000", "AC 2H 4H 9H QH 8H JH KH"),
    ] {
        assert!(answer(&format!("accordion gen --pysol {number}"), "").starts_with(start));
    }
    refused("accordion gen --pysol ms8589934591 --decks 2", "", &["numbers end"]);
    refused("accordion gen --pysol x", "", &["such as 1, #1"]);
}

#[test]
fn a_deal_is_the_same_however_it_is_reached() {
    let all = answer("accordion gen --decks 5000 --threads 1", "");
    assert_eq!(answer("accordion gen --decks 5000 --threads 3", ""), all);
    assert!(all.ends_with(&answer("accordion gen --first 4998 --decks 3", "")));
}

#[test]
fn what_it_makes_is_in_the_judges_format() {
    for (game, flags, shared) in [
        ("accordion", "--decks 0", ""),
        ("accordion", "--decks 50", ""),
        ("accordion", "--decks 50", "--cards 27"),
        ("accordion", "--decks 50", "--cards 1"),
        ("zuma", "--beads 0 --shots 0", ""),
        ("zuma", "--beads 2 --shots 100 --colors 1", ""),
        ("zuma", "--beads 10000 --shots 10000 --colors 2", ""),
    ] {
        let made = answer(&format!("{game} gen {flags} {shared}"), "");
        assert_eq!(answer(&format!("{game} validate {shared}"), made), "");
    }
    refused("zuma gen --colors 1", "", &["run of three"]);
}
