package homework;

import java.util.ArrayList;
import java.util.Scanner;

/** Commits the fault that a test writes into `fault`. Not this: public class Other { */
public class Beads {
    static int dive(int depth) {
        return dive(depth + 1) + 1; // "recursion"
    }

    public static void main(String[] arguments) {
        String fault = "FAULT", track = new Scanner(System.in).nextLine();
        if (fault.equals("index")) new ArrayList<String>().get(0);
        if (fault.equals("recursion")) dive(0);
        while (fault.equals("loop")) {
            track = track.trim();
        }
    }
}
