import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder s = new StringBuilder(in.nextLine());
        int n = in.nextInt();
        while (n-- > 0) {
            int k = in.nextInt();
            s.insert(k, in.next());
            while (k < s.length()) {
                int l = k, r = k;
                while (l > 0 && s.charAt(l - 1) == s.charAt(k)) l--;
                while (r < s.length() && s.charAt(r) == s.charAt(k)) r++;
                if (r - l < 3) break;
                s.delete(l, r);
                k = l;
            }
            System.out.println(s.length() == 0 ? "-" : s);
        }
    }
}
