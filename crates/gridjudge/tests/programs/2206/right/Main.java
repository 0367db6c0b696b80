// Right: a visited flag for each cell before and after the break.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(header.nextToken()), m = Integer.parseInt(header.nextToken());
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = in.readLine().toCharArray();

        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        boolean[][][] visited = new boolean[2][n][m];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == n - 1 && now[1] == m - 1) {
                System.out.println(now[3]);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int x = now[0] + dx[d], y = now[1] + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                int used = now[2] + map[x][y] - '0';
                if (used == 2 || visited[used][x][y]) continue;
                visited[used][x][y] = true;
                queue.add(new int[] {x, y, used, now[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
