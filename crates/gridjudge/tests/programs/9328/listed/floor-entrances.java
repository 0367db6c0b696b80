// Wrong: only a '.' on the border is taken for a way in.
import java.util.*;

public class Main {
    static char[][] a;
    static boolean[][] seen;
    static Set<Character> keys = new HashSet<>();

    static int fill(int i, int j) {
        if (i < 0 || j < 0 || i == a.length || j == a[0].length || seen[i][j]) return 0;
        char c = a[i][j];
        if (c == '*' || c >= 'A' && c <= 'Z' && !keys.contains((char) (c + 32))) return 0;
        seen[i][j] = true;
        if (c >= 'a') keys.add(c);
        return (c == '$' ? 1 : 0) + fill(i, j + 1) + fill(i, j - 1) + fill(i + 1, j) + fill(i - 1, j);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int tests = s.nextInt(); tests-- > 0; ) {
            int h = s.nextInt(), w = s.nextInt(), known, papers;
            a = new char[h][];
            Arrays.setAll(a, i -> s.next().toCharArray());
            keys.clear();
            for (char c : s.next().toCharArray()) keys.add(c);
            do {
                known = keys.size();
                papers = 0;
                seen = new boolean[h][w];
                for (int i = 0; i < h; i++)
                    for (int j = 0; j < w; j++)
                        if ((i * j == 0 || i == h - 1 || j == w - 1) && a[i][j] == '.') papers += fill(i, j);
            } while (keys.size() > known);
            System.out.println(papers);
        }
    }
}
