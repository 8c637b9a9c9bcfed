//! One tournament's cycle: decide on a draft, have it stored, and only then announce it.

use std::{
    collections::{HashMap, VecDeque},
    mem,
    sync::Arc,
    time::Duration,
};

use referee::Timestamp;
use wire_protocol::{
    EntryRequest, Name, OwnEntry, Part, Refusal, ServerMessage, Stage, TableId, TournamentRefusal,
};

use super::{
    Asker, Chore, Context,
    boards::{Boards, News},
    chore::Outcome,
};
use crate::{
    RosterEntry,
    store::{BoardGame, Damage},
    tournaments::{EntrantId, FollowUp, Order, PairingRequest, Report, Tournament},
};

/// How many commands may wait behind a chore. Everyone in the biggest tournament can have one there.
const BACKLOG: usize = 8192;
/// How long a host rests after the store has failed.
const RETRY: Duration = Duration::from_secs(1);
/// How often an arena takes in its results and pairs those who are free.
const ARENA_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub(super) enum Command {
    Request(RosterEntry, EntryRequest),
    Order(Order),
    /// A player has a new name, which the store has given their entrant already.
    Rename(Name, Name),
}

/// A chore that is under way.
#[derive(Debug, Default)]
struct Work {
    /// Those whose commands are in its draft.
    askers: Vec<Asker>,
    /// Whoever ordered its pairing, which may yet fail.
    pairing: Option<Asker>,
    /// The lobby's own commands in its draft, which nobody would give again if they were refused.
    unasked: Vec<Command>,
}

/// Runs one tournament: it takes its commands in turn, and starts the games at its boards.
#[derive(Debug)]
pub(super) struct Host {
    /// The tournament as it is stored, once it is.
    report: Option<Arc<Report>>,
    boards: Boards,
    backlog: VecDeque<(Asker, Command)>,
    /// The chore that is under way. Nothing else is decided meanwhile, so a pairing always fits the
    /// tournament that it was made for.
    work: Option<Work>,
    /// After a failed chore, when to try again what nobody has asked for.
    retry_at: Option<Timestamp>,
    /// The lobby's own commands of that chore. They go first into the next draft.
    to_retry: Vec<Command>,
    /// When the next round is due, during a break, or when an arena next pairs its players.
    next_pairing: Option<Timestamp>,
}

impl Host {
    fn new(report: Option<Arc<Report>>, boards: Boards) -> Self {
        let (backlog, to_retry) = (VecDeque::new(), Vec::new());
        Self { report, boards, backlog, to_retry, work: None, retry_at: None, next_pairing: None }
    }

    /// A new tournament, which is on its way to the store.
    pub(super) fn create(draft: Tournament, asker: Asker, context: &mut Context<'_>) -> Self {
        let mut host = Self::new(None, Boards::default());
        host.begin(
            draft,
            None,
            Vec::new(),
            Work { askers: vec![asker], ..Work::default() },
            context,
        );
        host
    }

    pub(super) fn restore(
        tournament: Tournament,
        games: &mut HashMap<TableId, Result<BoardGame, Damage>>,
        context: &mut Context<'_>,
    ) -> Self {
        let boards = Boards::restore(&tournament, games, context);
        Self::new(Some(Arc::new(Report::new(tournament, None))), boards)
    }

    pub(super) fn report(&self) -> Option<&Arc<Report>> {
        self.report.as_ref()
    }

    pub(super) fn submit(&mut self, asker: Asker, command: Command) -> Result<(), Refusal> {
        if self.backlog.len() >= BACKLOG && matches!(asker, Asker::Player(_)) {
            return Err(Refusal::TooFast);
        }
        self.backlog.push_back((asker, command));
        Ok(())
    }

    /// Takes in the news of a table, if that belongs to this tournament. It says whether to settle
    /// now: an arena has so many results that they wait for its next pairing.
    pub(super) fn hear(&mut self, table: TableId, news: &News, now: Timestamp) -> bool {
        self.boards.hear(table, news, now)
            && self.report.as_ref().is_some_and(|report| !report.summary.system.is_arena())
    }

    pub(super) fn restart_waits(&mut self) {
        self.boards.restart_waits();
    }

    /// Starts a chore if there is anything to change, and else gives the time to look again.
    pub(super) fn settle(&mut self, context: &mut Context<'_>) -> Option<Timestamp> {
        let report = self.report.clone().filter(|_| self.work.is_none())?;
        self.retry_at.take_if(|at| *at <= context.now);
        if self.retry_at.is_some() && self.backlog.is_empty() {
            return self.retry_at;
        }
        let (mut draft, mut work) = (report.tournament.clone(), Work::default());
        self.boards.take_in_results(&mut draft, context.now);
        let mut follow_up = self.apply_commands(&mut draft, &mut work, context);
        let mut seated = Vec::new();
        if follow_up.is_none() {
            // Asking again for a pairing that has just failed would fail again.
            let is_blocked = report.obstacle.is_some() && draft == report.tournament;
            follow_up = self
                .follow_timetable(&mut draft, context)
                .filter(|_| !is_blocked)
                .map(FollowUp::Pair);
            seated = self.boards.seat(&mut draft, context);
        }
        if follow_up.is_some() || !seated.is_empty() || draft != report.tournament {
            self.begin(draft, follow_up, seated, work, context);
            return None;
        }
        for asker in work.askers {
            context.answer(asker, Ok(draft.id()));
        }
        let timetable = match draft.stage() {
            Stage::Entering(_) | Stage::Paired(1) => {
                draft.plan().starts.map(Timestamp::from_unix_seconds)
            }
            Stage::Break(_) | Stage::Running(_) => self.next_pairing,
            Stage::Paired(_) | Stage::Playing(_) | Stage::Over => None,
        };
        let timetable = timetable.filter(|&at| at > context.now);
        timetable.into_iter().chain(self.boards.next_look()).min()
    }

