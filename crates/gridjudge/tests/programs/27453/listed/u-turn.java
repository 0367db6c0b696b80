// Wrong: nothing forbids a step straight back.
import java.util.*;

public class Main {
    static class Walker {
        int r, c, previous, current, steps;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        String[] town = new String[n];
        Walker w = new Walker();
        for (int r = 0; r < n; r++) {
            town[r] = in.next();
            if (town[r].contains("S")) {
                w.r = r;
                w.c = town[r].indexOf('S');
            }
        }
        int[] turn = {0, -1, 0, 1, 0};
        boolean[][][] visited = new boolean[4][n][m];
        Queue<Walker> walkers = new ArrayDeque<>();
        for (; w != null && town[w.r].charAt(w.c) != 'H'; w = walkers.poll()) {
            for (int d = 0; d < 4; d++) {
                Walker v = new Walker();
                v.r = w.r + turn[d];
                v.c = w.c + turn[d + 1];
                if (v.r < 0 || v.r >= n || v.c < 0 || v.c >= m || visited[d][v.r][v.c]) continue;
                char cell = town[v.r].charAt(v.c);
                v.previous = w.current;
                v.current = Math.max(0, Character.digit(cell, 10));
                v.steps = w.steps + 1;
                if (cell == 'X' || w.previous + w.current + v.current > k) continue;
                visited[d][v.r][v.c] = true;
                walkers.add(v);
            }
        }
        System.out.println(w == null ? -1 : w.steps);
    }
}
