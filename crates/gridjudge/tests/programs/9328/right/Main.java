// Right: a queue of open cells, and a list of waiting doors for each letter.
import java.io.*;
import java.util.*;

public class Main {
    static char[][] map;
    static int h, w, keys, count;
    static Deque<int[]> queue = new ArrayDeque<>();
    static List<List<int[]>> doors = new ArrayList<>();

    static void touch(int r, int c) {
        if (r < 0 || c < 0 || r >= h || c >= w || map[r][c] == '*') return;
        char cell = map[r][c];
        map[r][c] = '*';
        if (cell == '$') count++;
        if (Character.isLowerCase(cell)) {
            keys |= 1 << (cell - 'a');
            queue.addAll(doors.set(cell - 'a', new ArrayList<>()));
        }
        boolean locked = Character.isUpperCase(cell) && (keys >> (cell - 'A') & 1) == 0;
        (locked ? doors.get(cell - 'A') : queue).add(new int[] {r, c});
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int t = Integer.parseInt(br.readLine()); t > 0; t--) {
            String[] size = br.readLine().split(" ");
            h = Integer.parseInt(size[0]);
            w = Integer.parseInt(size[1]);
            map = new char[h][];
            for (int r = 0; r < h; r++) map[r] = br.readLine().toCharArray();
            keys = count = 0;
            for (char key : br.readLine().replace("0", "").toCharArray()) keys |= 1 << (key - 'a');
            doors.clear();
            while (doors.size() < 26) doors.add(new ArrayList<>());
            for (int r = 0; r < h; r++)
                for (int c = 0; c < w; c++)
                    if (r == 0 || c == 0 || r == h - 1 || c == w - 1) touch(r, c);
            for (int[] at; (at = queue.poll()) != null; ) {
                touch(at[0] - 1, at[1]);
                touch(at[0], at[1] - 1);
                touch(at[0] + 1, at[1]);
                touch(at[0], at[1] + 1);
            }
            System.out.println(count);
        }
    }
}
