use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::balance::least;
use super::*;

impl<const LEAF: usize, const FAN: usize> Tree<LEAF, FAN> {
    fn check_invariants(&self) {
        let mut level: Vec<_> = self.nodes[self.root].entries().collect();
        assert!(level.len() < FAN && (self.height == 1 || level.len() > 1));
        let mut nodes = 1;
        for _ in 1..self.height {
            for entry in &level {
                let node = &self.nodes[entry.id];
                assert_eq!(entry.size, node.size());
                assert!((least(FAN)..FAN).contains(&node.len()));
            }
            nodes += level.len();
            level = level.iter().flat_map(|entry| self.nodes[entry.id].entries()).collect();
        }
        for entry in &level {
            assert_eq!(entry.size, self.leaves[entry.id].bytes().len());
            assert!(entry.size < LEAF && (level.len() == 1 || entry.size >= least(LEAF)));
        }
        assert_eq!((self.nodes.in_use(), self.leaves.in_use()), (nodes, level.len()));
    }
}

#[derive(Clone, Debug)]
enum Edit {
    Insert(Index, Vec<u8>),
    Remove(Index, Index, usize),
}

fn edits(scale: usize) -> impl Strategy<Value = Vec<Edit>> {
    let length = prop_oneof![8 => 1..5usize, 1 => 0..20 * scale];
    let edit = prop_oneof![
        (any::<Index>(), vec(any::<u8>(), 1..2 * scale))
            .prop_map(|(at, new)| Edit::Insert(at, new)),
        (any::<Index>(), any::<Index>(), length)
            .prop_map(|(at, near, n)| Edit::Remove(at, near, n)),
    ];
    vec(edit, 0..80)
}

fn mirror<const LEAF: usize, const FAN: usize>(level: Level, start: &[u8], edits: &[Edit]) {
    let mut tree = Tree::<LEAF, FAN>::new(level, start);
    let mut plain = start.to_vec();
    for edit in edits {
        let (Edit::Insert(at, _) | Edit::Remove(at, ..)) = edit;
        let at = at.index(plain.len() + 1);
        let gap = tree.seek(at);
        assert!(tree.chunks(gap).flatten().eq(&plain[at..]));
        assert!(tree.after(gap).eq(plain[at..].iter().copied()));
        assert!(tree.before(gap).eq(plain[..at].iter().rev().copied()));
        match edit {
            Edit::Insert(_, new) => {
                // The way goes stale as the bytes go in.
                let [way] = dispatch!(level, simd => tree.scout(simd, [at + new.len() / 2]));
                for &byte in new {
                    let (gap, around) = dispatch!(level, simd => tree.insert(simd, at, way, byte));
                    assert_eq!(tree.after(gap).next(), Some(byte));
                    for (i, seen) in around.into_iter().enumerate() {
                        assert!(seen == byte || seen == plain[at + i - 2]);
                    }
                    plain.insert(at, byte);
                }
            }
            Edit::Remove(_, near, length) => {
                let range = at..plain.len().min(at + length);
                let near = at + near.index(range.len() + 1);
                let near = tree.seek(near);
                assert!(plain.drain(range.clone()).eq(tree.copy(near, range.clone())));
                if !range.is_empty() {
                    dispatch!(level, simd => tree.remove(simd, near, range));
                }
            }
        }
        assert_eq!(tree.len(), plain.len());
        tree.check_invariants();
    }
    assert!(tree.chunks(tree.seek(0)).flatten().eq(&plain));
}

proptest! {
    #![proptest_config(crate::seeded::cases(64))]

    #[test]
    fn tiny_blocks_mirror_a_vector(start in vec(any::<u8>(), 0..300), edits in edits(12)) {
        for level in crate::simd::levels() {
            mirror::<6, 6>(level, &start, &edits);
        }
    }

    #[test]
    fn real_blocks_mirror_a_vector(start in vec(any::<u8>(), 0..4000), edits in edits(100)) {
        for level in crate::simd::levels() {
            mirror::<BYTES, CHILDREN>(level, &start, &edits);
        }
    }
}
