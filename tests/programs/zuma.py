"""Zuma, right and in no hurry."""

track = input()
for _ in range(int(input())):
    at, color = input().split()
    at = int(at)
    track = track[:at] + color + track[at:]
    while at < len(track):
        left, right = track[:at].rstrip(track[at]), track[at:].lstrip(track[at])
        if len(track) - len(left) - len(right) < 3:
            break
        track, at = left + right, len(left)
    print(track or "-")