    /// Acts on a chore that is done, and says whether the tournament still exists.
    pub(super) fn finish(&mut self, outcome: Outcome, context: &mut Context<'_>) -> bool {
        let Work { askers, pairing, unasked } = self.work.take().unwrap_or_default();
        let before = self.report.clone();
        let (result, obstacle) = match outcome {
            Outcome::Stored { report, accounts } => {
                announce(before.as_deref(), Some(&report), context);
                self.boards.follow(&report.tournament, accounts, context);
                let answers = (Ok(report.summary.id), report.obstacle.clone());
                self.report = Some(report);
                answers
            }
            Outcome::Deleted => {
                announce(before.as_deref(), None, context);
                (self.report.take().map(|it| it.summary.id).ok_or(Refusal::Storage), None)
            }
            Outcome::NotStored => {
                self.retry_at = Some(context.now + RETRY);
                self.to_retry = unasked;
                (Err(Refusal::Storage), None)
            }
        };
        for asker in askers {
            context.answer(asker, result.clone());
        }
        if let Some(asker) = pairing {
            context.answer(asker, obstacle.map_or(result, |why| Err(why.into())));
        }
        if self.report.is_none() {
            for (asker, _) in mem::take(&mut self.backlog) {
                context.answer(asker, Err(TournamentRefusal::NoSuchTournament.into()));
            }
        }
        self.report.is_some()
    }

    /// Carries out the waiting commands, up to one that needs a chore to itself.
    fn apply_commands(
        &mut self,
        draft: &mut Tournament,
        work: &mut Work,
        context: &mut Context<'_>,
    ) -> Option<FollowUp> {
        for command in self.to_retry.drain(..).rev() {
            self.backlog.push_front((Asker::Nobody, command));
        }
        while let Some((asker, command)) = self.backlog.pop_front() {
            if matches!(asker, Asker::Nobody) {
                work.unasked.push(command.clone());
            }
            let result = match command {
                Command::Request(player, request) => {
                    draft.apply_request(player, request).map(|()| None).map_err(Refusal::from)
                }
                Command::Order(order) => draft.apply_order(order, context.now.unix_seconds()),
                Command::Rename(old, new) => {
                    draft.follow_rename(&old, new);
                    Ok(None)
                }
            };
            match result {
                Ok(None) => work.askers.push(asker),
                Ok(follow_up) => {
                    work.pairing = Some(asker);
                    return follow_up;
                }
                Err(why) => context.answer(asker, Err(why)),
            }
        }
        None
    }

    /// Does what the passing of time calls for, and gives the pairing that is due.
    fn follow_timetable(
        &mut self,
        draft: &mut Tournament,
        context: &Context<'_>,
    ) -> Option<PairingRequest> {
        let (now, time) = (context.now, context.now.unix_seconds());
        let has_come = draft.plan().starts.is_some_and(|starts| starts <= time);
        match (draft.stage(), draft.plan().pause) {
            (Stage::Entering(_) | Stage::Paired(1), _) if has_come => draft.start(time).ok()?,
            (Stage::Break(_), Some(pause)) => {
                let due = *self.next_pairing.get_or_insert(now + Duration::from_secs(pause.into()));
                (due <= now).then_some(PairingRequest::NextRoundAndStart)
            }
            (Stage::Running(bell), _) if bell <= time => {
                draft.stop();
                None
            }
            (Stage::Running(_), _) if self.next_pairing > Some(now) => None,
            (Stage::Running(_), _) => {
                self.next_pairing = Some(now + ARENA_INTERVAL);
                let free = self.boards.free_entrants(self.report.as_deref()?, context);
                (free.len() >= 2).then_some(PairingRequest::Arena(free))
            }
            _ => {
                self.next_pairing = None;
                None
            }
        }
    }

    fn begin(
        &mut self,
        draft: Tournament,
        follow_up: Option<FollowUp>,
        seated: Vec<usize>,
        work: Work,
        context: &mut Context<'_>,
    ) {
        let (stored, time) = (self.report.clone(), context.now.unix_seconds());
        context.out.chores.push_back(Chore { stored, draft, follow_up, seated, time });
        self.work = Some(work);
    }
}

/// Tells each entrant who is connected what has changed for them.
fn announce(before: Option<&Report>, after: Option<&Report>, context: &mut Context<'_>) {
    let mut tell = |name, entry| {
        if let Some(connection) = context.directory.find(name) {
            context.out.send(connection, ServerMessage::Entry(Box::new(entry)));
        }
    };
    for (id, name, entry) in entries(before) {
        if find(after, id).is_none_or(|(now_called, _)| now_called != name) {
            tell(
                name,
                OwnEntry { part: Part::Out, can_take_bye: false, bye: None, ..entry.clone() },
            );
        }
    }
    for (id, name, entry) in entries(after) {
        if find(before, id) != Some((name, entry)) {
            tell(name, entry.clone());
        }
    }
}

fn entries(report: Option<&Report>) -> impl Iterator<Item = (EntrantId, &Name, &OwnEntry)> {
    report.into_iter().flat_map(|Report { lines, tournament, .. }| {
        lines.iter().map(move |line| (line.entrant, &tournament[line.entrant].name, &line.entry))
    })
}

fn find(report: Option<&Report>, id: EntrantId) -> Option<(&Name, &OwnEntry)> {
    let (report, line) = (report?, report?.line(id)?);
    Some((&report.tournament[id].name, &line.entry))
}
