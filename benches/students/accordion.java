import java.util.*;

public class Main {
    static boolean match(String a, String b) {
        return a.charAt(0) == b.charAt(0) || a.charAt(1) == b.charAt(1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (!in.hasNext("#")) {
            List<Stack<String>> piles = new ArrayList<>();
            for (int i = 0; i < 52; i++) {
                piles.add(new Stack<>());
                piles.get(i).push(in.next());
            }
            for (int i = 1; i < piles.size(); i++) {
                int to = -1;
                if (i >= 3 && match(piles.get(i).peek(), piles.get(i - 3).peek())) to = i - 3;
                else if (match(piles.get(i).peek(), piles.get(i - 1).peek())) to = i - 1;
                if (to < 0) continue;
                piles.get(to).push(piles.get(i).pop());
                if (piles.get(i).isEmpty()) piles.remove(i);
                i = Math.max(to - 1, 0);
            }
            System.out.print(piles.size() + (piles.size() == 1 ? " pile" : " piles") + " remaining:");
            for (Stack<String> pile : piles) System.out.print(" " + pile.size());
            System.out.println();
        }
    }
}
