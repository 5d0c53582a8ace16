//! A second Othello on a plain grid, which shares no code with the engine.

pub type Place = (i32, i32);

/// North first, then clockwise, as (right, down).
pub const STEPS: [Place; 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

/// One move, with the grid as it stood before.
#[derive(Clone, Copy)]
pub struct Turn {
    pub grid: [[u8; 8]; 8],
    pub mover: u8,
    pub at: Place,
}

pub struct Replay {
    pub turns: Vec<Turn>,
    pub end: Turn,
    pub output: String,
}

impl Turn {
    pub fn get(&self, (x, y): Place) -> Option<u8> {
        Some(*self.grid.get(y as usize)?.get(x as usize)?)
    }

    /// What the mover sees along `step`: `x` an opposing disc, `o` an own one, `.` none.
    /// `land` says where each step ends up.
    pub fn ray_by(&self, step: Place, land: impl Fn(Place) -> Place) -> String {
        let next = |&(x, y): &Place| Some(land((x + step.0, y + step.1)));
        let places = std::iter::successors(Some(self.at), next).skip(1).take(7);
        let seen = |disc| match disc {
            b' ' => '.',
            _ if disc == self.mover => 'o',
            _ => 'x',
        };
        places.map_while(|at| self.get(at)).map(seen).collect()
    }

    pub fn ray(&self, step: Place) -> String {
        self.ray_by(step, |place| place)
    }

    pub fn lines(&self) -> usize {
        STEPS
            .iter()
            .filter(|&&s| captured(&self.ray(s)) > 0)
            .count()
    }

    pub fn is_free(&self) -> bool {
        self.get(self.at) == Some(b' ')
    }

    pub fn is_legal(&self) -> bool {
        self.is_free() && self.lines() > 0
    }

    pub fn can_move(&self) -> bool {
        let on = |at| Turn { at, ..*self };
        (0..64).any(|index| on((index % 8, index / 8)).is_legal())
    }

    pub fn count(&self, disc: u8) -> i32 {
        let all = self.grid.as_flattened().iter();
        all.filter(|&&square| square == disc).count() as i32
    }

    fn drawn(&self) -> String {
        let row = |row: [u8; 8]| format!("|{}|\n", str::from_utf8(&row).unwrap());
        self.grid.map(row).concat() + "\n"
    }
}

/// What follows the opposing discs at the start of a ray, if there are any.
pub fn after_run(ray: &str) -> Option<&str> {
    ray.starts_with('x').then(|| ray.trim_start_matches('x'))
}

pub fn captured(ray: &str) -> usize {
    let closed = after_run(ray).filter(|rest| rest.starts_with('o'));
    closed.map_or(0, |rest| ray.len() - rest.len())
}

/// Plays an input, and fails if it breaks a promise of the statement.
pub fn replay(input: &str) -> Replay {
    let mut now = Turn {
        grid: [[b' '; 8]; 8],
        mover: b'N',
        at: (0, 0),
    };
    now.grid[3] = *b"   BN   ";
    now.grid[4] = *b"   NB   ";
    let (mut turns, mut output) = (Vec::new(), now.drawn());
    for line in input.strip_suffix("STOP\n").unwrap().split_terminator('\n') {
        assert!(line.len() == 2 && now.can_move(), "{line} in {input}");
        let find = |names: &str, index| names.find(&line[index..=index]).unwrap() as i32;
        now.at = (find("abcdefgh", 0), find("12345678", 1));
        turns.push(now);
        if !now.is_legal() {
            output += "MOSSA ERRATA\n";
            continue;
        }
        for step in STEPS {
            for far in 0..=captured(&now.ray(step)) as i32 {
                let (x, y) = (now.at.0 + far * step.0, now.at.1 + far * step.1);
                now.grid[y as usize][x as usize] = now.mover;
            }
        }
        now.mover = b'N' + b'B' - now.mover;
        output += &now.drawn();
    }
    output += match now.count(b'N') - now.count(b'B') {
        0 => "PATTA\n",
        1.. => "STA VINCENDO IL NERO\n",
        _ => "STA VINCENDO IL BIANCO\n",
    };
    Replay {
        turns,
        end: now,
        output,
    }
}
