//! The flat arrays that every bullet has a place in, and that running scripts fire into.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::thread::Stack;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bullets {
    pub now: u32,
    pub fired: u64,
    /// Field units for one unit of a pattern's speed.
    pub scale: f32,
    /// This many bullets, at the front of the arrays, have a script.
    pub scripted: usize,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    pub look: Vec<u8>,
    /// Spent in this tick.
    #[serde(skip)]
    pub work: u32,
    /// Scripted bullets wait here until no script is running, since their arrival moves others.
    #[serde(skip)]
    pub births: Vec<Birth>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Birth {
    pub at: Vec2,
    pub look: u8,
    pub direction: f64,
    pub speed: f64,
    pub pattern: u16,
    pub entry: u32,
    pub parameters: Stack,
}

impl Bullets {
    #[inline]
    pub fn push(&mut self, at: Vec2, velocity: Vec2, look: u8) {
        self.x.push(at.x);
        self.y.push(at.y);
        self.vx.push(velocity.x);
        self.vy.push(velocity.y);
        self.look.push(look);
    }

    #[inline]
    pub fn swap(&mut self, a: usize, b: usize) {
        for array in [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy] {
            array.swap(a, b);
        }
        self.look.swap(a, b);
    }

    #[inline]
    pub fn swap_remove(&mut self, index: usize) {
        for array in [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy] {
            array.swap_remove(index);
        }
        self.look.swap_remove(index);
    }

    pub fn clear(&mut self) {
        for array in [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy] {
            array.clear();
        }
        self.look.clear();
        self.scripted = 0;
    }
}
