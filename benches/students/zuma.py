s = input()
for _ in range(int(input())):
    index, c = input().split()
    k = int(index)
    s = s[:k] + c + s[k:]
    while k < len(s):
        l = r = k
        while l > 0 and s[l - 1] == s[k]:
            l -= 1
        while r < len(s) and s[r] == s[k]:
            r += 1
        if r - l < 3:
            break
        s = s[:l] + s[r:]
        k = l
    print(s or "-")
