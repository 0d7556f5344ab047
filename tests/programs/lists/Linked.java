import java.util.Scanner;

public class Linked {
    static class Node {
        char bead;
        Node prev, next;

        Node(char bead) { this.bead = bead; }
    }

    final Node head = new Node('^'), tail = new Node('$');

    Linked() { link(head, tail); }

    static void link(Node left, Node right) {
        left.next = right;
        right.prev = left;
    }

    Node insert(int at, char bead) {
        Node p = head, node = new Node(bead);
        for (int i = 0; i < at; i++) p = p.next;
        link(node, p.next);
        link(p, node);
        return node;
    }

    void settle(Node p) {
        pops:
        while (true) {
            Node left, right;
            int count = 1;
            if (p == head) return; else left = p.prev;
            right = p.next;
            for (; left.bead == p.bead; count++) left = left.prev;
            for (; right.bead == p.bead; count++) right = right.next;
            if (!(count == 3)) break pops;
            link(left, right);
            p = left;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Linked track = new Linked();
        int length = 0;
        for (char bead : in.nextLine().toCharArray()) track.insert(length++, bead);
        StringBuilder out = new StringBuilder();
        for (int n = in.nextInt(); n > 0; n--) {
            track.settle(track.insert(in.nextInt(), in.next().charAt(0)));
            for (Node p = track.head.next; p != track.tail; p = p.next) out.append(p.bead);
            out.append(track.head.next == track.tail ? "-\n" : "\n");
        }
        System.out.print(out);
    }
}
