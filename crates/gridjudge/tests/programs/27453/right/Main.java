// Right: breadth-first search over cell * 4 + heading.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int[] header = Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int width = header[1] + 1, k = header[2];
        StringBuilder text = new StringBuilder("X".repeat(width));
        for (int i = 0; i < header[0]; i++) text.append(reader.readLine()).append('X');
        int school = text.indexOf("S"), home = text.indexOf("H");
        int[] hazard = text.append("X".repeat(width)).chars()
                .map(c -> c == 'X' ? 100 : c > '9' ? 0 : c - '0').toArray();

        int[] step = {-1, 1, -width, width};
        int[] moves = new int[hazard.length * 4], queue = new int[hazard.length * 4];
        int tail = 0;
        for (int d = 0; d < 4; d++)
            if (hazard[school + step[d]] <= k) moves[queue[tail++] = (school + step[d]) * 4 + d] = 1;
        for (int head = 0; head < tail; head++) {
            int at = queue[head] / 4, heading = queue[head] % 4;
            if (at == home) {
                System.out.println(moves[queue[head]]);
                return;
            }
            int room = k - hazard[at] - hazard[at - step[heading]];
            for (int d = 0; d < 4; d++) {
                int to = at + step[d];
                if (d != (heading ^ 1) && hazard[to] <= room && moves[to * 4 + d] == 0)
                    moves[queue[tail++] = to * 4 + d] = moves[queue[head]] + 1;
            }
        }
        System.out.println(-1);
    }
}
