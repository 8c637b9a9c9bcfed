//! A round's boards, each with the buttons for its result.

use lobby_server::tournaments::{Board, Places, Report, Site};
use maud::{Markup, html};
use presenter::{Language, tr};
use referee::Seat;
use wire_protocol::{Stage, TournamentId};

use super::{orders::Verb, path};
use crate::pages::{
    Route,
    tournament::{round_links, tables::Tables},
};

const BOARDS_ON_A_PAGE: usize = 100;

/// The address of the page that has a board, and of its place there.
pub(super) fn address(id: TournamentId, round: u16, board: u32) -> String {
    let page = board.saturating_sub(1) as usize / BOARDS_ON_A_PAGE;
    format!("{}?round={round}&page={page}#board-{board}", path(id))
}

pub(super) fn round(report: &Report, round: u16, page: usize, language: Language) -> Markup {
    let (tournament, id) = (&report.tournament, report.summary.id);
    let (boards, tables) = (tournament.round(round), Tables { report, language, own: None });
    let to_round = |other: u16| format!("{}?round={other}", path(id));
    let pages = boards.len().div_ceil(BOARDS_ON_A_PAGE);
    let shown =
        (1..).zip(boards).skip(page.saturating_mul(BOARDS_ON_A_PAGE)).take(BOARDS_ON_A_PAGE);
    html! {
        h2 { (tables.round_title(round)) }
        (round_links(report, round, to_round, language))
        @if boards.is_empty() { p.weak { (tr!(language, "tournament-no-pairings")) } }
        @for (number, board) in shown { (row(tables, number, board)) }
        div.rounds {
            @for other in (0..pages).filter(|_| pages > 1) {
                @let first = other * BOARDS_ON_A_PAGE + 1;
                a.button aria-current=[(other == page).then_some("page")] href=(address(id, round, first as u32)) { (first) "…" }
            }
        }
    }
}

fn row(tables: Tables<'_>, number: u32, board: &Board) -> Markup {
    let Tables { report, language, .. } = tables;
    let tournament = &report.tournament;
    let has_started = board.round <= tournament.started();
    let takes_results = has_started || tournament.plan().site == Site::RealBoard;
    let state = match (&board.places, board.site, board.table) {
        (Some(_), ..) => tables.result(board),
        (None, Site::RealBoard, _) if tournament.plan().site == Site::Online => {
            tr!(language, "tournament-real-boards")
        }
        (None, Site::Online, None) if has_started && report.summary.stage != Stage::Over => {
            tr!(language, "direct-waiting")
        }
        (None, Site::Online, Some(_)) if report.summary.stage != Stage::Over => {
            tr!(language, "direct-playing")
        }
        _ => String::new(),
    };
    html! {
        form.board id={ "board-" (number) } method="post" action=(path(report.summary.id)) aria-label=(tr!(language, "tournament-board", board = number)) {
            input type="hidden" name="round" value=(board.round);
            input type="hidden" name="board" value=(number);
            span.rank { @if !board.is_bye() { (number) } }
            span.who {
                @for (seat, &player) in board.players.iter().enumerate() { @if seat > 0 { " – " } b { (tournament[player].name) } }
                small { @if let Some(table) = board.table { a href=(Route::Game(table.into())) { (state) } } @else { (state) } }
            }
            @if !board.is_bye() {
                div.inline { @if takes_results { (results(tables, board, |places| !places.by_seat().contains(&None))) } }
                details {
                    summary { (tr!(language, "direct-other-results")) }
                    div.buttons {
                        @if takes_results && board.players.len() == 2 { (results(tables, board, |places| places.by_seat().contains(&None))) }
                        @match (&board.places, board.site) {
                            (Some(_), _) => (Verb::Replay.button(&tr!(language, "direct-replay"))),
                            (None, Site::Online) => (Verb::ToRealBoard.button(&tr!(language, "direct-to-real"))),
                            (None, Site::RealBoard) => (Verb::ToLobby.button(&tr!(language, "direct-to-online"))),
                        }
                    }
                }
            }
        }
    }
}

/// A button for each wanted result of a board for two, or a field for the places at a bigger one.
fn results(tables: Tables<'_>, board: &Board, is_wanted: fn(&Places) -> bool) -> Markup {
    let Tables { report, language, .. } = tables;
    let name = |seat: Seat| &report.tournament[board.players[seat.index()]].name;
    let meaning = |places: &Places| match (places.by_seat(), places.winner()) {
        ([None, None], _) => tr!(language, "direct-both-forfeit"),
        ([None, _], _) => tr!(language, "direct-forfeits", name = name(Seat::FIRST)),
        ([_, None], _) => tr!(language, "direct-forfeits", name = name(Seat::SECOND)),
        (_, Some(winner)) => tr!(language, "direct-wins", name = name(winner)),
        (_, None) => tr!(language, "direct-draw"),
    };
    let advice = tr!(language, "direct-places");
    html! {
        @if board.players.len() > 2 {
            input name="result" required autocomplete="off" value=[&board.places] placeholder="2,1,3" aria-label=(advice) title=(advice);
            button { (tr!(language, "plan-save")) }
        } @else {
            @for places in Places::for_two().filter(is_wanted) {
                @let (meaning, is_forfeit) = (meaning(&places), places.by_seat().contains(&None));
                button name="result" value=(places) title=(meaning) aria-pressed=(board.places.as_ref() == Some(&places)) {
                    @if is_forfeit { (meaning) } @else { (tables.result(&Board { places: Some(places.clone()), ..board.clone() })) }
                }
            }
        }
    }
}
