//! The threads on which the lobby's computer thinks. They give way to all others.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use computer_player::{Analysis, Computer, Engine, EngineError, Limits, Stop, Time};
use referee::Game;

use crate::background::{half_of_cores, lower_priority};

/// The longest that a search may keep a thread, whatever its clock allows, since others are
/// waiting.
const LONGEST_SEARCH: Duration = Limits::USUAL_TIME;
/// What a search still gets if it has spent its time in the queue.
const SHORTEST_SEARCH: Duration = Duration::from_millis(20);

struct Search {
    game: Game,
    limits: Limits,
    stop: Stop,
    asked: Instant,
    answer: mpsc::Sender<Result<Analysis, EngineError>>,
}

/// An engine whose searches take turns on the threads. The threads end when its last clone is
/// dropped.
///
/// A hash table belongs to a thread and not to a game, so memory does not grow with the games.
#[derive(Clone, Debug)]
pub(crate) struct Workers(mpsc::Sender<Search>);

impl Workers {
    pub(super) fn start() -> Self {
        let (searches, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..half_of_cores() {
            let queue = Arc::clone(&queue);
            thread::spawn(move || work(&queue));
        }
        Self(searches)
    }
}

fn work(queue: &Mutex<mpsc::Receiver<Search>>) {
    lower_priority();
    let mut computer = Computer::new();
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
    while let Ok(Search { game, mut limits, stop, asked, answer }) = next() {
        if let Some(allowance) = limits.allowance() {
            let left = allowance.fixed().saturating_sub(asked.elapsed());
            limits.time = Time::Fixed(left.clamp(SHORTEST_SEARCH, LONGEST_SEARCH));
        }
        answer.send(computer.think(&game, &limits, &stop, &mut |_| {})).ok();
    }
}

impl Engine for Workers {
    fn name(&self) -> &'static str {
        "Qiyuan"
    }

    fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        _: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, EngineError> {
        let (answer, answered) = mpsc::channel();
        let (game, limits, stop) = (game.clone(), *limits, stop.clone());
        self.0.send(Search { game, limits, stop, asked: Instant::now(), answer }).ok();
        answered.recv().unwrap_or(Err(EngineError::Stopped))
    }

    fn new_game(&mut self) {}
}
