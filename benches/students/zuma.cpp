#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    getline(cin, s);
    int n;
    cin >> n;
    while (n--) {
        int k;
        char c;
        cin >> k >> c;
        s.insert(s.begin() + k, c);
        while (k < (int)s.size()) {
            int l = k, r = k;
            while (l > 0 && s[l - 1] == s[k]) l--;
            while (r < (int)s.size() && s[r] == s[k]) r++;
            if (r - l < 3) break;
            s.erase(l, r - l);
            k = l;
        }
        cout << (s.empty() ? "-" : s) << endl;
    }
}
