//! Tournaments, as their players and their organiser see them.

use std::sync::Arc;

use client_core::Intent;
use lobby_server::lobby::Change;
use lobby_server::tournaments::{self, BoardKey, Call, Order, Plan, Report, Sheet, Site};
use referee::{Reason, Ruling};
use wire_protocol::{
    EntryRequest::{self, Bye, Enter, Withdraw},
    Name, Part, Refusal, Stage, System, TournamentId,
    TournamentRefusal::{self, *},
};

use crate::world::{Who, World, seek};

pub(crate) const FIRST: TournamentId = TournamentId(1);
const SWISS: System = System::Swiss { rounds: 3 };

pub(crate) fn plan(game: &str, clock: &str, system: System) -> Plan {
    Plan::new(name("Open"), seek(game, clock).terms.setup, system)
}

fn offline(system: System) -> Plan {
    Plan { site: Site::RealBoard, ..plan("xiangqi", "none", system) }
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn roster(names: &str) -> Order {
    Order::Enter(names.replace(' ', "\n").parse().unwrap())
}

fn result(round: u16, number: u32, places: &str) -> Order {
    Order::Result(BoardKey { round, number }, places.parse().unwrap())
}

impl World {
    /// The answer to a call, once all that it brings about has happened.
    fn answer(&mut self, call: Call) -> Result<TournamentId, Refusal> {
        let id = self.call(call);
        self.run();
        std::iter::from_fn(|| self.lobby.poll_response()).find(|it| it.0 == id).unwrap().1
    }

    pub(crate) fn create(&mut self, plan: Plan) {
        self.answer(Call::Create(Box::new(plan))).unwrap();
    }

    pub(crate) fn report(&self) -> Arc<Report> {
        self.lobby.tournament(FIRST).unwrap()
    }

    /// A tournament that these players have entered, in this order.
    fn tournament<const N: usize>(plan: Plan, names: [&str; N]) -> (Self, [Who; N]) {
        let (mut world, players) = Self::with(names);
        world.create(plan);
        for who in players {
            world.ask(who, Enter);
        }
        (world, players)
    }

    fn ask(&mut self, who: Who, request: EntryRequest) {
        self.act(who, Intent::Tournament(FIRST, request));
    }

    fn order(&mut self, orders: impl IntoIterator<Item = Order>) {
        orders.into_iter().for_each(|it| _ = self.answer(Call::Order(FIRST, it)).unwrap());
    }

    fn refused(&mut self, order: Order) -> TournamentRefusal {
        let before = self.report().tournament.clone();
        let Err(Refusal::Tournament(why)) = self.answer(Call::Order(FIRST, order)) else {
            panic!()
        };
        assert_eq!(self.report().tournament, before, "a refused order has changed something");
        why
    }

    fn part(&self, who: Who) -> &Part {
        &self.clients[who].remote.view().entry(FIRST).unwrap().part
    }

    /// A round's boards, such as `a-c 1:0, d-b`.
    fn round(&self, round: u16) -> String {
        let Report { tournament, .. } = &*self.report();
        let boards = tournament.round(round).iter().map(|board| {
            let names: Vec<_> =
                board.players.iter().map(|&id| tournament[id].name.as_str()).collect();
            let places = board.places.as_ref().filter(|_| !board.is_bye());
            names.join("-") + &places.map(|places| format!(" {places}")).unwrap_or_default()
        });
        boards.collect::<Vec<_>>().join(", ")
    }

    /// The standings, such as `1 a 2, 2 b 0`.
    fn standings(&self) -> String {
        let report = self.report();
        let rows = report.lines.iter().map(|line| report.row(line));
        rows.map(|it| format!("{} {} {}", it.place, it.name, it.score))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

#[test]
fn a_tournament_starts_on_time_and_takes_each_player_to_their_board_round_after_round() {
    let (mut world, [a, b]) = World::with(["a", "b"]);
    let starts = Some(world.time().unix_seconds() + 60);
    world.create(Plan {
        starts,
        pause: Some(30),
        ..plan("gomoku", "5+0", System::DoubleRoundRobin)
    });
    world.ask(a, Enter);
    world.ask(b, Enter);
    world.wait(58);
    assert_eq!(*world.part(a), Part::Waiting);
    world.wait(2);
    assert!(world.table(a).is_own_turn() && world.table(a).id == world.table(b).id);
    assert_eq!(world.refusal(a, Intent::Abort), referee::Refusal::AbortForbidden.into());
    world.act(b, Intent::Resign);
    world.wait(29);
    assert_eq!(world.report().summary.stage, Stage::Break(1));
    world.wait(1);
    assert!(world.table(b).is_own_turn());
    world.act(b, Intent::Resign);
    assert_eq!(world.standings(), "1 a 4, 2 b 0");
    assert_eq!((world.part(a), world.part(b)), (&Part::Finished(1), &Part::Finished(2)));
}

#[test]
fn a_player_who_stays_away_forfeits_after_the_stated_time_and_is_paired_again_only_on_request() {
    let (mut world, [a, _, c, d]) =
        World::tournament(plan("gomoku", "none", SWISS), ["a", "b", "c", "d"]);
    world.cut(c);
    world.cut(d);
    world.order([Order::Start]);
    world.wait(299);
    assert_eq!(world.round(1), "a-c, d-b");
    world.connect(d);
    world.wait(1);
    assert_eq!(world.round(1), "a-c +:-, d-b");
    assert!(world.clients[a].remote.view().table.is_none() && world.table(d).is_own_turn());

    world.act(d, Intent::Resign);
    world.connect(c);
    world.order([Order::Pair]);
    assert_eq!((world.round(2).as_str(), world.part(c)), ("b-a, d", &Part::Missed));
    world.ask(c, Enter);
    world.order([Order::Pair]);
    assert_eq!(world.round(2), "b-a, c-d");
}

#[test]
fn a_player_who_is_connected_but_makes_no_first_move_forfeits_too() {
    let (mut world, [a, b]) = World::tournament(plan("gomoku", "none", SWISS), ["a", "b"]);
    world.order([Order::Start]);
    world.wait(299);
    world.play("h8");
    world.wait(299);
    assert!(world.table(a).is_playing());
    world.wait(1);
    assert_eq!((world.round(1).as_str(), world.part(b)), ("a-b +:-", &Part::Missed));
}

#[test]
fn nobody_forfeits_while_nobody_can_connect_or_the_lobby_is_down() {
    let (mut world, [a, b]) = World::tournament(plan("gomoku", "none", SWISS), ["a", "b"]);
    world.cut(a);
    world.cut(b);
    world.order([Order::Start]);
    world.wait(1000);
    world.restart(1000);
    world.connect(a);
    world.wait(290);
    world.connect(b);
    world.wait(1);
    assert!(world.table(b).is_playing());
}

#[test]
fn a_first_bye_is_worth_a_draw_a_late_entry_starts_from_nothing_and_a_withdrawal_ends_the_pairing()
{
    let (mut world, [a, b, _]) = World::tournament(offline(SWISS), ["a", "b", "c"]);
    world.ask(a, Bye);
    world.order([Order::Start]);
    assert_eq!(*world.part(a), Part::Bye(1));
    world.ask(a, Bye);
    world.ask(b, Withdraw);
    let d = world.arrive("d");
    world.ask(d, Enter);
    world.order([result(1, 1, "1:0"), Order::Start]);
    assert_eq!(world.round(2), "c-d");
    world.order([result(2, 1, "="), Order::Start]);
    assert_eq!(world.round(3), "d-a, c");
    assert_eq!(world.standings(), "1 c 3, 2 b 2, 3 d 1, 4 a 1");
    assert_eq!(world.refusal(d, Intent::Tournament(FIRST, Bye)), NoBye.into());
}

#[test]
fn the_organiser_changes_a_pairing_before_the_round_and_keeps_players_apart() {
    let (mut world, []) = World::tournament(offline(SWISS), []);
    world.order([roster("a,1900 b,1800 c,1700 d,1600 e"), Order::Pair]);
    assert_eq!(world.round(1), "a-c, d-b, e");
    world.order([Order::KeepApart(name("C"), name("a")), Order::Pair]);
    assert_eq!(world.round(1), "a-d, c-b, e");
    world.order([Order::Swap(name("a"), name("d")), Order::Swap(name("e"), name("b"))]);
    assert_eq!(world.round(1), "d-a, c-e, b");
    world.order([result(1, 2, "0:1")]);
    assert_eq!(world.refused(Order::Swap(name("a"), name("d"))), NotPaired);
    assert_eq!(world.refused(Order::Start), RoundUnfinished);
    assert_eq!(world.refused(result(1, 3, "1:0")), NoSuchBoard);
    assert_eq!(world.refused(result(1, 1, "1,2,3")), BadResult);
    assert_eq!(world.refused(Order::Delete), StillRunning);
}

#[test]
fn a_result_from_the_organiser_ends_its_game_and_can_be_corrected_or_played_again() {
    let (mut world, [a, b]) = World::tournament(plan("gomoku", "5+0", SWISS), ["a", "b"]);
    world.order([Order::Start, result(1, 1, "0:1")]);
    assert_eq!(world.table(a).table.outcome().unwrap().reason, Reason::Adjudication);
    assert_eq!(world.standings(), "1 b 2, 2 a 0");
    world.order([result(1, 1, "1:0")]);
    assert_eq!(world.standings(), "1 a 2, 2 b 0");
    world.order([Order::Replay(BoardKey { round: 1, number: 1 })]);
    assert!(world.table(b).is_playing());

    world.lobby.rule(world.table(b).id.unwrap(), Ruling::CallOff, world.time());
    world.wait(1000);
    assert_eq!(world.round(1), "a-b", "a game that is called off waits for the organiser");
    world.order([result(1, 1, "=")]);
    assert_eq!(world.standings(), "1 a 1, 1 b 1");
    assert_eq!(world.refused(Order::Start), NoPairing);
}

#[test]
fn a_knockout_plays_a_drawn_tie_again_and_ranks_by_the_round_of_going_out() {
    let (mut world, []) = World::tournament(offline(System::Knockout), []);
    world.order([roster("a b c d e"), Order::Start]);
    assert_eq!(world.round(1), "d-e, a, b, c");
    assert_eq!(world.refused(roster("f")), FixedDraw);
    world.order([result(1, 1, "0:1"), Order::Start, result(2, 1, "1:0"), result(2, 2, "=")]);
    world.order([Order::Start]);
    assert_eq!(world.round(3), "c-b");
    assert_eq!(world.refused(result(2, 1, "0:1")), ResultFinal);
    world.order([result(3, 1, "1:0"), Order::Start, result(4, 1, "0:1")]);
    assert_eq!(world.standings(), "1 c 7, 2 a 4, 3 b 3, 3 e 2, 5 d 0");
    assert_eq!(world.report().summary.stage, Stage::Over);
}

#[test]
fn tables_score_by_place_and_nothing_for_a_player_who_did_not_come() {
    let plan = plan("checkers:players=3", "none", System::Tables { rounds: 1 });
    let (mut world, []) = World::tournament(Plan { site: Site::RealBoard, ..plan }, []);
    world.order([
        roster("a b c d e f g"),
        Order::Start,
        result(1, 1, "1,3,2"),
        result(1, 2, "-,-,1"),
    ]);
    assert_eq!(world.standings(), "1 c 4, 1 d 4, 3 a 2, 3 g 2, 5 b 0, 5 e 0, 5 f 0");
}

#[test]
fn an_arena_pairs_whoever_is_free_and_counts_no_game_that_outlasts_it() {
    let plan = plan("gomoku", "5+0", System::Arena { minutes: 1 });
    let (mut world, [a, b, c]) = World::tournament(plan, ["a", "b", "c"]);
    world.order([Order::Start]);
    world.act(b, Intent::Resign);
    world.wait(5);
    assert_eq!(world.round(1), "a-b 1:0, c-a");
    world.play("h8 h9");
    world.wait(60);
    world.act(a, Intent::Resign);
    world.restart(1);
    assert_eq!(world.round(1), "a-b 1:0, c-a");
    assert_eq!(world.standings(), "1 a 2, 2 c 0, 3 b 0");
    assert!(world.clients[c].remote.view().games.is_empty());
}

#[test]
fn a_full_disk_refuses_an_entry_and_loses_no_result() {
    let (mut world, [_, b]) = World::tournament(plan("gomoku", "5+0", SWISS), ["a", "b"]);
    let c = world.arrive("c");
    world.order([Order::Start]);
    world.intend(b, Intent::Resign);
    world.deliver_to_lobby(b);
    world.commit();
    world.is_disk_full = true;
    assert_eq!(world.refusal(c, Intent::Tournament(FIRST, Enter)), Refusal::Storage);
    world.is_disk_full = false;
    world.wait(1);
    assert_eq!(world.standings(), "1 a 2, 2 b 0");
}

#[test]
fn only_those_on_the_list_play_in_a_closed_tournament() {
    let (mut world, [a, b]) = World::with(["Ann", "Bo"]);
    world.create(Plan { is_open: false, ..plan("gomoku", "none", SWISS) });
    world.order([roster("ann")]);
    assert_eq!(*world.part(a), Part::Waiting);
    assert_eq!(world.refusal(b, Intent::Tournament(FIRST, Enter)), EntriesClosed.into());
    world.order([Order::Rename(name("ann"), name("bo"))]);
    assert!(world.clients[a].remote.view().entries.is_empty());
    assert_eq!(*world.part(b), Part::Waiting);
    world.order([Order::Delete]);
    assert!(world.clients[b].remote.view().entries.is_empty());
    assert!(world.store.tournaments().unwrap().tournaments.is_empty());
}

#[test]
fn the_exports_keep_names_as_text_and_the_report_file_can_be_paired_from() {
    let (mut world, []) = World::tournament(offline(SWISS), []);
    world.order([roster("=1+1,1900 王小明,1800 c"), Order::Start, result(1, 1, "0:1")]);
    let report = world.report();
    assert_eq!(
        report.export(Sheet::Games).unwrap(),
        "\u{feff}round,board,table,seat 0,result 0,seat 1,result 1\n\
         1,1,,'=1+1,loss,王小明,win\n1,2,,c,bye,,\n"
    );
    let standings = report.export(Sheet::Standings).unwrap();
    assert!(standings.ends_with("\n3,'=1+1,1900,0,0,2,0,0,0,loss\n"), "{standings}");
    let file: tournament::Crosstable = report.export(Sheet::Trf).unwrap().parse().unwrap();
    let board = tournament::swiss::pair(&file).unwrap().boards[0];
    let [first, second] = [board.first, board.second].map(|it| &file.player(it).unwrap().name);
    world.order([Order::Pair]);
    assert_eq!(world.round(2), format!("{first}-{second}, =1+1"));
}

#[test]
fn a_plan_is_taken_up_to_each_limit_and_refused_beyond_it() {
    let (mut world, []) = World::with([]);
    let gomoku = |system| plan("gomoku", "1+0", system);
    let mut refusal = |plan| world.answer(Call::Create(Box::new(plan))).err();
    let [swiss, arena] = [|rounds| System::Swiss { rounds }, |minutes| System::Arena { minutes }];
    for (most, beyond, why) in [
        (gomoku(swiss(1)), gomoku(swiss(0)), BadLength),
        (gomoku(swiss(200)), gomoku(swiss(201)), BadLength),
        (gomoku(arena(1440)), gomoku(arena(1441)), BadLength),
        (Plan { no_show: 5, ..gomoku(SWISS) }, Plan { no_show: 4, ..gomoku(SWISS) }, BadWait),
        (
            Plan { pause: Some(86_400), ..gomoku(SWISS) },
            Plan { pause: Some(86_401), ..gomoku(SWISS) },
            BadWait,
        ),
        (plan("gomoku", "1d/move", SWISS), plan("gomoku", "1d/move", arena(9)), ArenaNotLive),
        (gomoku(SWISS), gomoku(System::Tables { rounds: 3 }), WrongSystem),
    ] {
        assert_eq!((refusal(most), refusal(beyond)), (None, Some(why.into())));
    }
    assert!((7..1000).all(|_| refusal(gomoku(SWISS)).is_none()));
    assert_eq!(refusal(gomoku(SWISS)), Some(TooManyTournaments(1000).into()));
}

#[test]
fn a_round_robin_takes_100_players_and_a_swiss_4000() {
    for (system, most) in [(System::RoundRobin, 100), (SWISS, 4000)] {
        let (mut world, []) = World::tournament(offline(system), []);
        world.order([roster(
            &(0..most).map(|number| format!("p{number}")).collect::<Vec<_>>().join(" "),
        )]);
        assert_eq!(world.refused(roster("late")), TournamentFull(most));
    }
}

#[test]
fn games_go_on_while_a_round_is_being_paired() {
    let (mut world, [a, _]) = World::game("gomoku", "1+0");
    world.create(offline(SWISS));
    world.order([roster("x y")]);
    world.call(Call::Order(FIRST, Order::Start));
    let pairing = world.lobby.poll_chore().unwrap();
    world.play("h8 h9");
    assert_eq!((world.moves(a).as_str(), world.round(1).as_str()), ("h8 h9", ""));
    world.lobby.handle_chore(pairing.run(&*world.store), world.time());
    assert_eq!(world.round(1), "x-y");
}

#[test]
fn a_player_who_was_waiting_for_another_game_waits_no_more_once_their_board_starts() {
    let (mut world, [a, _]) = World::tournament(plan("gomoku", "none", SWISS), ["a", "b"]);
    world.act(a, Intent::Seek(seek("xiangqi", "none")));
    world.order([Order::Start]);
    assert!(world.table(a).is_own_turn() && world.clients[a].remote.view().waiting.is_none());
    assert!(world.lobby.census().waiting.is_empty());
}

#[test]
fn a_deleted_name_leaves_a_tournament_although_the_first_write_fails() {
    let (mut world, [a, _]) = World::tournament(offline(SWISS), ["a", "b"]);
    world.order([Order::Start, result(1, 1, "1:0")]);
    let a = world.clients[a].connection.unwrap().1;
    world.store.erase(a, &name("(deleted)")).unwrap();
    world.is_disk_full = true;
    world.lobby.handle_change(Change::Erased(a, name("a"), name("(deleted)")), world.time());
    world.run();
    world.is_disk_full = false;
    world.wait(1);
    assert_eq!(world.round(1), "(deleted)-b 1:0");
}

#[test]
fn an_entrant_follows_their_players_new_name_and_a_deleted_one_leaves_no_name_behind() {
    let (mut world, [a, b, c]) = World::tournament(offline(SWISS), ["a", "b", "guest"]);
    world.order([roster("Cy"), Order::Start, result(1, 1, "1:0"), result(1, 2, "=")]);
    let [a, b, c] = [a, b, c].map(|who| world.clients[who].connection.unwrap().1);
    world.store.erase(a, &name("(deleted)")).unwrap();
    world.store.rename(b, &name("Bo")).unwrap();
    world.store.rename(c, &name("cy")).unwrap();
    let stored = |world: &World| world.store.tournaments().unwrap().tournaments.remove(0);
    let names: Vec<_> = stored(&world).entrants().map(|(_, it)| it.name.to_string()).collect();
    assert_eq!(names, ["(deleted)", "Bo", "guest", "Cy"]);

    for change in [
        Change::Erased(a, name("a"), name("(deleted)")),
        Change::Renamed(b, name("b"), name("Bo")),
        Change::Renamed(c, name("guest"), name("cy")),
    ] {
        world.lobby.handle_change(change, world.time());
    }
    world.run();
    assert_eq!(world.round(1), "(deleted)-guest 1:0, Cy-Bo =");
    assert_eq!(world.report().tournament, stored(&world));
    assert_eq!(
        world.refused(Order::Start),
        NoPairing,
        "only Bo and Cy are left, and they have met"
    );
}

#[test]
fn an_arena_keeps_players_apart_and_pairs_nobody_who_has_withdrawn() {
    let plan = plan("gomoku", "5+0", System::Arena { minutes: 5 });
    let (mut world, [_, _, c]) = World::tournament(plan, ["a", "b", "c"]);
    world.ask(c, Withdraw);
    world.order([Order::KeepApart(name("a"), name("b")), Order::Start]);
    world.wait(10);
    assert_eq!(world.round(1), "");
    world.ask(c, Enter);
    world.wait(1);
    assert_eq!(world.round(1), "a-c");
}

#[test]
fn a_swiss_that_is_over_can_be_given_another_round_but_no_other_game_or_fewer_rounds() {
    let with_rounds = |rounds| offline(System::Swiss { rounds });
    let amend = |plan| Order::Amend(Box::new(plan));
    let (mut world, []) = World::tournament(with_rounds(1), []);
    world.order([roster("a b c d"), Order::Start, result(1, 1, "1:0"), result(1, 2, "1:0")]);
    assert_eq!(world.refused(Order::Start), TournamentOver);
    world.order([amend(with_rounds(2)), Order::Start]);
    assert_eq!(world.round(2), "d-a, b-c");
    assert_eq!(world.refused(amend(with_rounds(1))), AlreadyStarted);
    assert_eq!(world.refused(amend(plan("gomoku", "none", SWISS))), AlreadyStarted);
}

#[test]
fn a_tournament_whose_rows_do_not_fit_is_set_aside_and_keeps_its_number() {
    let (mut world, []) = World::tournament(offline(SWISS), []);
    world.order([roster("a b c d"), Order::Start]);
    world.store.change_tournament(FIRST, &[tournaments::Change::Board(0, None)]).unwrap();
    world.restart(1);
    assert!(world.lobby.tournament(FIRST).is_none());
    assert_eq!(world.answer(Call::Create(Box::new(offline(SWISS)))), Ok(TournamentId(2)));
}

#[test]
fn a_correspondence_round_starts_without_its_players_and_counts_a_game_that_ends_while_dormant() {
    let (mut world, players) = World::tournament(plan("gomoku", "1d/move", SWISS), ["a", "b"]);
    for who in players {
        world.cut(who);
    }
    world.order([Order::Start]);
    world.restart(1);
    world.wait(23 * 60 * 60);
    assert_eq!(world.round(1), "a-b");
    world.wait(2 * 60 * 60);
    assert_eq!(world.round(1), "a-b -:+");
}
