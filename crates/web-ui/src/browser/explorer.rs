//! The screen on which a tab explores the lobby's games, by playing moves for both sides.

use game_records::Record;
use presenter::{
    Language,
    library::{PAGE, SearchForm},
    study::Study,
    tr,
};
use referee::{Game, Strictness};
use tokio::sync::oneshot;

use super::{Request, canvas::Canvas, dispatch::Problem, patch::MoveItems, task::ProgressSender};
use crate::{
    explorer::{Findings, IndexQuestion},
    pages::{
        BoardSetup, Context, Position, Region, Route,
        explorer::{self, Address, MOST_PLIES},
        table,
    },
};

/// How many games are listed at first, and at most.
const FEWEST_GAMES: usize = 10;
const MOST_GAMES: usize = 100;

#[derive(Debug)]
pub(super) struct ExplorerScreen {
    /// The moves that have been played, which stay while the player steps back through them.
    study: Study,
    form: SearchForm,
    most_games: usize,
    /// Tells the browser's task when an answer has come.
    progress_sender: ProgressSender,
    /// The question that was last put to the index.
    asked: Option<Wanted>,
    /// Receives the answer to that question, while it is awaited.
    answer: Option<oneshot::Receiver<Option<Findings>>>,
    /// The turn that the tab's board shows, once it has one.
    shown: Option<String>,
    /// What the tab's address bar says.
    address: Address,
}

/// All that an answer depends on.
#[derive(Debug, PartialEq)]
struct Wanted {
    turn: String,
    form: SearchForm,
    most_games: usize,
}

impl ExplorerScreen {
    /// The screen at an address.
    pub(super) fn new(
        address: Address,
        progress_sender: ProgressSender,
        language: Language,
    ) -> Result<Self, Problem> {
        let game = Game::starting_at(address.game, address.position.as_deref());
        let mut game = game.map_err(|why| language.error(&why))?;
        let played = game.play_line(&address.moves, Strictness::History);
        played.map_err(|why| language.aside(&language.error(&why.reason), &why.text))?;
        if game.plies() > MOST_PLIES {
            return Err(tr!(language, "explorer-too-deep", count = MOST_PLIES));
        }
        address.form.search().map_err(|why| language.error(&why))?;
        Ok(Self {
            study: study_of(&game),
            form: address.form.clone(),
            most_games: FEWEST_GAMES,
            progress_sender,
            asked: None,
            answer: None,
            shown: None,
            address,
        })
    }

    /// The name of the present turn, which the tab sends back with its move.
    fn turn(&self) -> String {
        format!("{}.{:x}", self.study.ply(), self.study.game().hash())
    }

    /// Does what is asked at its board or of its list of games.
    pub(super) fn perform(&mut self, request: Request, language: Language) -> Result<(), Problem> {
        match request {
            Request::Move { turn, text } => self.play(&turn, &text, language)?,
            Request::Look { ply } => self.study.go_to(ply),
            Request::Search(form) => {
                form.search().map_err(|why| language.error(&why))?;
                (self.form, self.most_games, self.asked) = (form, FEWEST_GAMES, None);
            }
            Request::MoreGames => self.most_games = MOST_GAMES.min(self.most_games + PAGE),
            _ => {}
        }
        Ok(())
    }

    /// Plays a move, unless it was meant for another turn.
    fn play(&mut self, turn: &str, text: &str, language: Language) -> Result<(), Problem> {
        if turn != self.turn() {
            return Ok(());
        }
        let (mut game, ply) = (self.study.game().clone(), self.study.ply());
        if ply == MOST_PLIES {
            return Err(tr!(language, "explorer-too-deep", count = MOST_PLIES));
        }
        let played = game.replay(text).map_err(|why| language.error(&why))?;
        if self.study.record().main_line().nth(ply) == Some(&played) {
            self.study.go_to(ply + 1);
        } else {
            self.study = study_of(&game);
        }
        Ok(())
    }

    pub(super) fn draw(&mut self, context: Context<'_>, canvas: &mut Canvas) {
        let (viewer, turn) = (context.viewer, self.turn());
        let (game, language) = (self.study.game(), viewer.language);
        if self.shown.is_none() {
            let title = format!("{} · {}", tr!(language, "explorer"), language.game(game.spec()));
            canvas.paint(Region::Page, explorer::page(context, &title));
            canvas.patch().board = Some(Box::new(BoardSetup::new(game, None, language)));
            canvas.set_title(title);
        }
        if self.shown.replace(turn.clone()).as_ref() != Some(&turn) {
            let moves = self.study.listed(viewer.notation, language);
            let html = table::move_items(&moves, 0, |_| None).into_string();
            canvas.patch().moves = Some(MoveItems { kept: 0, html });
            canvas.patch().position = Some(Box::new(position(game, turn.clone())));
            canvas.paint(Region::Status, explorer::status(game, viewer));
        }
        let address = Address { form: self.form.clone(), ..Address::of(&self.study) };
        if address != self.address {
            canvas.patch().address = Some(Route::from(address.clone()).to_string());
            self.address = address;
        }
        let wanted = Wanted { turn, form: self.form.clone(), most_games: self.most_games };
        self.show_answer(&wanted, context, canvas);
        if self.answer.is_none() && self.asked.as_ref() != Some(&wanted) {
            self.ask(wanted, context);
        }
    }

    /// Shows an answer that has come, if it is to the question that is still `wanted`.
    fn show_answer(&mut self, wanted: &Wanted, context: Context<'_>, canvas: &mut Canvas) {
        let Some(Ok(findings)) = self.answer.as_mut().map(oneshot::Receiver::try_recv) else {
            return;
        };
        self.answer = None;
        if self.asked.as_ref() == Some(wanted) {
            let (game, can_grow) = (self.study.game(), self.most_games < MOST_GAMES);
            let panel =
                explorer::panel(game, findings.as_ref(), &self.form, can_grow, context.viewer);
            canvas.paint(Region::Actions, panel);
        }
        // The question is asked again, since the counts change until every game is indexed.
        if findings.is_some_and(|findings| findings.backlog > 0) {
            self.asked = None;
        }
    }

    fn ask(&mut self, wanted: Wanted, context: Context<'_>) {
        let (position, search) =
            (self.study.game().clone(), self.form.search().unwrap_or_default());
        let asking =
            context.site.index.ask(IndexQuestion { position, search, most: self.most_games });
        let (mut sender, answer) = oneshot::channel();
        let progress_sender = self.progress_sender.clone();
        tokio::spawn(async move {
            tokio::select! {
                findings = asking => drop(sender.send(findings.ok())),
                () = sender.closed() => return,
            }
            progress_sender.send().await;
        });
        (self.asked, self.answer) = (Some(wanted), Some(answer));
    }
}

fn study_of(game: &Game) -> Study {
    let mut study = Study::from(Record::from(game));
    study.go_to(study.length());
    study
}

/// A position in which the viewer has whichever side is to move.
fn position(game: &Game, turn: String) -> Position {
    let diagram = game.outline();
    let mut position = Position::new(game, &diagram, game.plies());
    (position.turn, position.is_over) = (turn, game.outcome().is_some());
    if !position.is_over {
        position.allow_moves(game.to_move(), game, diagram);
    }
    position
}
