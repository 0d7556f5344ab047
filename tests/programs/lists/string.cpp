#include <iostream>
#include <string>
using namespace std;
string s;
int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    getline(cin, s);
    int n;
    cin >> n;
    for (int shot = 0; shot < n; shot++) {
        int at; char c;
        cin >> at >> c;
        s.insert(at, 1, c);
        while (at < (int)s.size()) {
            int l = at, r = at;
            while (l > 0 && s[l - 1] == s[at]) l--;
            while (r < (int)s.size() && s[r] == s[at]) r++;
            if (!(r - l == 3)) break;
            s.erase(l, r - l);
            at = l;
        }
        cout << (s.empty() ? "-" : s) << '\n';
    }
}
