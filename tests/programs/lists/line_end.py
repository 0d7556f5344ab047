import sys


class Bead(object):
    __slots__ = ('ch', 'next', 'prev')

    def __init__(self, ch=None):
        self.ch = ch
        self.next = self.prev = None


class Track(object):
    def __init__(self, text):
        self.head = Bead()
        last = self.head
        for ch in text:
            last = self.put_after(last, ch)

    def put_after(self, node, ch):
        b = Bead(ch)
        b.prev, b.next = node, node.next
        if node.next:
            node.next.prev = b
        node.next = b
        return b

    def fire(self, k, ch):
        node = self.head
        for _ in range(k):
            node = node.next
        node = self.put_after(node, ch)
        while node:
            a, b, total = node.prev, node.next, 1
            while a.ch == node.ch:
                a, total = a.prev, total + 1
            while b and b.ch == node.ch:
                b, total = b.next, total + 1
            if total < 3:
                break
            a.next = b
            if b:
                b.prev = a
            node = b

    def __str__(self):
        if not self.head:
            return '-'
        out, node = [], self.head.next
        while node:
            out.append(node.ch)
            node = node.next
        return ''.join(out)


track = Track(sys.stdin.readline())
for _ in range(int(sys.stdin.readline())):
    pos, ch = sys.stdin.readline().split()
    track.fire(int(pos), ch)
    print(track)
