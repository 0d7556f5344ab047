import sys


class Node:
    __slots__ = ("bead", "prev", "next")

    def __init__(self, bead):
        self.bead, self.prev, self.next = bead, None, None


class Track:
    def __init__(self):
        self.head, self.tail = Node(None), Node(None)
        self.head.next, self.tail.prev = self.tail, self.head

    def insert(self, at, bead):
        p = self.head
        for _ in range(at):
            p = p.next
        node = Node(bead)
        node.prev, node.next = p, p.next
        p.next.prev = node
        p.next = node
        return node

    def settle(self, p):
        while p.bead:
            left, right, count = p.prev, p.next, 1
            while left.bead == p.bead:
                left, count = left.prev, count + 1
            while right.bead == p.bead:
                right, count = right.next, count + 1
            if not count == 3:
                return
            left.next, right.prev = right, left
            p = left

    def __iter__(self):
        p = self.head.next
        while p.bead:
            yield p.bead
            p = p.next


lines = sys.stdin.read().split("\n")
track, out = Track(), []
for at, bead in enumerate(lines[0]):
    track.insert(at, bead)
for line in lines[2 : 2 + int(lines[1])]:
    at, bead = line.split()
    track.settle(track.insert(int(at), bead))
    out.append("".join(track) or "-")
print("\n".join(out))
