# coding: gbk
"""Commits the fault that the variable FAULT names, on the line that has that name."""

import os

fault = os.environ["FAULT"]


def dive(depth):
    return dive(depth + 1) + 1  # "recursion"


track = list(input())
if fault == "index": print(track[len(track)])
if fault == "recursion": dive(0)
while fault == "loop":
    track.reverse()
    track.reverse()
