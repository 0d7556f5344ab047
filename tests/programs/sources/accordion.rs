// A right program for Accordion, in one file.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let cards: Vec<&[u8]> = input.split_whitespace().map(str::as_bytes).collect();
    for deck in cards.chunks_exact(52) {
        let mut piles: Vec<Vec<&[u8]>> = deck.iter().map(|&card| vec![card]).collect();
        let mut from = 1;
        while from < piles.len() {
            let card = *piles[from].last().unwrap();
            let fits = |to: &usize| piles[*to].last().unwrap().iter().zip(card).any(|(a, b)| a == b);
            match [3, 1].into_iter().filter_map(|step| from.checked_sub(step)).find(fits) {
                Some(to) => {
                    piles[from].pop();
                    piles[to].push(card);
                    piles.retain(|pile| !pile.is_empty());
                    from = to;
                }
                None => from += 1,
            }
        }
        let sizes: String = piles.iter().map(|pile| format!(" {}", pile.len())).collect();
        let noun = if piles.len() == 1 { "pile" } else { "piles" };
        println!("{} {noun} remaining:{sizes}", piles.len());
    }
}
