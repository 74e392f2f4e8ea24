//! Levels that can be played in two ways: cut into tiles, or merged into outlines.

use fastrand::Rng;

use crate::scene::{Block, Form, Xy};

pub const TILE: f64 = 8.0;
pub const COLUMNS: usize = 20;
pub const ROWS: usize = 14;

/// Each tile's letter and its vertices, anticlockwise. `-` is a one-way ledge.
pub const LEGEND: [(u8, &[Xy]); 16] = [
    (b' ', &[]),
    (b'#', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(8.0, 8.0), Xy(0.0, 8.0)]),
    (b'-', &[Xy(0.0, 4.0), Xy(8.0, 4.0), Xy(8.0, 8.0), Xy(0.0, 8.0)]),
    // Slopes of 1 in 1, as floors and as ceilings.
    (b'/', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(8.0, 8.0)]),
    (b'`', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(0.0, 8.0)]),
    (b'7', &[Xy(8.0, 0.0), Xy(8.0, 8.0), Xy(0.0, 8.0)]),
    (b'F', &[Xy(0.0, 0.0), Xy(8.0, 8.0), Xy(0.0, 8.0)]),
    // Slopes of 1 in 2: `ab` rises, and `cd` falls.
    (b'a', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(8.0, 4.0)]),
    (b'b', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(8.0, 8.0), Xy(0.0, 4.0)]),
    (b'c', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(8.0, 4.0), Xy(0.0, 8.0)]),
    (b'd', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(0.0, 4.0)]),
    // Slopes of 2 in 1: `q` on `p` rises, and `r` on `s` falls.
    (b'p', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(8.0, 8.0), Xy(4.0, 8.0)]),
    (b'q', &[Xy(4.0, 0.0), Xy(8.0, 0.0), Xy(8.0, 8.0)]),
    (b'r', &[Xy(0.0, 0.0), Xy(4.0, 0.0), Xy(0.0, 8.0)]),
    (b's', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(4.0, 8.0), Xy(0.0, 8.0)]),
    (b'^', &[Xy(0.0, 0.0), Xy(8.0, 0.0), Xy(4.0, 8.0)]),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// Rows of tiles, from the top. The last starts at the origin.
    pub tiles: Vec<&'static str>,
    pub blocks: Vec<Block>,
}

impl Map {
    /// The tile's place in [`LEGEND`]. Rows count from the bottom.
    pub fn tile(&self, column: usize, row: usize) -> usize {
        let letter = self.tiles.iter().rev().nth(row).and_then(|row| row.as_bytes().get(column));
        LEGEND.iter().position(|tile| tile.0 == *letter.unwrap_or(&b' ')).unwrap()
    }

