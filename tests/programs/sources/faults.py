# coding: gbk
"""Commits the fault that a test writes into `fault`, on the line that has that name."""

fault = "FAULT"


def dive(depth):
    return dive(depth + 1) + 1  # "recursion"


track = list(input())
if fault == "index": print(track[len(track)])
if fault == "recursion": dive(0)
while fault == "loop":
    track.reverse()
    track.reverse()
