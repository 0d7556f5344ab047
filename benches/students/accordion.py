import sys

cards = sys.stdin.read().split()
for start in range(0, len(cards) - 1, 52):
    piles = [[card] for card in cards[start : start + 52]]
    i = 1
    while i < len(piles):
        for to in (i - 3, i - 1):
            if to >= 0 and any(a == b for a, b in zip(piles[i][-1], piles[to][-1])):
                piles[to].append(piles[i].pop())
                if not piles[i]:
                    del piles[i]
                i = to
                break
        else:
            i += 1
    print(len(piles), "pile" if len(piles) == 1 else "piles", "remaining:", *map(len, piles))
