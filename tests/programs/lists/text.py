def main():
    s = input()
    for _ in range(int(input())):
        at, bead = input().split()
        at = int(at)
        s = s[:at] + bead + s[at:]
        while at < len(s):
            left = len(s[:at].rstrip(s[at]))
            right = len(s) - len(s[at:].lstrip(s[at]))
            if not right - left == 3:
                break
            s, at = s[:left] + s[right:], left
        print(s or "-")


main()
