//! The task that holds a tab's trainer, so that the browser's games never wait for the solver.

use std::{future, time::Instant};

use presenter::{
    Verb,
    puzzles::{Course, Trainer},
};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
    time::sleep_until,
};

use super::{Load, Solvers};

/// The most orders that can wait. Any more are dropped.
const MOST_ORDERS: usize = 8;

/// Something for the trainer to do.
#[derive(Debug)]
pub(crate) enum Order {
    /// A move, which is dropped unless the trainer is still at this revision.
    Play(u64, String),
    Obey(Verb),
    Look(usize),
    Advance,
}

/// A task that owns a trainer, and ends when this is dropped.
#[derive(Debug)]
pub(crate) struct TrainerTask {
    orders: mpsc::Sender<Order>,
    latest: watch::Receiver<(u64, Trainer)>,
    _task: JoinSet<()>,
}

impl TrainerTask {
    /// Starts the task, which awaits `wake` after each change.
    pub(crate) fn new<Woken: Future<Output = ()> + Send>(
        trainer: Trainer,
        solvers: Solvers,
        wake: impl Fn() -> Woken + Send + 'static,
    ) -> Self {
        let (orders, mut inbox) = mpsc::channel(MOST_ORDERS);
        let (state, latest) = watch::channel((0, trainer));
        let mut task = JoinSet::new();
        task.spawn(async move {
            loop {
                let (revision, trainer) = state.borrow().clone();
                let order = next_order(&mut inbox, trainer.due()).await;
                let load = order.load(&trainer);
                let changed = solvers.run(load, move || order.apply(trainer, revision)).await;
                let Some(trainer) = changed else { return };
                state.send_replace((revision + 1, trainer));
                wake().await;
            }
        });
        Self { orders, latest, _task: task }
    }

    pub(crate) fn send(&self, order: Order) {
        self.orders.try_send(order).ok();
    }

    /// How many changes there have been, and the trainer as it stands.
    pub(crate) fn latest(&self) -> (u64, Trainer) {
        self.latest.borrow().clone()
    }
}

async fn next_order(inbox: &mut mpsc::Receiver<Order>, due: Option<Instant>) -> Order {
    let timer = async {
        match due {
            Some(due) => sleep_until(due.into()).await,
            None => future::pending().await,
        }
    };
    tokio::select! {
        biased;
        () = timer => Order::Advance,
        Some(order) = inbox.recv() => order,
    }
}

impl Order {
    fn load(&self, trainer: &Trainer) -> Load {
        match self {
            Self::Advance if trainer.needs_solver() => Load::Heavy,
            Self::Obey(Verb::NextPuzzle | Verb::PreviousPuzzle) => Load::of(trainer.course()),
            _ => Load::Light,
        }
    }

    fn apply(self, mut trainer: Trainer, revision: u64) -> Trainer {
        let now = Instant::now();
        match self {
            // The error can be ignored, since the screen checked the move at this revision.
            Self::Play(meant_for, text) if meant_for == revision => _ = trainer.play(&text, now),
            Self::Play(..) => {}
            Self::Obey(verb) => trainer.perform(verb, now),
            Self::Look(ply) => trainer.look_at(ply),
            Self::Advance => trainer.advance(now),
        }
        trainer
    }
}

impl Load {
    /// The load of opening one of a course's puzzles. One from a file may have to be solved first.
    pub(crate) fn of(course: &Course) -> Self {
        if course.set().is_some() { Self::Light } else { Self::Heavy }
    }
}
