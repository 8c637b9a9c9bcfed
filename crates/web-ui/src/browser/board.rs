//! Carries out the requests that come from a page with a board: a game, a replay, a puzzle or the
//! explorer.

use client_core::{Intent, View};
use presenter::{Viewer, selection::Pick, table::TablePanel, tr};
use referee::{OfferId, OfferKind};

use super::{
    Request,
    dispatch::Problem,
    game::turn_name,
    screen::Screen,
    tab::TabId,
    task::{Browser, Question},
};

impl Browser {
    pub(super) fn at_board(&mut self, id: TabId, request: Request) -> Result<(), Problem> {
        let Some(tab) = self.tabs.iter_mut().find(|tab| tab.id == id) else { return Ok(()) };
        let (viewer, language) = (tab.viewer, tab.viewer.language);
        match request {
            _ if let Screen::Explorer(explorer) = &mut tab.screen => {
                tab.is_stale = true;
                explorer.perform(request, language)?;
            }
            Request::Move { turn, text } if matches!(tab.screen, Screen::Replay(_)) => {
                self.review(id, |replay, reserve| replay.play(&turn, &text, language, reserve))?;
            }
            Request::Act { verb, .. } if matches!(tab.screen, Screen::Replay(_)) => {
                self.review(id, |replay, reserve| replay.press(&verb, reserve))?;
            }
            Request::Move { turn, text } if let Screen::Puzzle(puzzle) = &tab.screen => {
                puzzle.play(&turn, &text, language)?;
            }
            Request::Act { verb, .. } if let Screen::Puzzle(puzzle) = &tab.screen => {
                puzzle.press(&verb);
            }
            Request::Look { ply } if let Screen::Puzzle(puzzle) = &tab.screen => {
                puzzle.look_at(ply);
            }
            Request::Move { turn, text } => self.play(id, &turn, &text)?,
            Request::Act { verb, offer } => {
                match offered(self.session.view(), viewer, &verb, offer) {
                    Some(Intent::Offer(OfferKind::Rematch))
                        if let Some((setup, seat, level)) = self.position_played_out() =>
                    {
                        self.start_computer_game(id, setup, Some(seat), level)?;
                    }
                    Some(intent) => self.ask(id, Question::Plain, intent),
                    None => {}
                }
            }
            Request::Look { ply } => {
                match &mut tab.screen {
                    Screen::Game(game) => game.state.look_at(ply),
                    Screen::Replay(replay) => replay.study.go_to(ply),
                    _ => {}
                }
                tab.is_stale = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, id: TabId, turn: &str, text: &str) -> Result<(), Problem> {
        let Some(tab) = self.tabs.iter_mut().find(|tab| tab.id == id) else { return Ok(()) };
        let (view, language) = (self.session.view(), tab.viewer.language);
        let Screen::Game(screen) = &mut tab.screen else { return Ok(()) };
        let present = view.followed(screen.table).filter(|it| turn_name(screen.table, it) == turn);
        let Some(table) = present else { return Ok(()) };
        TablePanel::new(view, table, tab.viewer).why_no_move(None).map_or(Ok(()), Err)?;
        match screen.warning.submit(table.table.game(), text) {
            Pick::Play(text) => self.ask(id, Question::Move, Intent::Move(text)),
            Pick::LosesByRepetition => return Err(tr!(language, "warning-repetition")),
            Pick::Refused(why) => return Err(language.error(&why)),
            Pick::Changed => {}
        }
        Ok(())
    }
}

/// What the button with this verb does in the game in front, if it is still there.
fn offered(view: &View, viewer: Viewer, verb: &str, offer: Option<OfferId>) -> Option<Intent> {
    let table = view.table.as_ref()?;
    let panel = TablePanel::new(view, table, viewer);
    let is_current = offer == table.table.offer().map(|offer| offer.id);
    let answers = panel.prompts().into_iter().filter(|_| is_current).flat_map(|it| it.answers);
    answers
        .chain(panel.actions())
        .find(|action| action.verb.to_string() == verb)
        .map(|it| it.intent)
}
