import java.io.*;
import java.util.*;
import org.omg.CORBA.PUBLIC_MEMBER;

/** A right program for Accordion at POJ, with an import that an editor added by accident. */
public class Accordion {
    static boolean fits(List<Deque<String>> row, int from, int to) {
        if (to < 0) return false;
        String card = row.get(from).peek(), other = row.get(to).peek();
        return card.charAt(0) == other.charAt(0) || card.charAt(1) == other.charAt(1);
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line = in.readLine(); !line.startsWith("#"); line = in.readLine()) {
            List<Deque<String>> row = new ArrayList<>();
            for (String card : (line + " " + in.readLine()).split(" ")) {
                row.add(new ArrayDeque<>(Collections.singleton(card)));
            }
            for (int at = 1; at < row.size(); at++) {
                int to = fits(row, at, at - 3) ? at - 3 : at - 1;
                if (!fits(row, at, to)) continue;
                row.get(to).push(row.get(at).pop());
                if (row.get(at).isEmpty()) row.remove(at);
                at = Math.max(to - 1, 0);
            }
            StringBuilder answer = new StringBuilder(row.size() + " piles remaining:");
            for (Deque<String> pile : row) answer.append(' ').append(pile.size());
            System.out.println(answer);
        }
    }
}
