//! The slow part of a change to a tournament, which is done away from the lobby's task.

use std::sync::Arc;

use wire_protocol::{Name, TournamentId, TournamentRefusal};

use crate::{
    store::{Account, Store, StoreError},
    tournaments::{FollowUp, PairingRequest, Report, Tournament},
};

/// Pairs a tournament if that is wanted, stores it, and works out its standings. It blocks, for seconds
/// if a big round is to be paired.
#[derive(Debug)]
pub struct Chore {
    pub(super) stored: Option<Arc<Report>>,
    pub(super) draft: Tournament,
    pub(super) follow_up: Option<FollowUp>,
    /// The indices of the boards whose games are to start.
    pub(super) seated: Vec<usize>,
    pub(super) time: i64,
}

/// What has come of a [`Chore`].
#[derive(Debug)]
pub struct ChoreDone {
    pub(super) id: TournamentId,
    pub(super) outcome: Outcome,
}

#[derive(Debug)]
pub(super) enum Outcome {
    Stored {
        report: Arc<Report>,
        /// For each board that was seated, the accounts of those who have one and are not banned.
        accounts: Vec<(usize, Vec<Option<Account>>)>,
    },
    Deleted,
    NotStored,
}

impl Chore {
    /// Does the chore, which blocks on pairing and on the store.
    pub fn run(self, store: &(dyn Store + 'static)) -> ChoreDone {
        let id = self.draft.id();
        let outcome = self.attempt(store).unwrap_or_else(|error| {
            tracing::error!(tournament = %id, %error, "cannot store a tournament");
            Outcome::NotStored
        });
        ChoreDone { id, outcome }
    }

    /// Gives the chore up, as if the store had failed.
    pub fn fail(self) -> ChoreDone {
        ChoreDone { id: self.draft.id(), outcome: Outcome::NotStored }
    }

    fn attempt(self, store: &(dyn Store + 'static)) -> Result<Outcome, StoreError> {
        let Self { stored, mut draft, follow_up, seated, time } = self;
        let obstacle = match follow_up {
            Some(FollowUp::Delete) => {
                return store.delete_tournament(draft.id()).map(|()| Outcome::Deleted);
            }
            Some(FollowUp::Pair(request)) => pair(&mut draft, &request).err(),
            None => None,
        };
        draft.check_completion();

        // Nothing may fail once the changes are stored, or the lobby would take them for undone.
        let account = |name: &Name| store.account_named(name, time);
        let players = |index: usize| {
            let players = draft.boards()[index].players.iter().map(|&id| account(&draft[id].name));
            Ok((index, players.collect::<Result<_, _>>()?))
        };
        let accounts = seated.into_iter().map(players).collect::<Result<_, StoreError>>()?;
        let changes = draft.changes_since(stored.as_ref().map(|it| &it.tournament));
        let is_changed = !changes.is_empty();
        if is_changed {
            store.change_tournament(draft.id(), &changes)?;
        }
        let unchanged = stored.filter(|it| !is_changed && it.obstacle == obstacle);
        let report = unchanged.unwrap_or_else(|| Arc::new(Report::new(draft, obstacle)));
        Ok(Outcome::Stored { report, accounts })
    }
}

fn pair(draft: &mut Tournament, request: &PairingRequest) -> Result<(), TournamentRefusal> {
    draft.check_completion();
    draft.pair(request)
}
