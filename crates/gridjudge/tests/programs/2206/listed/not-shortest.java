// Wrong: depth-first search prints the first route that it finds.
import java.util.Scanner;

public class Main {
    static int n, m;
    static String[] map;
    static boolean[][][] seen;

    static int dfs(int r, int c, int broken, int length) {
        if (r < 0 || r >= n || c < 0 || c >= m) return -1;
        if (map[r].charAt(c) == '1' && ++broken > 1) return -1;
        if (seen[broken][r][c]) return -1;
        seen[broken][r][c] = true;
        if (r == n - 1 && c == m - 1) return length;
        int found = dfs(r + 1, c, broken, length + 1);
        if (found < 0) found = dfs(r, c + 1, broken, length + 1);
        if (found < 0) found = dfs(r - 1, c, broken, length + 1);
        if (found < 0) found = dfs(r, c - 1, broken, length + 1);
        return found;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        map = new String[n];
        for (int i = 0; i < n; i++) map[i] = sc.next();
        seen = new boolean[2][n][m];
        System.out.println(dfs(0, 0, 0, 1));
    }
}
