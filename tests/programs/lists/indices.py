HEAD, TAIL = 0, 1
colour = ["[", "]"]
nxt = [TAIL, None]
prv = [None, HEAD]


def join(a, b):
    nxt[a] = b
    prv[b] = a


def new_after(a, c):
    colour.append(c)
    nxt.append(None)
    prv.append(None)
    x = len(colour) - 1
    join(x, nxt[a])
    join(a, x)
    return x


def walk(x, links):
    c, steps = colour[x], 0
    while colour[x] == c:
        x = links[x]
        steps += 1
    return x, steps


for c in input().strip():
    new_after(prv[TAIL], c)

for shot in range(int(input())):
    cmd = input().strip()
    k, c = int(cmd[0]), cmd[-1]
    x = HEAD
    for i in range(k):
        x = nxt[x]
    x = new_after(x, c)
    while True:
        a, i = walk(x, prv)
        b, j = walk(x, nxt)
        if i + j - 1 < 3:
            break
        join(a, b)
        if colour[a] != colour[b]:
            break
        x = a
    res = []
    x = nxt[HEAD]
    while x != TAIL:
        res.append(colour[x])
        x = nxt[x]
    print("".join(res) or "-")
