//! All that an engine does for a study: analysis, the review, and trying mistakes again.

use computer_player::{Analysis, EngineError, ReviewError};
use engine_protocols::EngineSpec;
use game_records::NodeId;
use referee::{Game, GameSpec, MoveError, Seat};

use super::{
    Analyst, Effort, Overlay, Report, Retry, Scorer, Study,
    markings::engine_overlays,
    review::{Review, recorded_score},
};
use crate::{Language, Verb};

/// The engines' work on one [`Study`]. Dropping it stops them.
///
/// Call [`keep_up`](Self::keep_up) and [`analyse`](Self::analyse) before each drawing, show the
/// [`game`](Self::game) with its [`overlays`](Self::overlays), and offer the [`verbs`](Self::verbs).
#[derive(Debug, Default)]
pub struct Coach {
    /// The seat whose mistakes are tried first: the viewer's own, if they played.
    seat: Option<Seat>,
    is_analysing: bool,
    /// The analyst, with the engine, the game and the effort that it was started for.
    analyst: Option<(Analyst, (EngineSpec, GameSpec, Effort))>,
    found: Option<Analysis>,
    review: Option<Review>,
    retry: Option<Retry>,
}

/// Who is ahead in a game for two, as an evaluation bar shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    /// The share of the game that the first seat can expect.
    pub share: f64,
    /// The score in words.
    pub text: String,
}

impl Coach {
    /// The coach of whoever played in `seat`.
    pub fn of(seat: Option<Seat>) -> Self {
        Self { seat, ..Self::default() }
    }

    /// Stops all that is going on.
    pub fn rest(&mut self) {
        *self = Self::of(self.seat);
    }

    /// Writes a review's new scores into the study, and takes in the verdict on a move that was tried.
    ///
    /// # Errors
    /// If an engine has failed. What it found before that stands.
    pub fn keep_up(&mut self, study: &mut Study) -> Result<(), ReviewError> {
        if let Some(mut review) = self.review.take()
            && review.record_in(study)?
        {
            self.review = Some(review);
        }
        self.retry.take_if(|retry| !retry.fits(study));
        self.retry.as_mut().map_or(Ok(()), Retry::keep_up)
    }

    /// While analysis is on, keeps `engine` on the study's position. `wake` is called, from its
    /// thread, whenever it has found more.
    ///
    /// # Errors
    /// If it has failed, which turns analysis off.
    pub fn analyse(
        &mut self,
        study: &Study,
        engine: EngineSpec,
        effort: Effort,
        wake: impl Fn() + Send + 'static,
    ) -> Result<(), EngineError> {
        // The best lines would give away the move that the player is looking for.
        let is_wanted = self.is_analysing && self.retry.is_none();
        let wanted = (engine, study.game().spec(), effort);
        self.analyst.take_if(|(_, started_for)| !is_wanted || *started_for != wanted);
        self.found = None;
        if is_wanted {
            let start = || (Analyst::new(wanted.0.clone(), wanted.1, effort, wake), wanted);
            let found = self.analyst.get_or_insert_with(start).0.consider(study);
            self.is_analysing = found.is_ok();
            self.found = found?.cloned();
        }
        Ok(())
    }

    /// Whether analysis is on.
    pub fn is_analysing(&self) -> bool {
        self.is_analysing
    }

    /// The best lines so far.
    pub fn found(&self) -> Option<&Analysis> {
        self.found.as_ref()
    }

