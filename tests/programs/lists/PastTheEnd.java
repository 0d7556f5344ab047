import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;

public class Main {
    static class Bead {
        char color;
        Bead prev, next;
        Bead(char color) { this.color = color; }
    }

    static class Track {
        final Bead start = new Bead('^');
        final Bead end = new Bead('$');

        Track(String text) {
            Bead last = start;
            for (char c : text.toCharArray()) {
                last.next = new Bead(c);
                last.next.prev = last;
                last = last.next;
            }
            last.next = end;
            end.prev = last;
        }

        void shoot(int index, char color) {
            Bead before = start;
            for (int i = 0; i < index; i++) before = before.next;
            Bead bead = new Bead(color);
            bead.prev = before;
            bead.next = before.next;
            before.next = bead;
            collapse(bead);
        }

        void collapse(Bead bead) {
            if (bead == end) return;
            Bead l = bead.prev, r = bead.next;
            int same = 1;
            for (; l.color == bead.color; l = l.prev) same++;
            for (; r.color == bead.color; r = r.next) same++;
            if (same > 2) {
                l.next = r;
                r.prev = l;
                collapse(r);
            }
        }

        @Override
        public String toString() {
            if (start.next == end) return "-";
            StringBuilder b = new StringBuilder();
            for (Bead x = start.next; x != end; x = x.next) b.append(x.color);
            return b.toString();
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter writer = new PrintWriter(System.out);
        Track track = new Track(reader.readLine());
        int n = Integer.parseInt(reader.readLine().trim());
        while (n-- > 0) {
            String[] parts = reader.readLine().split(" ");
            track.shoot(Integer.parseInt(parts[0]), parts[1].charAt(0));
            writer.println(track);
        }
        writer.flush();
    }
}
