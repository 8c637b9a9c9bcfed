//! The screen of a game from the archive, which can be reviewed.

use presenter::{
    Language, Notice, Verb,
    study::{Coach, Report, Retry, Revision, Scorer, Study},
};
use referee::Seat;
use wire_protocol::TableKey;

use super::{canvas::Canvas, dispatch::Problem, patch::MoveItems};
use crate::{
    computers::Permit,
    pages::{BoardSetup, Context, Region, replay},
};

/// A scorer that runs on the lobby's computer, with the permit to keep while it is used.
pub(super) type Reservation = Result<(Scorer, Permit), Problem>;
type GetScorer<'a> = Box<dyn FnOnce() -> Option<Scorer> + 'a>;

#[derive(Debug)]
pub(super) struct ReplayScreen {
    table: TableKey,
    pub(super) study: Study,
    /// The seat that the viewer had.
    seat: Option<Seat>,
    coach: Coach,
    /// The permit for the computer, which is held while it is scoring.
    permit: Option<Permit>,
    /// How many things the viewer has asked of the coach. It names the turn, so that a move which is
    /// sent twice is tried once.
    requests: usize,
    shown: Option<Shown>,
}

/// Everything that the tab's board and move list depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shown {
    revision: Revision,
    ply: usize,
    requests: usize,
    /// While a mistake is tried again, whether the move is still being judged.
    retry: Option<bool>,
}

impl ReplayScreen {
    pub(super) fn new(table: TableKey, mut study: Study, seat: Option<Seat>) -> Self {
        study.go_to(study.length());
        Self { table, study, seat, coach: Coach::of(seat), permit: None, requests: 0, shown: None }
    }

    fn turn(&self) -> String {
        format!("{}.{}", self.study.ply(), self.requests)
    }

    /// The coach's verbs that a lobby offers. To save its processor time there is no open-ended
    /// analysis, and a game is scored only once.
    fn verbs(&self, report: &Report, has_computer: bool) -> Vec<Verb> {
        let mut verbs = self.coach.verbs(&self.study, report);
        verbs.retain(|verb| match verb {
            Verb::Analyse => false,
            Verb::Score => has_computer && report.expectations.len() < report.moves.len(),
            _ => true,
        });
        verbs
    }

    /// Presses the button with this verb, if it is still there.
    pub(super) fn press(
        &mut self,
        verb: &str,
        reserve: impl FnOnce() -> Reservation,
    ) -> Result<(), Problem> {
        let mut offered = self.verbs(&self.study.report(), true).into_iter();
        let Some(verb) = offered.find(|offered| offered.to_string() == verb) else { return Ok(()) };
        self.ask(reserve, |coach, study, scorer| {
            coach.perform(verb, study, scorer);
            Ok(())
        })
    }

    /// Tries a move in place of a mistake, unless it was meant for another turn.
    pub(super) fn play(
        &mut self,
        turn: &str,
        text: &str,
        language: Language,
        reserve: impl FnOnce() -> Reservation,
    ) -> Result<(), Problem> {
        if self.coach.retry().is_none() || turn != self.turn() {
            return Ok(());
        }
        self.ask(reserve, |coach, study, scorer| {
            coach.play(text, study, scorer).map_err(|why| language.error(&why))
        })
    }

    /// Makes a `request` of the coach, and reserves the computer only if the request needs it.
    fn ask(
        &mut self,
        reserve: impl FnOnce() -> Reservation,
        request: impl FnOnce(&mut Coach, &mut Study, GetScorer<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let Self { coach, study, permit, requests, .. } = self;
        let mut refusal = None;
        let scorer = || {
            let (scorer, granted) = reserve().map_err(|why| refusal = Some(why)).ok()?;
            *permit = Some(granted);
            Some(scorer)
        };
        *requests += 1;
        request(coach, study, Box::new(scorer))?;
        refusal.map_or(Ok(()), Err)
    }

    pub(super) fn draw(&mut self, context: Context<'_>, canvas: &mut Canvas) {
        let (viewer, language) = (context.viewer, context.viewer.language);
        if let Err(why) = self.coach.keep_up(&mut self.study) {
            canvas.patch().notices.push(Notice::problem(language.error(&why)).into());
        }
        self.permit.take_if(|_| !self.coach.is_scoring());
        let (study, coach) = (&self.study, &self.coach);
        let before = self.shown.replace(Shown {
            revision: study.revision(),
            ply: study.ply(),
            requests: self.requests,
            retry: coach.retry().map(Retry::is_judging),
        });
        if before.is_none() {
            canvas.paint(Region::Page, replay::frame(context, study));
            canvas.patch().board =
                Some(Box::new(BoardSetup::new(study.game(), self.seat, language)));
            canvas.set_title(language.record_title(study.record()));
        }
        if before.is_none_or(|before| before.revision != study.revision()) {
            let html = replay::move_items(study, viewer).into_string();
            canvas.patch().moves = Some(MoveItems { kept: 0, html });
        }
        if before != self.shown {
            canvas.patch().position = Some(Box::new(replay::position(study, coach, self.turn())));
        }
        let (far, near) = replay::plates(study, self.seat, language);
        canvas.paint(Region::FarPlates, far);
        canvas.paint(Region::NearPlate, near);
        let report = study.report();
        let verbs = self.verbs(&report, context.site.computers.is_on());
        canvas.paint(Region::Status, replay::status(study, coach, &verbs, viewer));
        canvas.paint(Region::Actions, replay::actions(self.table, study, coach, &report, context));
    }
}
