// Wrong: cells are counted from 1, in arrays that end at 999.
import java.util.*;

public class Main {
    static int[][] wall = new int[1000][1000];
    static int[][][] dist = new int[2][1000][1000];
    static int[][] moves = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    static int solve(int n, int m) {
        Queue<int[]> q = new LinkedList<>();
        dist[0][1][1] = 1;
        for (int[] p = {0, 1, 1}; p != null; p = q.poll()) {
            int length = dist[p[0]][p[1]][p[2]];
            if (p[1] == n && p[2] == m) return length;
            for (int[] move : moves) {
                int i = p[1] + move[0], j = p[2] + move[1];
                if (i < 1 || i > n || j < 1 || j > m) continue;
                int k = p[0] + wall[i][j];
                if (k < 2 && dist[k][i][j] == 0) {
                    dist[k][i][j] = length + 1;
                    q.offer(new int[] {k, i, j});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt(), m = input.nextInt();
        for (int i = 1; i <= n; i++) {
            String row = input.next();
            for (int j = 1; j <= m; j++) wall[i][j] = row.charAt(j - 1) - '0';
        }
        System.out.print(solve(n, m));
    }
}
