"""Accordion, right and in no hurry."""

import sys


def first_move(piles, start):
    for i in range(start, len(piles)):
        rank, suit = piles[i][-1]
        for j in (i - 3, i - 1):
            if j >= 0 and (piles[j][-1][0] == rank or piles[j][-1][1] == suit):
                return i, j
    return None


cards = sys.stdin.read().split("#")[0].split()
for first in range(0, len(cards), 52):
    piles, j = [[card] for card in cards[first : first + 52]], 0
    while move := first_move(piles, j):
        i, j = move
        piles[j].append(piles[i].pop())
        if not piles[i]:
            del piles[i]
    noun = "pile" if len(piles) == 1 else "piles"
    print(len(piles), noun, "remaining:", *map(len, piles))
