//! Tournaments in a lobby's lists, and what a player can do about one.

use client_core::{Intent, View};
use wire_protocol::{EntryRequest, List, Part, Stage, StandingRow, TournamentSummary};

use super::{Choice, Mark, Row, Tab};
use crate::{Action, Language, Verb, tr};

/// What the viewer can ask of a tournament, the likeliest first.
pub fn entry_actions(tournament: &TournamentSummary, view: &View) -> Vec<Action> {
    let (enter, rejoin) = ((Verb::Enter, EntryRequest::Enter), (Verb::Rejoin, EntryRequest::Enter));
    let withdraw = (Verb::Retire, EntryRequest::Withdraw);
    let requests = match view.entry(tournament.id) {
        _ if tournament.stage == Stage::Over => vec![],
        None if tournament.takes_entries && tournament.terms.known().is_some() => vec![enter],
        None => vec![],
        Some(entry) => match entry.part {
            Part::Finished(_) | Part::Out => vec![],
            Part::Withdrawn | Part::Missed => vec![rejoin],
            _ if entry.bye.is_some() => vec![rejoin, withdraw],
            _ if entry.can_take_bye => vec![(Verb::Bye, EntryRequest::Bye), withdraw],
            _ => vec![withdraw],
        },
    };
    let action = |(verb, request)| Action::new(verb, Intent::Tournament(tournament.id, request));
    requests.into_iter().map(action).collect()
}

/// A tournament's row. Withdrawing is never the first choice, so that it is not picked by accident.
pub(super) fn tournament(tournament: &TournamentSummary, view: &View, language: Language) -> Row {
    let actions = entry_actions(tournament, view).into_iter();
    let mut choices: Vec<_> = actions.map(|it| (it.verb, Choice::Send(it.intent))).collect();
    let standings = Choice::Open(Tab::first_page(List::Standings(tournament.id)));
    let can_enter = matches!(choices.first(), Some((Verb::Enter | Verb::Rejoin, _)));
    // The standings come first, or second after a way to enter.
    choices.insert(usize::from(can_enter), (Verb::Standings, standings));
    let own_part = view.entry(tournament.id).map(|entry| language.part(entry));
    Row {
        mark: Mark::Tournament(tournament.id, tournament.terms.known().map(|it| it.setup.game)),
        title: tournament.title.to_string(),
        detail: own_part.unwrap_or_else(|| language.tournament(tournament)),
        figure: Some(language.stage(tournament.stage)),
        choices,
    }
}

/// The rows of the standings: the tournament's own, which leads back to the list, and then one for
/// each player.
pub(super) fn standings(
    heading: Option<&TournamentSummary>,
    lines: &[StandingRow],
    view: &View,
    language: Language,
) -> Vec<Row> {
    let mut heading = heading.map(|heading| tournament(heading, view, language));
    if let Some(row) = &mut heading {
        row.choices.retain(|&(verb, _)| verb != Verb::Standings);
        row.choices
            .insert(0, (Verb::Tournaments, Choice::Open(Tab::first_page(List::Tournaments))));
    }
    let row = |line: &StandingRow| Row {
        mark: Mark::Rank(line.place.max(1).into()),
        title: line.name.to_string(),
        detail: if line.has_withdrawn {
            tr!(language, "tournament-withdrawn")
        } else {
            String::new()
        },
        figure: Some(tr!(language, "tournament-points", points = line.score)),
        choices: Vec::new(),
    };
    heading.into_iter().chain(lines.iter().map(row)).collect()
}
