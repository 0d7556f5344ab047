import java.io.*;

/** A right program for Zuma, which makes plenty of garbage. */
public class Zuma {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out, 1 << 16));
        StringBuilder track = new StringBuilder(in.readLine());
        for (int shots = Integer.parseInt(in.readLine()); shots > 0; shots--) {
            String[] shot = in.readLine().split(" ");
            int at = Integer.parseInt(shot[0]);
            track.insert(at, shot[1]);
            do {
                int low = at, high = at + 1;
                while (low > 0 && track.charAt(low - 1) == track.charAt(at)) low--;
                while (high < track.length() && track.charAt(high) == track.charAt(at)) high++;
                if (high - low < 3) break;
                track.delete(low, high);
                at = low;
            } while (at > 0 && at < track.length() && track.charAt(at - 1) == track.charAt(at));
            out.println(track.length() == 0 ? "-" : track.toString());
        }
        out.flush();
    }
}
