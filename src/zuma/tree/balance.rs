//! Keeping every block between a third full and full.
//!
//! Loading, splitting and merging are one operation: deal some items evenly into new blocks.

use super::node::{Entry, Leaf, Node};
use super::{Tree, Way};

/// The fewest items that a block holds, unless it is alone on its level. This bounds the memory.
pub const fn least(capacity: usize) -> usize {
    capacity / 3
}

/// Cuts items into even pieces that fill at most three quarters of a block. No items make one.
fn pieces<T>(items: &[T], capacity: usize) -> impl ExactSizeIterator<Item = &[T]> {
    // But the longest tracks are packed tighter, to fit in 256 MiB beside their text.
    let most = if items.len() < 1 << 26 { capacity * 3 / 4 } else { capacity * 15 / 16 };
    let count = items.len().div_ceil(most).max(1);
    let (size, longer) = (items.len() / count, items.len() % count);
    let start = move |piece: usize| piece * size + piece.min(longer);
    (0..count).map(move |piece| &items[start(piece)..start(piece + 1)])
}

impl<const LEAF: usize, const FAN: usize> Tree<LEAF, FAN> {
    /// Replaces the contents, keeping the memory.
    pub fn reload(&mut self, bytes: &[u8]) {
        // Room to grow costs nothing until it is used, where moving the leaves later would.
        let count = pieces(bytes, LEAF).len();
        self.leaves.reset(count + (2 * count).min(1 << 16));
        self.nodes.reset(0);
        self.height = 0;
        let leaves = self.deal_leaves(bytes);
        self.raise(leaves);
    }

    /// Splits or merges the leaf at the end of a way, then each node above it that needs the same.
    #[cold]
    pub(super) fn balance(&mut self, mut way: Way) {
        let (mut path, mut id) = ([(0, 0); u64::BITS as usize / Way::BITS], self.root);
        for step in &mut path[..self.height] {
            *step = (id, way.next_slot());
            id = self.nodes[id].child(step.1);
        }
        for (depth, &(parent, slot)) in path[..self.height].iter().enumerate().rev() {
            let child = self.nodes[parent].child(slot);
            let is_leaf = depth + 1 == self.height;
            let (len, capacity) = if is_leaf {
                (self.leaves[child].bytes().len(), LEAF)
            } else {
                (self.nodes[child].len(), FAN)
            };
            if is_leaf && len == capacity {
                self.split_leaf(parent, slot);
                continue;
            }
            let slots = if len == capacity {
                slot..slot + 1
            } else if len < least(capacity) && self.nodes[parent].len() > 1 {
                slot.saturating_sub(1)..slot.max(1) + 1
            } else {
                return;
            };
            let mut entries = Vec::with_capacity(FAN);
            entries.extend(self.nodes[parent].entries());
            let dealt = self.redeal(&entries[slots.clone()], is_leaf);
            entries.splice(slots, dealt);
            self.nodes[parent] = Node::new(&entries);
        }
        let root = &self.nodes[self.root];
        if root.len() == FAN {
            let halves = self.redeal(&[Entry { id: self.root, size: root.size() }], false);
            self.raise(halves);
        } else if root.len() == 1 && self.height > 1 {
            self.root = self.nodes.take(self.root).child(0);
            self.height -= 1;
        }
    }

    /// Does what [`Self::redeal`] would for a full leaf, which is by far the commonest case, with no
    /// list to allocate.
    fn split_leaf(&mut self, parent: u32, slot: usize) {
        let leaf = &mut self.leaves[self.nodes[parent].child(slot)];
        let second = Leaf::new(&leaf.bytes()[LEAF / 2..]);
        leaf.remove(LEAF / 2..LEAF);
        self.nodes[parent].split_child(slot, LEAF / 2, self.leaves.add(second));
    }

    /// Frees some neighbouring blocks, and deals what they held into new ones.
    fn redeal(&mut self, old: &[Entry], are_leaves: bool) -> Vec<Entry> {
        if are_leaves {
            let mut bytes = Vec::new();
            old.iter().for_each(|entry| bytes.extend(self.leaves.take(entry.id).bytes()));
            self.deal_leaves(&bytes)
        } else {
            let mut entries = Vec::new();
            old.iter().for_each(|entry| entries.extend(self.nodes.take(entry.id).entries()));
            self.deal_nodes(&entries)
        }
    }

    fn deal_leaves(&mut self, bytes: &[u8]) -> Vec<Entry> {
        let add = |piece: &[u8]| Entry { id: self.leaves.add(Leaf::new(piece)), size: piece.len() };
        pieces(bytes, LEAF).map(add).collect()
    }

    fn deal_nodes(&mut self, entries: &[Entry]) -> Vec<Entry> {
        let add = |node: Node| Entry { size: node.size(), id: self.nodes.add(node) };
        pieces(entries, FAN).map(Node::new).map(add).collect()
    }

    /// Builds levels above the highest blocks until there is one root.
    fn raise(&mut self, mut entries: Vec<Entry>) {
        loop {
            entries = self.deal_nodes(&entries);
            self.height += 1;
            if let [root] = entries[..] {
                self.root = root.id;
                return;
            }
        }
    }
}
