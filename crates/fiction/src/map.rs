//! The map as the player knows it: as data, as ASCII art and in words.

use crate::{
    prose,
    story::{Direction, Frame, SIDE},
    world::{Leg, World},
};

/// With the walls between them, five of these make 41 columns.
pub const CELL_WIDTH: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// By rows from the north-west.
    pub squares: Vec<Square>,
    pub art: String,
    pub description: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Square {
    pub seen: bool,
    /// Empty until seen, as is `label`.
    pub name: String,
    /// At most seven letters.
    pub label: String,
    pub player: bool,
    /// In the order of [`Direction::ALL`].
    pub ways: [Way; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    #[default]
    Unknown,
    Wall,
    Open,
    Locked,
    /// Barred by something that bites.
    Dangerous,
}

impl World<'_> {
    pub fn way(self, leg @ (room, direction): Leg) -> Way {
        match self.barrier(leg) {
            Some(barrier) if barrier.hurt.is_some() => Way::Dangerous,
            Some(_) => Way::Locked,
            None if room.exits.contains(&direction) => Way::Open,
            None => Way::Wall,
        }
    }

    pub fn map(self) -> Map {
        let mut squares = vec![Square::default(); usize::from(SIDE * SIDE)];
        for (id, room) in self.story.rooms.iter().filter(|(id, _)| self.seen(id)) {
            squares[usize::from(room.square)] = Square {
                seen: true,
                name: room.name.short.clone(),
                label: room.label.clone(),
                player: *id == self.game.player.room,
                ways: Direction::ALL.map(|direction| self.way((room, direction))),
            };
        }
        let frame = &self.story.frame;
        Map { art: draw(&squares, frame), description: describe(&squares, frame), squares }
    }
}

impl Way {
    /// What follows a direction in a list of exits.
    pub(crate) fn remark(self, frame: &Frame) -> String {
        match self {
            Self::Locked => " (locked)".into(),
            Self::Dangerous => format!(" ({})", frame.map_danger),
            _ => String::new(),
        }
    }
}

/// A boundary is drawn from whichever side knows more about it.
fn boundary(squares: &[Square], square: u8, direction: Direction) -> &'static str {
    let side = |square: u8, direction: Direction| squares[usize::from(square)].ways[direction as usize];
    let far = direction.step(square).map_or(Way::Wall, |next| side(next, direction.opposite()));
    let (across, upright) = match side(square, direction).max(far) {
        Way::Unknown => (" . . . ", ":"),
        Way::Wall => ("-------", "|"),
        Way::Open => ("--   --", " "),
        Way::Locked => ("--###--", "#"),
        Way::Dangerous => ("--!!!--", "!"),
    };
    if matches!(direction, Direction::North | Direction::South) { across } else { upright }
}

fn draw(squares: &[Square], frame: &Frame) -> String {
    let mut art = frame.map_top.clone();
    let rule = |row: u8, direction| {
        let parts = (row * SIDE..(row + 1) * SIDE).map(|square| boundary(squares, square, direction));
        format!("+{}+\n", parts.collect::<Vec<_>>().join("+"))
    };
    for row in 0..SIDE {
        art += &rule(row, Direction::North);
        let (mut upper, mut lower) = (String::from("|"), String::from("|"));
        for number in row * SIDE..(row + 1) * SIDE {
            let (square, east) = (&squares[usize::from(number)], boundary(squares, number, Direction::East));
            upper += &format!("{:^CELL_WIDTH$}{east}", square.label);
            lower += &format!("{:^CELL_WIDTH$}{east}", if square.player { "@" } else { "" });
        }
        art += &format!("{upper}\n{lower}\n");
    }
    art + &rule(SIDE - 1, Direction::South) + frame.map_bottom.trim_end()
}

fn describe(squares: &[Square], frame: &Frame) -> String {
    let mut seen: Vec<_> = (0..).zip(squares).filter(|(_, square)| square.seen).collect();
    seen.sort_by_key(|(_, square)| !square.player);
    let sentence = |(number, square): (u8, &Square)| {
        let exits = Direction::ALL.into_iter().zip(square.ways).filter(|(_, way)| *way > Way::Wall);
        let exits = prose::list(exits.map(|(direction, way)| format!("{direction}{}", way.remark(frame))), "and");
        let here = if square.player { "You are here: " } else { "" };
        format!("{here}{}, row {}, column {}; exits {exits}.", square.name, number / SIDE + 1, number % SIDE + 1)
    };
    seen.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}
