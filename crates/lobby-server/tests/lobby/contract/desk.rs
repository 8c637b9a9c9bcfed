//! What every store must do for organisers.

use std::collections::BTreeSet;

use lobby_server::{
    store::{
        Action, Actor, Deed, Entry, Exposure, HouseRules, MARKS_KEPT, OrganiserKey, PlayerReport,
        Sanction, SecretHash, SpokenLine, StoredCard,
    },
    tournaments::{Board, Change, Entrant, EntrantId, Plan, Progress, Site, Status},
};
use wire_protocol::{Name, System, TableId, TournamentId};

use super::{AnyStore, HOME, PHONE, SCHOOL, casual, start};
use crate::past::register;

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

pub(crate) fn an_organisers_link_works_once_and_the_log_is_read_in_pages(store: &AnyStore) {
    let key = |hash| OrganiserKey { hash, expires: 100 };
    for (organiser, link) in [("王老师", HOME), ("Zoe", SecretHash([7; 32])), ("王老师", SCHOOL)]
    {
        store.appoint(&name(organiser), key(link)).unwrap();
    }
    assert_eq!(store.organisers().unwrap(), ["Zoe", "王老师"].map(name));
    let redeem = |(link, time)| store.redeem_link(link, key(PHONE), time).unwrap().is_some();
    let tries = [(HOME, 0), (SCHOOL, 100), (SCHOOL, 99), (SCHOOL, 99)];
    assert_eq!(tries.map(redeem), [false, false, true, false]);
    assert_eq!(store.organiser(PHONE, 0).unwrap(), Some(name("王老师")));
    store.end_session(PHONE).unwrap();
    assert_eq!(store.organiser(PHONE, 0).unwrap(), None);
    assert_eq!(["王老师"; 2].map(|it| store.dismiss(&name(it)).unwrap()), [true, false]);

    for entry in [Entry::Roster, Entry::Anyone] {
        store.set_house_rules(HouseRules { entry, ..HouseRules::default() }).unwrap();
        assert_eq!(store.house_rules().unwrap().entry, entry);
    }

    let (players, actor) = (vec![register(store, "ann")], Actor::Organiser(name("Zoe")));
    let action = Action { time: 0, actor, deed: Deed::Kicked, players, note: "why?".into() };
    let ids = [1, 2, 3, 4].map(|time| store.log(&Action { time, ..action.clone() }).unwrap());
    store.retract(ids[2]).unwrap();
    let times = |before| -> Vec<_> {
        store.actions(before, 2).unwrap().iter().map(|(_, action)| action.time).collect()
    };
    assert_eq!([times(None), times(Some(ids[1]))], [&[4, 2][..], &[1]]);
    let (_, last) = store.actions(None, 1).unwrap().remove(0);
    assert_eq!(
        (last.actor, last.players, last.note),
        (action.actor, vec![name("ann")], action.note)
    );
}

pub(crate) fn a_card_works_until_its_holder_is_struck_off_and_a_ban_follows_a_machine(
    store: &AnyStore,
) {
    store.enrol(&["cy", "di", "CY"].map(name), 0).unwrap();
    let [cy, di] = ["cy", "di"].map(|it| store.player(&name(it)).unwrap().unwrap().id);
    let exposure = Exposure::CanBeOverheard;
    let card =
        |whose, code| StoredCard { name: name(whose), code, link: code, exposure, expires: 9 };
    store.set_cards(&[card("cy", HOME), card("cy", SCHOOL), card("di", PHONE)]).unwrap();
    assert_eq!([HOME, SCHOOL].map(|code| store.has_card(cy, code).unwrap()), [false, true]);
    let holder = |(exposure, time)| store.card_holder(SCHOOL, exposure, time).unwrap();
    let tries = [(exposure, 8), (exposure, 9), (Exposure::Private, 8)];
    assert_eq!(tries.map(holder), [Some(cy), None, None]);
    store.strike_off(cy).unwrap();
    assert_eq!([cy, di].map(|it| store.player_by_id(it).unwrap().is_on_roster), [false, true]);

    let mark = |number: usize| SecretHash([number as u8; 32]);
    (0..=MARKS_KEPT).for_each(|number| store.note_mark(cy, mark(number), number as i64).unwrap());
    assert!(!store.is_mark_banned(mark(1)).unwrap());
    store.set_sanction(cy, Sanction::Ban, true).unwrap();
    assert_eq!([0, 1].map(|number| store.is_mark_banned(mark(number)).unwrap()), [false, true]);
}

