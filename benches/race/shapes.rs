//! Games of Zuma with an unusual shape, each hard for some way to store or print a track.

use std::io::{self, Write};

/// A first track, as patterns that repeat for so many beads.
type Track = Vec<(&'static str, usize)>;

pub struct Shape {
    pub name: String,
    track: Track,
    shots: usize,
    /// The index and the color of each shot, from its number.
    shot: Box<dyn Fn(usize) -> (usize, char)>,
}

impl Shape {
    fn new(
        name: impl Into<String>,
        track: Track,
        shots: usize,
        shot: impl Fn(usize) -> (usize, char) + 'static,
    ) -> Self {
        Self { name: name.into(), track, shots, shot: Box::new(shot) }
    }

    /// Writes the judge's input.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for &(pattern, beads) in &self.track {
            pattern.bytes().cycle().take(beads).try_for_each(|letter| out.write_all(&[letter]))?;
        }
        writeln!(out, "\n{}", self.shots)?;
        (0..self.shots).map(&self.shot).try_for_each(|(at, color)| writeln!(out, "{at} {color}"))
    }
}

/// Every shape, with at most `size` beads at the start and `size` shots.
pub fn all(size: usize) -> Vec<Shape> {
    let mut shapes = vec![
        Shape::new("no shots", plain(size), 0, |_| (0, 'A')),
        Shape::new("all at the front", plain(size), size, |i| (0, nth("AB", i))),
        Shape::new("all at the back", plain(size), size, move |i| (size + i, nth("AB", i))),
        Shape::new("from empty, at the back", plain(0), size, |i| (i, nth("AB", i))),
        one_place(size),
        one_chain(size),
        Shape::new("all pop at the front", vec![("AABB", size)], size / 2, |i| (0, nth("AB", i))),
        Shape::new("all pop at the back", vec![("BBAA", size)], size / 2, move |i| {
            (size - 2 * i, nth("AB", i))
        }),
        // A, AA, ABA, ABAA, ABBAA, and the last B clears both colors.
        Shape::new("a chain every six shots", plain(1000), size, |i| {
            (500 + [0, 0, 1, 2, 1, 1][i % 6], nth("AABABB", i))
        }),
        Shape::new("grows 400, then shrinks", plain(1000), size, |i| match i % 600 {
            built @ ..400 => (500, nth("BBAA", built)),
            popped => (500, nth("AB", popped)),
        }),
    ];
    // Three shots of one color come and go. The lengths are where knockon changes its method: a
    // leaf splits, the tree gains a level, a line needs a second page, and lending stops or starts.
    for beads in [0, 94, 125, 2944, 4094, 5118, 6142, size].into_iter().filter(|&it| it <= size) {
        let mut hover = |place: &str, at: Box<dyn Fn(usize) -> usize>| {
            let name = format!("hovers at {beads}, {place}");
            shapes.push(Shape::new(name, plain(beads), size, move |i| (at(i / 3), 'A')));
        };
        hover("front", Box::new(|_| 0));
        if beads > 0 {
            hover("middle", Box::new(move |_| beads / 2));
            hover("back", Box::new(move |_| beads));
            hover("anywhere", Box::new(move |round| round * 7919 % (beads + 1)));
        }
    }
    shapes
}

/// Every shot lands in the middle, and none pops.
pub fn one_place(size: usize) -> Shape {
    Shape::new("all in one place", plain(size), size, move |i| (size / 2, nth("CD", i)))
}

/// The first shot's chain clears the track. The others build a new one.
pub fn one_chain(size: usize) -> Shape {
    let side = (size - 2) / 6 * 2;
    let track = vec![("AB", side), ("C", 2), ("BBAA", 2 * side)];
    Shape::new(
        "one chain",
        track,
        size,
        move |i| if i == 0 { (side, 'C') } else { (0, nth("BA", i)) },
    )
}

/// A track with none of the shots' colors.
fn plain(beads: usize) -> Track {
    vec![("XY", beads)]
}

fn nth(pattern: &str, index: usize) -> char {
    pattern.as_bytes()[index % pattern.len()].into()
}
