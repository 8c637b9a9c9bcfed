//! The roster, and its sign-in cards.

use std::collections::HashSet;

use wire_protocol::{Name, SignInCode};

use super::{Card, Desk, DeskError, SECONDS_IN_A_DAY};
use crate::store::{Deed, PlayerRecord, StoreError, StoredCard, unix_time};

/// For how many days the link on a card works.
pub const CARD_LINK_DAYS: i64 = 14;

impl Desk {
    pub(super) fn enrol(&self, names: &[Name]) -> Result<Vec<Card>, DeskError> {
        self.store.enrol(names, unix_time())?;
        let mut players = names.iter().map(|it| self.player(it)).collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::new();
        players.retain(|player| !player.is_on_roster && seen.insert(player.id));
        self.issue_cards(players)
    }

    pub(super) fn new_cards(&self, name: Option<&Name>) -> Result<Vec<Card>, DeskError> {
        self.issue_cards(match name {
            Some(name) => vec![self.player(name)?],
            None => self.store.players()?.into_iter().filter(|it| it.is_on_roster).collect(),
        })
    }

    pub(super) fn strike_off(&self, name: &Name) -> Result<(), DeskError> {
        let player = self.player(name)?.id;
        self.logged(Deed::StruckOff, &[player], String::new(), || self.store.strike_off(player))?;
        self.enforce_roster()
    }

    fn issue_cards(&self, players: Vec<PlayerRecord>) -> Result<Vec<Card>, DeskError> {
        let ids: Vec<_> = players.iter().map(|player| player.id).collect();
        let (exposure, expires) =
            (self.urls.exposure, unix_time() + CARD_LINK_DAYS * SECONDS_IN_A_DAY);
        let draw = || SignInCode::random().map_err(StoreError::Io);
        let (mut cards, mut stored) = (Vec::new(), Vec::new());
        for PlayerRecord { name, .. } in players {
            let (code, key) = (draw()?, draw()?);
            let link = format!("{}card/{key}", self.urls.for_players);
            cards.push(Card { name: name.clone(), code, link, link_expires: expires });
            stored.push(StoredCard {
                name,
                code: code.into(),
                link: key.into(),
                exposure,
                expires,
            });
        }
        if !cards.is_empty() {
            self.logged(Deed::GaveCards, &ids, String::new(), || self.store.set_cards(&stored))?;
        }
        Ok(cards)
    }
}
