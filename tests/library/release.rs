//! Every public item of the first release, commit d39a96d, used as a program could use it.
//!
//! If this file stops compiling, so do users' programs: mend the library, and leave this as it is.
//! A `match` with no `_` and a struct written out whole show that nothing was added to them.

#![expect(clippy::type_complexity, reason = "each signature is written out whole")]

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use knockon::text::{Diagnostic, Error, Excerpt, Problem, Warnings};
use knockon::{Game, InstructionSet};

/// Each of the types has all of the traits.
macro_rules! implement {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn has_traits<T: Send + Sync + Unpin + $($traits)+>() {}
        $(has_traits::<$type>();)+
    }};
}

/// Each function has the signature.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)+) => { $(let _: $signature = $function;)+ };
}

type Bytes = &'static [u8];

#[test]
fn the_root() {
    implement!(Game => Copy + Debug + Display + Eq + Hash);
    implement!(InstructionSet => Copy + Debug + Ord + Hash);
    signatures! {
        Game::of_file => fn(&[u8]) -> Option<Game>;
        InstructionSet::cap => fn(InstructionSet);
        InstructionSet::current => fn() -> InstructionSet;
    }
    assert_eq!([Game::Accordion, Game::Zuma].map(|it| it.to_string()), ["accordion", "zuma"]);
    assert!([InstructionSet::Portable, InstructionSet::Avx2, InstructionSet::Avx512].is_sorted());
}

#[test]
fn text() {
    implement!(Error => StdError + From<io::Error> + From<Diagnostic>);
    implement!(Diagnostic => StdError + Clone + Eq + UnwindSafe + RefUnwindSafe);
    implement!(Excerpt => Clone + Debug + Eq);
    implement!(Problem => Copy + Debug + Eq + Hash);
    implement!(Warnings => Clone + Debug + Default);
    signatures! {
        Error::Io => fn(io::Error) -> Error;
        Error::Input => fn(Box<Diagnostic>) -> Error;
        Warnings::first => fn(&Warnings) -> &[Diagnostic];
        Warnings::omitted => fn(&Warnings) -> u64;
    }
    use Problem::*;
    let _ = [Empty, NotText, Unexpected, Ambiguous, Repeated, Title, Unread, Inexact];
    let _ = [Incomplete { found: 0_u64, expected: 0_u64 }, OverLimit { limit: 0_u64 }];

    let Err(Error::Input(fault)) = knockon::zuma::Record::read(&b"AB\n1\n9 C\n"[..]) else {
        panic!()
    };
    let Diagnostic { problem, line, column, excerpt, message, label, help, .. } = *fault;
    let Excerpt { before, marked, after, .. } = excerpt;
    let _: (String, String, Option<String>) = (message, label, help);
    assert_eq!((problem, line, column), (OutOfRange { max: 2_u64 }, 3_u64, 1_u64));
    assert_eq!([before, marked, after], ["", "9", " C"].map(String::from));
}

mod accordion {
    use knockon::accordion::{
        Card, Deck, Event, IllegalMove, Move, Outcome, Rank, Reader, Replay, Rules, Suit, Table,
        play_all, validate,
    };

    use super::*;

    #[test]
    fn cards() {
        implement!(Rank, Suit, Card => Copy + Debug + Ord + Hash);
        implement!(Card, Deck => Copy + Debug + Eq + Hash + Display + FromStr<Err = Error>);
        signatures! {
            Deck::new => fn(&[Card]) -> Option<Deck>;
            Deck::cards => fn(&Deck) -> &[Card];
            Deck::write_lines => fn(&Deck, &mut Vec<u8>);
            Card::matches => fn(Card, Card) -> bool;
        }
        const CARD: Card = Card::new(Rank::ALL[9], Suit::ALL[2]);
        const LETTERS: [char; 2] = [CARD.rank().letter(), CARD.suit().letter()];
        const ALL: [Card; Deck::FULL] = Card::ALL;
        assert_eq!((LETTERS, ALL[35]), (['T', 'H'], CARD));

        use Rank::*;
        use Suit::*;
        let ranks = [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King];
        assert_eq!((Rank::ALL, Suit::ALL), (ranks, [Clubs, Diamonds, Hearts, Spades]));
        assert_eq!((King as usize, Spades as usize), (12, 3));
        let (Ace | Two | Three | Four | Five | Six | Seven | Eight | Nine | Ten | Jack | Queen
        | King) = CARD.rank();
        let (Clubs | Diamonds | Hearts | Spades) = CARD.suit();
    }

