//! What to do next: the goal strip, the tool that it asks for, and the fanfare for a new find.

use egui::{Align2, Rect, Sense, Ui, emath::easing, vec2};
use recess_engine::{
    palette,
    widgets::{self, BODY, SMALL, paper, pressable, text_in},
};
use recess_rules::tank::{Fish, GOALS, Grade, Item, Measure, Progress, Tank};
use recess_sim::seconds;

use super::{fish::Likeness, tools::Tool};

/// These first goals teach the game, one at a time. Later ones are slow, so the next few take turns.
const LESSONS: usize = 8;
const GOALS_IN_TURN: usize = 3;
const REVEAL_SECONDS: f32 = 4.5;

fn goals_in_turn(tank: &Tank) -> Vec<Progress> {
    let mut open = tank.goals().filter(|progress| !progress.is_met).peekable();
    let count = if open.peek().is_some_and(is_lesson) { 1 } else { GOALS_IN_TURN };
    open.take(count).collect()
}

pub fn present_goal(tank: &Tank) -> Option<Progress> {
    let turns = goals_in_turn(tank);
    turns.get((tank.ticks() / seconds(12)) as usize % turns.len().max(1)).copied()
}

fn is_lesson(progress: &Progress) -> bool {
    GOALS[..LESSONS].contains(progress.goal)
}

/// The tool to point at, while the player is learning.
pub fn tool_for(tank: &Tank, progress: &Progress) -> Option<Tool> {
    let food = Tool::Item(Item::Food(Grade::Common));
    match progress.goal.measure {
        _ if !is_lesson(progress) => None,
        Measure::Meals => Some(food),
        Measure::Adults => tank.living().any(Fish::needs_food_to_grow).then_some(food),
        Measure::Hatchings => tank.eggs().is_empty().then_some(Tool::Item(Item::Egg(Grade::Common))),
        Measure::Grains => Some(Tool::Item(Item::Sand)),
        Measure::Breedings => Some(Tool::Breed),
        _ => Some(Tool::Cursor),
    }
}

fn advice(tank: &Tank, &Progress { goal, count, .. }: &Progress) -> String {
    match goal.measure {
        Measure::Hatchings if !tank.eggs().is_empty() => "Now wait for it to hatch.".into(),
        Measure::Adults => {
            format!("{} ({:.0}%)", goal.hint, tank.living().map(Fish::growth).fold(0.0, f32::max) * 100.0)
        }
        _ if goal.target > 1 => format!("{} ({count}/{})", goal.hint, goal.target),
        _ => goal.hint.into(),
    }
}

/// Returns whether it was pressed.
pub fn goal_strip(ui: &Ui, rect: Rect, tank: &Tank, progress: &Progress) -> bool {
    let response = pressable(ui, egui::Id::unique("next goal"), rect, "Next goal", Sense::click(), false);
    paper(ui.painter(), rect, 14.0);
    text_in(ui.painter(), rect.shrink2(vec2(10.0, 1.0)), Align2::CENTER_CENTER, &advice(tank, progress), SMALL);
    let turns = goals_in_turn(tank);
    for (index, other) in turns.iter().enumerate().filter(|_| turns.len() > 1) {
        let centre = rect.center_bottom() + vec2((index as f32 - (turns.len() - 1) as f32 / 2.0) * 18.0, 0.0);
        let fill = if other.goal == progress.goal { palette::ORANGE } else { palette::PAPER };
        ui.painter().circle(centre, 5.5, fill, (2.0, palette::INK));
    }
    response.clicked()
}

/// A fish that the album lacked. It takes no presses, so play goes on around it.
pub struct Reveal {
    likeness: Likeness,
    is_new_species: bool,
    age: f32,
}

impl Reveal {
    pub fn of(tank: &Tank, fish: &Fish) -> Self {
        let likeness = Likeness::of(fish.species(), fish.identity.look);
        Self { likeness, is_new_species: tank.album().found_of(fish.species()) == 1, age: 0.0 }
    }

    /// Hangs from `top`. Returns where it ends, until it is over.
    pub fn show(&mut self, ui: &Ui, top: egui::Pos2, seconds: f32) -> Option<f32> {
        self.age += seconds;
        let is_still = widgets::Look::of(ui.ctx()).reduced_motion;
        let rise = if is_still { 0.0 } else { 24.0 * (1.0 - easing::back_out((self.age * 3.0).min(1.0))) };
        let (painter, line) = (ui.painter(), widgets::font(ui.ctx(), BODY).size * 1.4);
        let card = Align2::CENTER_TOP.anchor_size(top - vec2(0.0, rise), vec2(330.0, 3.0 * line + 14.0));
        paper(painter, card, 16.0);
        let (portrait, words) = card.shrink(7.0).split_left_right_at_fraction(0.36);
        painter.rect_filled(portrait, 10.0, if self.is_new_species { palette::YELLOW } else { palette::WATER_LIGHT });
        self.likeness.portrait(painter, portrait.shrink(4.0));
        let title = if self.is_new_species { "New species!" } else { "New in your album!" };
        let text = format!("{title}\n{}\n{}", self.likeness.look_name(), self.likeness.species.name());
        text_in(painter, words, Align2::CENTER_CENTER, &text, SMALL);
        (self.age < REVEAL_SECONDS).then_some(card.bottom())
    }
}