pub(crate) fn blocks_and_reports_follow_a_new_name_and_go_with_a_deleted_player(store: &AnyStore) {
    let [ed, flo, gus] = ["ed", "flo", "gus"].map(|name| register(store, name));
    for (other, is_on) in [(gus, true), (flo, true), (flo, true), (gus, false), (gus, true)] {
        store.set_block(ed, other, is_on).unwrap();
    }
    let line =
        SpokenLine {
            time: 1, speaker: flo, table: Some(TableId(3)), text: "哼?".parse().unwrap()
        };
    for (reporter, reported) in [(ed, flo), (gus, ed), (gus, ed)] {
        let (reason, lines) =
            ("rude".parse().ok(), vec![SpokenLine { speaker: reported, ..line.clone() }]);
        store.add_report(&PlayerReport { time: 2, reporter, reported, reason, lines }).unwrap();
    }
    assert_eq!([None, Some(ed)].map(|by| store.count_reports(by).unwrap()), [3, 1]);

    assert_eq!(["GUS", "zed"].map(|new| store.rename(flo, &name(new)).unwrap()), [false, true]);
    assert_eq!(store.formerly(&name("flo")).unwrap().unwrap().name, name("zed"));
    assert_eq!(store.blocked_by(ed).unwrap(), ["gus", "zed"].map(name));
    let reports = store.reports().unwrap();
    let PlayerReport { reported, lines, .. } = &reports[0].1;
    assert_eq!((reported, &lines[0].text, lines[0].table), (&name("zed"), &line.text, line.table));

    store.close_report(reports[1].0).unwrap();
    store.erase(flo, &name("deleted")).unwrap();
    assert_eq!(store.reports().unwrap(), reports[2..]);
    assert_eq!(store.blocked_by(ed).unwrap(), [name("gus")]);
    assert!(["zed", "deleted"].iter().all(|it| store.player(&name(it)).unwrap().is_none()));
    store.rename(gus, &name("hal")).unwrap();
}

pub(crate) fn a_tournament_comes_back_as_it_was_stored_until_it_is_deleted(store: &AnyStore) {
    let players = ["ivy", "jo"].map(|name| register(store, name));
    store.commit(&[start(40, players)], 0).unwrap();
    let plan = Plan::new(name("Open"), casual("gomoku").setup, System::Arena { minutes: 60 });
    let progress = Progress { started: 1, bell: Some(3_600), ..Progress::default() };
    let entrant = |who, rating| {
        let (byes, apart) = (BTreeSet::from([2]), BTreeSet::new());
        Entrant { name: name(who), rating, status: Status::Playing, byes, apart }
    };
    let (ivy, jo, ids) = (entrant("ivy", Some(1_700)), entrant("jo", None), [1, 2].map(EntrantId));
    let (site, table) = (Site::Online, Some(TableId(40)));
    let board = Board { round: 1, players: ids.into(), site, table, places: None };
    let changes = [
        Change::Heading(&plan, progress),
        Change::Entrant(ids[0], Some(&ivy)),
        Change::Entrant(ids[1], Some(&jo)),
        Change::Entrant(EntrantId(3), None),
        Change::Board(0, Some(&board)),
        Change::Board(1, None),
    ];
    for id in [1, 1, 2].map(TournamentId) {
        store.change_tournament(id, &changes).unwrap();
    }
    store.delete_tournament(TournamentId(2)).unwrap();
    store.rename(players[1], &name("kit")).unwrap();

    let stored = store.tournaments().unwrap();
    let [tournament] = &stored.tournaments[..] else { panic!("{stored:?}") };
    let entrants: Vec<_> = tournament.entrants().map(|(_, entrant)| entrant).collect();
    assert_eq!(entrants, [&ivy, &entrant("kit", None)]);
    assert_eq!((&tournament.plan().title, &*tournament.boards()[0]), (&plan.title, &board));
    assert_eq!(stored.games[&TableId(40)].as_ref().unwrap().ended, None);
}
