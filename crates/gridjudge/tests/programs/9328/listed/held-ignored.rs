// Wrong: the line of keys already held is read and dropped.
struct Thief {
    plan: Vec<Vec<char>>,
    keys: [bool; 26],
    doors: [Vec<(usize, usize)>; 26],
}

impl Thief {
    fn steal(&mut self, i: usize, j: usize) -> u32 {
        let cell = *self.plan.get(i).and_then(|row| row.get(j)).unwrap_or(&'*');
        let letter = (cell as usize % 32).saturating_sub(1);
        if cell.is_uppercase() && !self.keys[letter] {
            self.doors[letter].push((i, j));
            return 0;
        } else if cell == '*' {
            return 0;
        }
        self.plan[i][j] = '*';
        let mut next = vec![(i + 1, j), (i.wrapping_sub(1), j), (i, j + 1), (i, j.wrapping_sub(1))];
        if cell.is_lowercase() {
            self.keys[letter] = true;
            next.append(&mut self.doors[letter]);
        }
        u32::from(cell == '$') + next.into_iter().map(|(i, j)| self.steal(i, j)).sum::<u32>()
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap();
    for _ in 0..next().parse().unwrap() {
        let [h, w]: [usize; 2] = [next(), next()].map(|side| side.parse().unwrap());
        let plan = (0..h).map(|_| next().chars().collect()).collect();
        let _held = next();
        let mut thief = Thief { plan, keys: [false; 26], doors: Default::default() };
        let sides: u32 = (0..h).map(|i| thief.steal(i, 0) + thief.steal(i, w - 1)).sum();
        let ends: u32 = (0..w).map(|j| thief.steal(0, j) + thief.steal(h - 1, j)).sum();
        println!("{}", sides + ends);
    }
}
