//! Games against the lobby's computer from a set position.

use client_core::Intent;
use computer_player::Level;
use presenter::{
    Viewer,
    new_game::{Lineup, NewGame, Way},
};
use referee::{Game, GameSpec, Refusal, Seat, Setup};
use wire_protocol::Seek;

use super::{dispatch::Problem, game::computer_seats, screen::Screen, tab::TabId, task::Browser};

/// The form for playing out a position that an address has given, or what is wrong with it.
pub(super) fn screen(game: GameSpec, position: Option<&str>, viewer: Viewer) -> Screen {
    let language = viewer.language;
    match Game::starting_at(game, position).map(|game| Lineup::playing_out(&game, viewer.new_game))
    {
        Ok(Some(lineup)) => Screen::PlayOut(Box::new(lineup)),
        Ok(None) => Screen::Problem(language.error(&Refusal::GameOver)),
        Err(why) => Screen::Problem(language.error(&why)),
    }
}

impl Browser {
    /// Opens a private table for the player, whose other seats the computer then takes.
    pub(super) fn start_computer_game(
        &mut self,
        id: TabId,
        setup: Setup,
        seat: Option<Seat>,
        level: Level,
    ) -> Result<(), Problem> {
        let Some(tab) = self.tab(id) else { return Ok(()) };
        tab.viewer.new_game.level = level;
        let language = tab.viewer.language;
        let private = NewGame { is_private: true, ..NewGame::default() }.seek(Way::Lobby);
        let private = private.map_err(|why| language.error(&why))?;
        let permits = self.reserve(setup.game.seats() - 1, language)?;
        self.seek(id, [Intent::Seek(Seek { terms: setup.into(), seat, ..private })], permits);
        Ok(())
    }

    /// The setup, the player's seat and the level of the game in front, if it is against the
    /// computer from a set position. Its rematch is started as a new game with these, since the
    /// lobby's own rematch would swap the sides.
    pub(super) fn position_played_out(&self) -> Option<(Setup, Seat, Level)> {
        let table = self.session.view().table.as_ref()?;
        let setup = Some(&table.terms.setup).filter(|setup| setup.position.is_some())?;
        let computers: Vec<_> = computer_seats(table, &self.site.keys).collect();
        let (_, name) = computers.first().filter(|_| computers.len() + 1 == table.players.len())?;
        Some((setup.clone(), table.own_seat()?, name.level))
    }
}