    /// The same level with no seams.
    pub fn merged(&self) -> Self {
        let (mut blocks, mut edges) = (self.blocks.clone(), Vec::new());
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |it| (row, it))) {
            let (letter, vertices) = LEGEND[self.tile(column, row)];
            let corner = Xy(column as f64, row as f64) * TILE;
            match (letter, blocks.last_mut()) {
                (b' ', _) => {}
                (b'-', Some(Block::OneWay(Form::Rect(_, end)))) if *end == corner + vertices[3] => {
                    end.0 += TILE;
                }
                (b'-', _) => {
                    let ledge = Form::Rect(vertices[0], vertices[2]);
                    blocks.push(Block::OneWay(ledge.moved(corner)));
                }
                _ => {
                    let tile = Form::Convex(vertices.to_vec()).moved(corner);
                    tile.edges().into_iter().for_each(|edge| add_edge(&mut edges, edge));
                }
            }
        }
        while !edges.is_empty() {
            blocks.push(Block::Solid(take_ring(&mut edges)));
        }
        Self { tiles: Vec::new(), blocks }
    }

    /// The same level with more seams: each edge of a polyline is an obstacle, and is halved if
    /// its middle is a whole pixel.
    pub fn split(&self) -> Self {
        let pieces = self.blocks.iter().flat_map(Block::convex_pieces);
        let blocks = pieces.flat_map(|piece| match piece.form() {
            Form::Path(ends) if (ends[1] - ends[0]).rounded(2.0) == ends[1] - ends[0] => {
                let middle = (ends[0] + ends[1]) * 0.5;
                ends.iter().map(|&end| piece.with_form(Form::Path(vec![end, middle]))).collect()
            }
            _ => vec![piece],
        });
        Self { tiles: self.tiles.clone(), blocks: blocks.collect() }
    }

    /// Every level that is this one less a tile, a block or a polyline's end.
    pub fn simpler(&self) -> Vec<Self> {
        let mut maps = Vec::new();
        let mut add = |change: &dyn Fn(&mut Self)| {
            maps.push(self.clone());
            change(maps.last_mut().unwrap());
        };
        if self.tiles.first() == Some(&"") {
            add(&|map| _ = map.tiles.remove(0));
        }
        for (i, row) in self.tiles.iter().enumerate().filter(|(_, row)| !row.is_empty()) {
            add(&|map| map.tiles[i] = "");
            for (at, _) in row.match_indices(|letter| letter != ' ') {
                let blanked = format!("{} {}", &row[..at], &row[at + 1..]).leak().trim_end();
                add(&|map| map.tiles[i] = blanked);
            }
        }
        for (i, block) in self.blocks.iter().enumerate() {
            add(&|map| _ = map.blocks.remove(i));
            let mut add_path =
                |path: &[Xy]| add(&|map| map.blocks[i] = block.with_form(Form::Path(path.into())));
            match block.form() {
                Form::Ring(all) => {
                    (0..all.len()).for_each(|cut| add_path(&[&all[cut..], &all[..cut]].concat()));
                }
                Form::Path(all) if all.len() > 2 => all.windows(all.len() - 1).for_each(add_path),
                _ => {}
            }
        }
        maps
    }

    /// A place within the walls of a generated level.
    pub fn any_place(&self, rng: &mut Rng) -> Xy {
        let walls = self.blocks.first().map(|walls| walls.form().edges());
        loop {
            let place = anywhere(rng);
            let is_above = |&&[a, b]: &&[Xy; 2]| {
                (a.0 < place.0) != (b.0 < place.0) && (b - a).cross(place - a) * (b.0 - a.0) < 0.0
            };
            if walls.as_ref().is_none_or(|it| it.iter().filter(is_above).count() % 2 == 1) {
                return place;
            }
        }
    }

    /// A room for an even seed, and a cave for an odd one.
    pub fn generated(seed: u64) -> (Self, Rng) {
        let mut rng = Rng::with_seed(seed);
        let generate = [Self::of_tiles, Self::of_lines][seed as usize % 2];
        (generate(&mut rng), rng)
    }

    /// A closed room of tiles, with hills, pits, ledges and overhangs.
    pub fn of_tiles(rng: &mut Rng) -> Self {
        #[rustfmt::skip]
        const STAMPS: [&[&str]; 16] = [
            &["#"], &["###"], &["#", "#", "#"], &["----"], &["--##--"], &["^^"],
            &["  /`", " /##`", "/####`"], &["  ab#cd", "ab#####cd"], &["ab`"],
            &[" q", " p", "q#", "p#"], &["r", "s", "#r", "#s"], &["r  q", "s  p", "#rq#", "#sp#"],
            &["7##F", " 7F"], &["7##", " 7#", "  7"], &["`  q", "#`/p"], &["# #", "# #"],
        ];
        let mut rows = [[b' '; COLUMNS]; ROWS];
        for _ in 0..rng.usize(5..11) {
            let stamp = STAMPS[rng.usize(..STAMPS.len())];
            let on_the_floor = ROWS - 1 - stamp.len();
            let top = if rng.bool() { on_the_floor } else { rng.usize(1..on_the_floor) };
            let left = rng.usize(..COLUMNS - 2);
            for (row, letters) in rows[top..].iter_mut().zip(stamp) {
                let cells = row[left..].iter_mut().zip(letters.bytes());
                cells.filter(|(_, letter)| *letter != b' ').for_each(|(cell, it)| *cell = it);
            }
        }
        (rows[0], rows[ROWS - 1]) = ([b'#'; COLUMNS], [b'#'; COLUMNS]);
        let tiles = rows.map(|mut row| {
            (row[0], row[COLUMNS - 1]) = (b'#', b'#');
            &*String::from_utf8(row.into()).unwrap().leak()
        });
        Self { tiles: tiles.into(), blocks: Vec::new() }
    }

    /// A closed cave whose walls lie at any angle, with a rock, a post and a ledge.
    pub fn of_lines(rng: &mut Rng) -> Self {
        let size = Xy(COLUMNS as f64, ROWS as f64) * (TILE / 2.0);
        let count = rng.u32(5..14);
        let walls = (0..count).map(|i| {
            let turn = (f64::from(i) + 0.8 * rng.f64()) / f64::from(count);
            let (sin, cos) = (turn * std::f64::consts::TAU).sin_cos();
            (size + Xy(size.0 * cos, size.1 * sin) * (0.6 + 0.4 * rng.f64())).rounded(1.0)
        });
        let walls = Form::Ring(walls.collect());
        let [rock, post, ledge] = [(); 3].map(|()| anywhere(rng).rounded(1.0));
        let mut up_to = |most| f64::from(rng.u8(2..most));
        let corners = vec![Xy::ZERO, Xy(up_to(30), -up_to(9)), Xy(up_to(20), up_to(24))];
        let blocks = vec![
            Block::Solid(walls),
            Block::Solid(Form::Convex(corners).moved(rock)),
            Block::Solid(Form::Ball(post, up_to(10))),
            Block::OneWay(Form::Rect(ledge, ledge + Xy(up_to(40), 3.0))),
        ];
        Self { tiles: Vec::new(), blocks }
    }
}

fn anywhere(rng: &mut Rng) -> Xy {
    Xy(COLUMNS as f64 * (0.1 + 0.8 * rng.f64()), ROWS as f64 * (0.1 + 0.8 * rng.f64())) * TILE
}

/// Two tiles that abut run their shared edge in opposite ways, and so it cancels. Edges along an
/// axis go in by half tiles, which is the least that two tiles share.
fn add_edge(edges: &mut Vec<[Xy; 2]>, [start, end]: [Xy; 2]) {
    if (end - start).length() == TILE {
        let middle = (start + end) * 0.5;
        add_edge(edges, [start, middle]);
        add_edge(edges, [middle, end]);
    } else if let Some(twin) = edges.iter().position(|&edge| edge == [end, start]) {
        edges.swap_remove(twin);
    } else {
        edges.push([start, end]);
    }
}

/// Follows the edges round one open space, which is on their right, and keeps the corners.
fn take_ring(edges: &mut Vec<[Xy; 2]>) -> Form {
    let (first, mut corners) = (edges[0], Vec::new());
    let mut edge = first;
    loop {
        let way = edge[1] - edge[0];
        let turn = |next: [Xy; 2]| way.cross(next[1] - next[0]).atan2(way.dot(next[1] - next[0]));
        let onward = (0..edges.len()).filter(|&i| edges[i][0] == edge[1]);
        let rightmost = onward.min_by(|&i, &j| turn(edges[i]).total_cmp(&turn(edges[j])));
        edge = edges.swap_remove(rightmost.unwrap());
        if turn(edge) != 0.0 {
            corners.push(edge[0]);
        }
        if edge == first {
            return Form::Ring(corners);
        }
    }
}