    #[test]
    fn play() {
        implement!(Move, Event, Rules, Outcome => Copy + Debug + Eq + Hash);
        implement!(Rules, Outcome, Table => Display);
        implement!(IllegalMove => StdError + Copy + Eq);
        implement!(Table => Eq);
        implement!(Table, Replay => Clone + Debug + UnwindSafe + RefUnwindSafe);
        signatures! {
            IllegalMove::NoSuchPile => fn(usize) -> IllegalMove;
            IllegalMove::NoMatch => fn(Card, Card) -> IllegalMove;
            Table::new => fn(Deck, Rules) -> Table;
            Table::top => fn(&Table, usize) -> Option<Card>;
            Table::undealt => fn(&Table) -> &[Card];
            Table::is_won => fn(&Table) -> bool;
            Table::outcome => fn(&Table) -> Outcome;
            Table::deal => fn(&mut Table) -> Option<Event>;
            Table::play => fn(&mut Table, Move) -> Result<Event, IllegalMove>;
            Table::advance => fn(&mut Table) -> Option<Event>;
            Table::play_out => fn(Table) -> Outcome;
            Outcome::is_won => fn(Outcome) -> bool;
            Outcome::write_line => fn(Outcome, &mut Vec<u8>);
            Replay::forced => fn(Deck, Rules) -> Replay;
            Replay::with_moves => fn(Deck, Rules, &[Move]) -> Result<Replay, IllegalMove>;
            Replay::events => fn(&Replay) -> &[Event];
            Replay::step => fn(&Replay) -> usize;
            Replay::table => fn(&Replay) -> &Table;
            Replay::seek => fn(&mut Replay, usize) -> &Table;
            play_all => fn(&[Deck], Rules) -> Vec<Outcome>;
        }
        assert_eq!((Rules::default(), Rules::Classic.to_string()), (Rules::Uva, "classic".into()));

        let (deck, chosen) = ("QD AD 8H".parse().unwrap(), Move { from: 1_usize, to: 0_usize });
        let mut replay = Replay::with_moves(deck, Rules::Uva, &[chosen]).unwrap();
        assert_eq!((replay.step(), Replay::forced(deck, Rules::Uva).step()), (0, 0));
        let words = replay.events().iter().map(|&event| match event {
            Event::Deal { card } => format!("{card}"),
            Event::Move { card, onto, from, to } => format!("{card}{onto}{from}{to}"),
        });
        assert_eq!(Vec::from_iter(words), ["QD", "AD", "8H", "ADQD10"]);
        assert_eq!(replay.seek(3).moves().collect::<Vec<Move>>(), [chosen]);

        let mut table = replay.seek(4).clone();
        assert_eq!(table.play(Move { from: 0, to: 1 }), Err(IllegalMove::OutOfReach));
        assert_eq!((table.piles().len(), table.piles().next_back()), (2, Some(&deck.cards()[2..])));
        let piles = table.outcome().piles();
        assert_eq!((piles.len(), piles.collect::<Vec<usize>>()), (2, vec![2, 1]));
        assert_eq!(table.outcome().to_string(), "2 piles remaining: 2 1");
    }

    #[test]
    fn reading() {
        implement!(Reader<Bytes> => Iterator<Item = Result<Deck, Error>>);
        signatures! {
            Reader::new => fn(Bytes) -> Reader<Bytes>;
            Reader::cards => fn(Reader<Bytes>, usize) -> Reader<Bytes>;
            Reader::distinct => fn(Reader<Bytes>) -> Reader<Bytes>;
            Reader::polled => fn(Reader<Bytes>, fn() -> bool) -> Reader<Bytes>;
            Reader::read_batch => fn(&mut Reader<Bytes>, &mut Vec<Deck>, usize) -> Result<(), Error>;
            Reader::warnings => fn(&Reader<Bytes>) -> &Warnings;
            validate => fn(Bytes, usize) -> Result<(), Error>;
        }
        assert_eq!(Reader::new(&b"QD AD\n#\n"[..]).cards(2).flatten().count(), 1);
    }
}

mod zuma {
    use knockon::zuma::{
        Bead, Chain, IllegalShot, Pop, Reader, Record, Replay, Shot, Track, validate,
    };

    use super::*;

