//! A shooter with the openings that it has worked out. A position always gets the same shots, and
//! until a ship sinks the games of one plan repeat each other.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use engine::{Cells, Position};

use crate::shooter::Shooter;

/// The most openings that a book holds.
const SIZE: usize = 100_000;

/// The cells, and the time that they first took.
type Answer = (Option<Cells>, Duration);

pub struct Book {
    pub shooter: Shooter,
    /// The plan whose openings are kept.
    plan: u32,
    openings: Mutex<HashMap<(Position, u32), Answer>>,
}

impl Book {
    pub fn new(shooter: Shooter, plan: u32) -> Self {
        Self {
            shooter,
            plan,
            openings: Mutex::default(),
        }
    }

    pub fn aim(&self, position: &Position, plan: u32, shots: u32) -> Answer {
        let work_out = || {
            let start = Instant::now();
            (self.shooter.aim(position, plan, shots), start.elapsed())
        };
        if plan != self.plan || !position.sunk().is_empty() {
            return work_out();
        }
        let openings = || {
            self.openings
                .lock()
                .expect("no thread panics while it reads the book")
        };
        let key = (position.clone(), shots);
        let known = openings().get(&key).copied();
        known.unwrap_or_else(|| {
            let answer = work_out();
            if openings().len() < SIZE {
                openings().insert(key, answer);
            }
            answer
        })
    }
}
