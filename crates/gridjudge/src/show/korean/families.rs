//! What each family's inputs look like.

/// The Korean for a family's description. A name would not do: problems use one for different maps.
pub(crate) fn family(description: &str) -> Option<&'static str> {
    DESCRIPTIONS.iter().find(|(english, _)| *english == description).map(|&(_, korean)| korean)
}

#[rustfmt::skip]
const DESCRIPTIONS: &[(&str, &str)] = &[
    // Shapes
    ("No walls", "벽이 없는 맵"),
    ("20% scattered walls", "벽이 20% 흩어진 맵"),
    ("30% scattered walls", "벽이 30% 흩어진 맵"),
    ("35% scattered walls", "벽이 35% 흩어진 맵"),
    ("20% scattered walls, and the last corner walled in", "벽이 20% 흩어져 있고 마지막 모서리가 벽에 갇힌 맵"),
    ("A maze with one way between any two cells", "어느 두 칸 사이에도 길이 하나뿐인 미로"),
    ("A maze with extra openings", "벽을 군데군데 더 뚫은 미로"),
    ("One corridor that winds from side to side", "좌우로 굽이치는 통로 하나"),
    ("One corridor that winds up and down", "위아래로 굽이치는 통로 하나"),
    ("Rings within rings, each with one gap", "틈이 하나씩 있는 겹겹의 고리"),
    ("Long dead ends off one corridor", "통로 하나에서 뻗은 긴 막다른 길들"),
    ("One corridor that winds along the diagonals", "대각선을 따라 굽이치는 통로 하나"),
    ("Rooms joined by doorways", "출입구로 이어진 방들"),
    ("Corridors that fork again and again, for the widest queue", "거듭 갈라져서 큐가 가장 길어지는 통로"),
    // Breaking walls
    ("Scattered walls, from few to most", "벽이 드문 것부터 빽빽한 것까지 흩어진 맵"),
    ("Walls across the whole map: K of them, or one more", "맵 전체를 가로막는 벽이 K겹, 또는 그보다 한 겹 많은 맵"),
    ("Corridors or scattered walls, with K = 1", "K = 1인 통로나 흩어진 벽"),
    ("Nothing but walls between the ends", "시작과 끝 말고는 모두 벽인 맵"),
    ("A corridor with thin walls, for the longest answers", "벽이 얇아서 답이 가장 길어지는 통로"),
    ("A winding corridor with one or two walls across it", "벽 한두 개가 가로막은 굽은 통로"),
    ("One route, with its break in the last row or column", "경로가 하나뿐이고 마지막 행이나 열에서 벽을 부수는 맵"),
    ("No route, and nearly every cell reached in both states", "경로가 없고 거의 모든 칸에 두 상태로 다 닿는 맵"),
    ("No route, and a wall worth trying in every four cells", "경로가 없고 네 칸마다 부숴 볼 벽이 있는 맵"),
    ("As long a route as a small map allows", "작은 맵에서 나올 수 있는 한 긴 경로"),
    ("The route must go each way, before or after its break", "벽을 부수기 전이나 후에 각 방향으로 가야 하는 맵"),
    ("The route must enter and leave a wall each way", "각 방향으로 벽에 들어가고 나와야 하는 맵"),
    ("The break must be on a side or beside an end", "가장자리나 시작과 끝 옆의 벽을 부숴야 하는 맵"),
    ("A tempting break comes before the one that is needed", "꼭 부숴야 할 벽보다 부수고 싶은 벽이 먼저 나오는 맵"),
    ("A route needs no break, but is shorter with one", "벽을 부수지 않아도 되지만 부수면 더 짧아지는 맵"),
    // Keys
    ("A few letters and documents, anywhere", "열쇠, 문, 문서 몇 개가 아무 데나 놓인 맵"),
    ("Keys, doors and documents on the sides and corners", "열쇠, 문, 문서가 가장자리와 모서리에 놓인 맵"),
    ("A maze whose keys each lie behind the last door opened", "다음 열쇠가 방금 열린 문 뒤에 있는 미로"),
    ("100 cases of mixed sizes, with a small one after the largest", "크기가 섞인 케이스 100개. 가장 큰 것 다음에 작은 것이 옴"),
    ("Each letter held, found, alone missing, and missing", "글자마다 열쇠를 가진 경우, 줍는 경우, 그것만 없는 경우, 없는 경우"),
    ("Up to 26 closets, each with the key of the next, in each scan order", "다음 방의 열쇠가 든 작은 방 최대 26개를 훑는 순서마다 놓은 맵"),
    ("As many doors of one letter as fit, all met before the key", "같은 글자의 문을 가득 놓고 열쇠보다 먼저 만나게 한 맵"),
    ("A corridor of nothing but keys, doors and documents", "열쇠, 문, 문서로만 채운 통로"),
    ("A hall open on three sides, with a chain of closets", "세 면이 트인 홀과 차례로 열리는 작은 방들"),
    ("A chain of closets among many doors that have no key, in each scan order", "열쇠가 없는 수많은 문 사이에 숨은 벽장 사슬 (훑는 순서마다 하나씩)"),
    ("Every cell a document, a key, a door, a wall or floor", "모든 칸이 문서, 열쇠, 문, 벽, 빈칸 중 한 가지인 맵"),
    // Hazards
    ("No walls: only K = 18 blocks the way", "벽 없이 K = 18만 길을 막는 맵"),
    ("No walls: only K = 14 blocks the way", "벽 없이 K = 14만 길을 막는 맵"),
    ("Any K, a few walls, and S and H anywhere", "임의의 K, 벽 몇 개, 아무 데나 놓인 S와 H"),
    ("The lowest K that leaves a route, or one less", "경로가 남는 가장 작은 K, 또는 그보다 1 작은 K"),
    ("A corridor whose sums are all K, or one of them K + 1", "합이 모두 K이거나 한 곳만 K + 1인 통로"),
    ("K = 0, so that any hazard is a wall", "K = 0이어서 0이 아닌 칸은 모두 벽이 되는 맵"),
    ("Nearly all nines, with K = 27 or 26", "거의 모든 칸이 9이고 K가 27이나 26인 맵"),
    ("S next to H, on each side", "S가 각 방향에서 H와 붙어 있는 맵"),
    ("One route, along two sides of the map", "맵의 두 변을 따라가는 경로 하나"),
    ("No route, and every cell entered from every side", "경로가 없고 모든 칸에 모든 방향에서 들어가는 맵"),
    ("The route must cross itself", "지나온 칸을 다시 지나야 하는 맵"),
    ("A cell entered from one side must be entered again from another", "한 방향에서 들어간 칸에 다른 방향에서 다시 들어가야 하는 맵"),
    ("Only the third or fourth way into a cell leads on", "한 칸에 세 번째나 네 번째로 들어가는 길만 이어지는 맵"),
    ("The way into a cell with the worse sum is the one needed", "합이 더 큰 쪽으로 칸에 들어가야 하는 맵"),
    ("A step straight back would help, in each direction", "각 방향에서 바로 뒤로 돌아가면 유리해지는 맵"),
];