    #[test]
    fn play() {
        implement!(Bead => Ord + Display);
        implement!(Bead, Shot, Pop => Copy + Debug + Eq + Hash);
        implement!(Shot, Track => Display + FromStr<Err = Error>);
        implement!(Track, Record => Default + Display);
        implement!(Track, Record, Chain => Eq);
        implement!(Track, Record, Chain, Replay => Clone + Debug + UnwindSafe + RefUnwindSafe);
        implement!(IllegalShot => StdError + Copy + Eq);
        implement!(Replay => TryFrom<Record, Error = IllegalShot>);
        signatures! {
            Chain::shot => fn(&Chain) -> Shot;
            Chain::is_empty => fn(&Chain) -> bool;
            Track::new => fn() -> Track;
            Track::len => fn(&Track) -> usize;
            Track::is_empty => fn(&Track) -> bool;
            Track::get => fn(&Track, usize) -> Option<Bead>;
            Track::shoot => fn(&mut Track, Shot) -> Result<Chain, IllegalShot>;
            Replay::new => fn(Track) -> Replay;
            Replay::record => fn(&Replay) -> &Record;
            Replay::step => fn(&Replay) -> usize;
            Replay::track => fn(&Replay) -> &Track;
            Replay::shoot => fn(&mut Replay, Shot) -> Result<Chain, IllegalShot>;
            Replay::advance => fn(&mut Replay) -> Option<Chain>;
            Replay::seek => fn(&mut Replay, usize) -> &Track;
        }
        const BEAD: Bead = Bead::new('b').unwrap();
        const FACTS: (char, usize) = (BEAD.letter(), Track::MAX_LEN);
        assert_eq!(FACTS, ('B', 100_000_000));
        let _ = [IllegalShot::OutOfRange { at: 0_usize, len: 0_usize }, IllegalShot::Full];

        let shot = Shot { at: 1_usize, bead: BEAD };
        let mut record = Record { track: "ABBC".parse().unwrap(), shots: vec![shot] };
        assert_eq!(record.to_string(), "ABBC\n1\n1 B\n");
        assert!(
            record.track.iter().skip(1).eq(record.track.range::<std::ops::RangeFrom<usize>>(1..))
        );
        assert_eq!(record.track.chunks().collect::<Vec<&[u8]>>().concat(), b"ABBC");
        let Pop { at, count, bead, .. } = record.track.shoot(shot).unwrap().pops().next().unwrap();
        assert_eq!((at, count, bead), (1_usize, 3_usize, BEAD));
    }

    #[test]
    fn reading() {
        implement!(Reader<Bytes> => Sized);
        signatures! {
            Reader::new => fn(Bytes) -> Result<Reader<Bytes>, Error>;
            Reader::live => fn(Bytes) -> Result<Reader<Bytes>, Error>;
            Reader::polled => fn(Reader<Bytes>, fn() -> bool) -> Reader<Bytes>;
            Reader::track => fn(&Reader<Bytes>) -> &Track;
            Reader::declared => fn(&Reader<Bytes>) -> Option<u64>;
            Reader::warnings => fn(&Reader<Bytes>) -> &Warnings;
            Reader::is_ready => fn(&mut Reader<Bytes>) -> Result<bool, Error>;
            Reader::play => fn(&mut Reader<Bytes>) -> Result<Option<Chain>, Error>;
            Reader::play_out => fn(&mut Reader<Bytes>) -> Result<(), Error>;
            Record::read => fn(Bytes) -> Result<Record, Error>;
            validate => fn(Bytes, usize) -> Result<(), Error>;
        }
        assert_eq!(Reader::new(&b"AB\n1\n0 A\n"[..]).unwrap().declared(), Some(1));
    }
}

#[test]
#[cfg(feature = "solve")]
fn solving() {
    use knockon::Solution;
    use knockon::accordion::{self, Card, Deck, Move, Rules, SolveError};
    use knockon::zuma::{self, Bead, Shot, Track};

    implement!(Solution<Move>, Solution<Shot> => Clone + Debug + Eq);
    implement!(SolveError => StdError + Copy + Eq);
    signatures! {
        accordion::solve => fn(Deck, Rules, u64) -> Result<Solution<Move>, SolveError>;
        zuma::solve => fn(&Track, &[Bead], u64) -> Solution<Shot>;
        SolveError::RepeatedCard => fn(Card) -> SolveError;
    }
    let _ = SolveError::OutOfMemory;
    match accordion::solve("QD AD".parse().unwrap(), Rules::Uva, 99).unwrap() {
        Solution::Won(moves) => assert_eq!(moves, vec![Move { from: 1, to: 0 }]),
        Solution::Lost | Solution::Unknown => panic!("one move wins"),
    }
}