    /// How many moves a review that is under way has scored, and how many there are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.review.as_ref().map(Review::progress)
    }

    /// Whether a [`Scorer`] is at work.
    pub fn is_scoring(&self) -> bool {
        self.review.is_some() || self.retry.as_ref().is_some_and(Retry::is_judging)
    }

    /// The mistake that is being tried again.
    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// What the board shows.
    pub fn game<'a>(&'a self, study: &'a Study) -> &'a Game {
        self.retry.as_ref().map_or(study.game(), Retry::game)
    }

    /// What is drawn over it.
    pub fn overlays(&self, study: &Study) -> Vec<Overlay> {
        if let Some(retry) = &self.retry {
            return retry.overlays();
        }
        let diagram = study.game().diagram();
        let mut overlays = study.overlays(&diagram);
        if let Some(found) = &self.found {
            overlays.extend(engine_overlays(found, study.game(), &diagram));
        }
        overlays
    }

    /// Who is ahead there, if analysis or the record's scores say.
    pub fn balance(&self, study: &Study, language: Language) -> Option<Balance> {
        let game = Some(study.game()).filter(|game| game.spec().seats() == 2)?;
        let score = self.found.as_ref().and_then(Analysis::score).or_else(|| recorded_score(study));
        if let Some(outcome) = game.outcome().filter(|_| self.is_analysing || score.is_some()) {
            let share = outcome.winner.map_or(0.5, |winner| f64::from(winner == Seat::FIRST));
            return Some(Balance { share, text: language.position_status(game) });
        }
        let first = if game.to_move() == Seat::FIRST { score? } else { -score? };
        Some(Balance { share: first.expectation(), text: language.score(game, score?) })
    }

    /// What can be done just now. `report` is the study's.
    pub fn verbs(&self, study: &Study, report: &Report) -> Vec<Verb> {
        let offered = match &self.retry {
            Some(retry) => vec![
                (Verb::Answer, retry.is_open()),
                (Verb::NextMistake, self.next_retry(study, report).is_some()),
                (Verb::Done, true),
            ],
            None => vec![
                (Verb::NextMistake, report.mistakes().next().is_some()),
                (Verb::TryAgain, self.next_retry(study, report).is_some()),
                (Verb::Score, self.review.is_none() && study.length() > 0),
                (Verb::StopScoring, self.review.is_some()),
                (if self.is_analysing { Verb::StopAnalysis } else { Verb::Analyse }, true),
            ],
        };
        offered.into_iter().filter_map(|(verb, is_offered)| is_offered.then_some(verb)).collect()
    }

    /// Does what one of the [`verbs`](Self::verbs) says. Only [`Verb::Score`] asks for a `scorer`.
    pub fn perform(
        &mut self,
        verb: Verb,
        study: &mut Study,
        scorer: impl FnOnce() -> Option<Scorer>,
    ) {
        match verb {
            Verb::Analyse | Verb::StopAnalysis => self.is_analysing = verb == Verb::Analyse,
            Verb::Score => self.review = scorer().map(|scorer| Review::new(scorer, study)),
            Verb::StopScoring => self.review = None,
            Verb::NextMistake if self.retry.is_none() => {
                if let Some(mistake) = study.report().mistakes().next() {
                    study.visit(mistake.node);
                }
            }
            Verb::NextMistake | Verb::TryAgain => {
                if let Some(retry) = self.next_retry(study, &study.report()) {
                    study.visit(retry.mistake);
                    study.go_to(study.ply() - 1);
                    self.retry = Some(retry);
                }
            }
            Verb::Answer => self.retry.iter_mut().for_each(Retry::reveal),
            Verb::Done => self.retry = None,
            _ => {}
        }
    }

    /// Plays a move on the board: in the record, or else as a try. One that the record has no score
    /// for asks for a `scorer`, and without one is taken back.
    ///
    /// # Errors
    /// If it is illegal.
    pub fn play(
        &mut self,
        text: &str,
        study: &mut Study,
        scorer: impl FnOnce() -> Option<Scorer>,
    ) -> Result<(), MoveError> {
        match &mut self.retry {
            Some(retry) => retry.attempt(text, scorer),
            None => study.play(text),
        }
    }

    /// During a retry, the same player's next mistake. Otherwise the one on the board or, failing
    /// that, the viewer's next, or anyone's.
    fn next_retry(&self, study: &Study, report: &Report) -> Option<Retry> {
        let candidates: Vec<NodeId> = if let Some(retry) = &self.retry {
            let later = report.moves.iter().skip_while(|mv| mv.node != retry.mistake).skip(1);
            let own = later.filter(|mv| mv.mark.is_some() && mv.seat == retry.seat());
            own.map(|mv| mv.node).collect()
        } else {
            let mut mistakes: Vec<_> = report.mistakes().collect();
            mistakes.sort_by_key(|mv| (mv.node != study.node().id(), Some(mv.seat) != self.seat));
            mistakes.iter().map(|mv| mv.node).collect()
        };
        candidates.into_iter().find_map(|mistake| Retry::new(study, mistake))
    }
}
