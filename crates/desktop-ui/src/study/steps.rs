//! Stepping through a record: by buttons, keys and the wheel, or by itself.

use egui::{Context, Event, MouseWheelUnit, Response, Ui};
use presenter::{msg, study::Study};

use crate::{
    look::Icon,
    shell::{Shell, Shortcut},
    widgets::{Button, stepper},
};

/// How long autoplay rests on each move.
const AUTOPLAY_SECONDS: f64 = 1.2;
/// How far a touchpad scrolls for one move, in points.
const SWIPE: f32 = 40.0;

#[derive(Debug, Default)]
pub(super) struct Steps {
    /// While the game plays by itself, when its next move is due.
    autoplay: Option<f64>,
    /// The part of a move that has been scrolled.
    wheel: f32,
}

impl Steps {
    pub(super) fn pause(&mut self) {
        self.autoplay = None;
    }

    /// Handles the keys for variations, and plays the next move if autoplay is due.
    pub(super) fn update(&mut self, context: &Context, study: &mut Study, is_moving: bool) {
        let keys: [(_, fn(&mut Study)); 4] = [
            (Shortcut::PREVIOUS_BRANCH, |study| study.turn(-1)),
            (Shortcut::NEXT_BRANCH, |study| study.turn(1)),
            (Shortcut::PREVIOUS_FORK, Study::go_to_previous_fork),
            (Shortcut::NEXT_FORK, Study::go_to_next_fork),
        ];
        for (_, step) in keys.into_iter().filter(|(key, _)| key.is_pressed(context)) {
            step(study);
            self.pause();
        }
        let (Some(due), now) = (self.autoplay, context.input(|input| input.time)) else { return };
        if now >= due && !is_moving {
            study.go_to(study.ply() + 1);
            self.autoplay = (study.ply() < study.length()).then_some(now + AUTOPLAY_SECONDS);
        }
        context.request_repaint_after_secs((due - now).max(0.0) as f32);
    }

    /// Over the `board`, each notch of the wheel is one move.
    pub(super) fn follow_wheel(&mut self, board: &Response, study: &mut Study) {
        // With a modifier, the wheel zooms or scrolls sideways.
        let notches = |event: &Event| match *event {
            Event::MouseWheel { unit, delta, modifiers, .. } if modifiers.is_none() => {
                -delta.y / if unit == MouseWheelUnit::Point { SWIPE } else { 1.0 }
            }
            _ => 0.0,
        };
        if board.contains_pointer() {
            self.wheel += board.ctx.input(|input| input.events.iter().map(notches).sum::<f32>());
        }
        let moves = self.wheel as isize;
        if moves != 0 {
            study.go_to(study.ply().saturating_add_signed(moves));
            *self = Self { autoplay: None, wheel: self.wheel.fract() };
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &Shell, study: &mut Study) {
        let (ply, length) = (study.ply(), study.length());
        let [first, previous, next, last] =
            stepper(shell, ply, length).map(|(button, ply)| (button, Some(ply)));
        let (icon, id) = if self.autoplay.is_some() {
            (Icon::PAUSE, msg!("autoplay-stop"))
        } else {
            (Icon::PLAY, msg!("autoplay"))
        };
        let autoplay =
            Button::icon(icon, shell.text(id)).shortcut(Shortcut::AUTOPLAY).enabled(ply < length);
        match Button::row(ui, [first, previous, (autoplay, None), next, last]) {
            Some(Some(ply)) => {
                study.go_to(ply);
                self.pause();
            }
            Some(None) => self.autoplay = self.autoplay.xor(Some(0.0)),
            None => {}
        }
    }
}
