use std::{
    collections::BTreeMap,
    fs,
    net::Ipv4Addr,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use lobby_server::{
    Config, FolderError, Server, ServerError,
    admin::{self, Admin, AdminError},
    desk::Order,
    gate::Gate,
    store::{
        Account, Deed, Entry, HouseRules, Journal, PlayerId, Sanction, SecretHash, Sqlite, Store,
        StoreError, Turn,
    },
};
use referee::{Forbidden, Ruling, Seat, Table, TimeControl, Timestamp};
use rusqlite::Connection;
use tempfile::TempDir;
use wire_protocol::{
    Answer, ChatMode, Farewell, GameLog, PlayerKind, Query, Secret, SignIn, TableId,
};

use crate::{
    DATABASE, credentials,
    past::{append, moves as events},
};

/// The schema that each format added, and rows as it holds them.
const FORMATS: [[&str; 2]; 3] = [
    [include_str!("../../src/store/sqlite/1.sql"), include_str!("format-1.sql")],
    [include_str!("../../src/store/sqlite/2.sql"), include_str!("format-2.sql")],
    [include_str!("../../src/store/sqlite/3.sql"), include_str!("format-3.sql")],
];

/// A data folder as a lobby with this database format left it.
fn folder_of(format: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    let database = Connection::open(folder.path().join(DATABASE)).unwrap();
    let header = format!(
        "PRAGMA journal_mode = WAL; PRAGMA application_id = 0x51594C42; PRAGMA user_version = {format};"
    );
    database.execute_batch(&(header + &FORMATS[..format].as_flattened().concat())).unwrap();
    admin::new_key(folder.path()).unwrap();
    folder
}

pub(crate) fn format_1() -> TempDir {
    folder_of(1)
}

pub(crate) fn loopback() -> Config {
    Config { listen: "127.0.0.1:0".parse().unwrap(), ..Config::default() }
}

pub(crate) fn start(data: &Path) -> Result<Server, ServerError> {
    Server::lobby(data, loopback())
}

pub(crate) fn open(data: &Path) -> Arc<dyn Store> {
    Arc::new(Sqlite::open(&data.join(DATABASE)).unwrap())
}

fn sign_in(store: &Arc<dyn Store>) -> Account {
    Gate::new(Arc::clone(store), &Config::default())
        .admit(&credentials("小明"), Ipv4Addr::LOCALHOST.into(), Instant::now(), 0)
        .unwrap()
}

fn moves(log: GameLog) -> String {
    let table = Table::restore(log.table.terms.setup, log.events, Instant::now()).unwrap();
    table.moves().collect::<Vec<_>>().join(" ")
}

pub(crate) fn contents(folder: &Path) -> BTreeMap<std::ffi::OsString, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

#[test]
fn a_database_of_format_1_opens_whole() {
    let folder = format_1();
    let store = open(folder.path());
    let recovered = store.recover(0).unwrap();
    assert_eq!(recovered.next_table, TableId(4));
    assert_eq!(
        recovered.games.into_iter().map(|game| moves(game.log)).collect::<Vec<_>>(),
        ["n1-m5 retire-2", "h9"]
    );

    let ask = |query| store.answer(sign_in(&store).id, &query, 1_798_718_460).unwrap();
    let Answer::Game(log) = ask(Query::Game(TableId(1).into())) else { panic!() };
    let log = log.into_result().unwrap();
    assert_eq!((log.events.len(), log.table.players[1].rating.unwrap().points), (10, 1600));
    assert_eq!(moves(log), "c3c4");
    let Answer::Leaderboard(_, leaders) = ask(Query::Leaderboard("xiangqi".parse().unwrap()))
    else {
        panic!()
    };
    assert_eq!(
        (leaders[0].rating.points, leaders[0].games, leaders[0].kind),
        (1610, 31, PlayerKind::Bot)
    );
}

#[test]
fn a_database_of_format_2_opens_whole() {
    let folder = folder_of(2);
    let store = open(folder.path());
    let recovered = store.recover(9).unwrap();
    assert_eq!(recovered.next_table, TableId(12));
    assert_eq!(recovered.alive, Some(Timestamp::from_unix_seconds(1_798_809_160)));
    let [_, _, private] = &recovered.games[..] else { panic!("{:?}", recovered.games) };
    let seats: Vec<_> = Seat::all(2).collect();
    assert_eq!((private.code, private.deserted), ("GHJKMN".parse().ok(), Some(1_798_719_300)));
    assert_eq!((&*private.guests, &*private.banned), (&[PlayerId(2)][..], &seats[1..]));

    let [slow] = &recovered.dormant[..] else { panic!("{:?}", recovered.dormant) };
    let [began, deadline] = [1_798_809_100, 1_799_068_300].map(Timestamp::from_unix_seconds);
    assert_eq!(slow.turn, Turn { seat: seats[1], began, deadline, playing: seats });
    let forbidden = Forbidden { abort: true, takeback: true, rematch: false, draws_before: 60 };
    assert_eq!(slow.table.terms.forbidden, forbidden);
    assert_eq!(slow.table.terms.setup.clock, TimeControl::PerMove(Duration::from_hours(72)));
    assert_eq!(moves(store.load(slow.table.id).unwrap().unwrap().log), "h2e2");

    let can_read = |player| store.finished_game(PlayerId(player), TableId(5)).unwrap().is_some();
    assert_eq!([1, 3, 4].map(can_read), [true, true, false]);
    assert_eq!(store.table_with_code("ABCDEF".parse().unwrap()).unwrap(), Some(TableId(5)));
    store.load(TableId(8)).unwrap().unwrap_err();
}

#[test]
fn a_database_of_format_3_opens_whole() {
    let folder = folder_of(3);
    let (store, hash) = (open(folder.path()), SecretHash([0; 32]));
    let rules = HouseRules { chat: ChatMode::Phrases, entry: Entry::Roster };
    assert_eq!((store.house_rules().unwrap(), store.players().unwrap().len()), (rules, 4));
    assert_eq!(store.organiser(hash, 0).unwrap(), "王老师".parse().ok());
    assert!(store.has_card(PlayerId(1), hash).unwrap() && store.is_mark_banned(hash).unwrap());
    assert_eq!(store.formerly(&"guest-12345".parse().unwrap()).unwrap().unwrap().id, PlayerId(1));
    assert_eq!(sign_in(&store).blocked, ["Di".parse().unwrap()]);
    let [(_, report)] = &store.reports().unwrap()[..] else { panic!() };
    assert_eq!(report.lines[0].text.as_str(), "you smell");

    let minute = Ruling::AddTime { seat: Some(Seat::SECOND), time: Duration::from_mins(1).into() };
    let log = store.actions(None, 10).unwrap().into_iter();
    assert_eq!(
        log.map(|(_, action)| (action.deed, action.players.len())).collect::<Vec<_>>(),
        [
            (Deed::Ruled(TableId(7), minute), 2),
            (Deed::Imposed(Sanction::Ban), 1),
            (Deed::Appointed, 0)
        ]
    );
}

#[test]
fn a_ban_from_before_format_3_takes_hold_of_a_machine_when_it_comes_back() {
    for format in [1, 2] {
        let folder = folder_of(format);
        let database = Connection::open(folder.path().join(DATABASE)).unwrap();
        database.execute("UPDATE players SET banned = true WHERE name = '小明'", []).unwrap();
        let gate = Gate::new(open(folder.path()), &Config::default());
        let admit = |name| {
            let sign_in = SignIn { mark: Some(Secret([9; 32])), ..credentials(name) };
            gate.admit(&sign_in, Ipv4Addr::LOCALHOST.into(), Instant::now(), 0).unwrap_err()
        };
        assert_eq!([admit("小明"), admit("大明")], [Farewell::Banned, Farewell::MachineBanned]);
    }
}

/// Older lobbies did not overwrite what they moved, so their files' free space can hold names.
#[test]
fn a_player_from_before_format_3_is_deleted_without_a_trace_and_their_games_stay() {
    for format in [1, 2] {
        let folder = folder_of(format);
        let litter = "CREATE TABLE copies AS
            WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers LIMIT 9000)
            SELECT name FROM players, numbers; DROP TABLE copies";
        Connection::open(folder.path().join(DATABASE)).unwrap().execute_batch(litter).unwrap();
        let admin = Admin::open(folder.path()).unwrap();
        let export = || {
            let mut csv = Vec::new();
            admin.export(&mut csv).unwrap();
            String::from_utf8(csv).unwrap()
        };
        let before = export();
        admin.carry_out(Order::Delete("小明".parse().unwrap())).unwrap();
        assert!(before.contains("小明"));
        assert_eq!(export(), before.replace("小明", "'(deleted 1)"));
        for (file, bytes) in contents(folder.path()) {
            assert!(!String::from_utf8_lossy(&bytes).contains("小明"), "{}", file.display());
        }
    }
}

#[test]
fn deleting_a_player_rewrites_a_database_of_up_to_128_mebibytes() {
    for (mebibytes, is_rewritten) in [(127, true), (128, false)] {
        let folder = format_1();
        let path = folder.path().join(DATABASE);
        let free_space = format!(
            "CREATE TABLE ballast AS SELECT zeroblob({mebibytes} << 20); DROP TABLE ballast"
        );
        Connection::open(&path).unwrap().execute_batch(&free_space).unwrap();
        let admin = Admin::open(folder.path()).unwrap();
        admin.carry_out(Order::Delete("小明".parse().unwrap())).unwrap();
        assert_eq!(path.metadata().unwrap().len() < 1 << 20, is_rewritten, "{mebibytes} MiB");
    }
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused_untouched() {
    for (change, is_newer) in
        [("PRAGMA user_version = 99", true), ("PRAGMA application_id = 7", false)]
    {
        let folder = format_1();
        Connection::open(folder.path().join(DATABASE)).unwrap().execute_batch(change).unwrap();
        let before = contents(folder.path());
        match start(folder.path()) {
            Err(ServerError::Database(_, StoreError::Newer { found: 99, .. })) if is_newer => {}
            Err(ServerError::Database(_, StoreError::Foreign)) if !is_newer => {}
            other => panic!("{other:?}"),
        }
        assert!(contents(folder.path()) == before);
    }
}

#[tokio::test]
async fn a_folder_serves_one_lobby_at_a_time() {
    let folder = TempDir::new().unwrap();
    let first = start(folder.path()).unwrap();
    let before = contents(folder.path());
    assert!(matches!(start(folder.path()), Err(ServerError::Folder(FolderError::InUse(_)))));
    assert!(contents(folder.path()) == before);
    let fingerprint = first.fingerprint();
    drop(first);
    assert_eq!(start(folder.path()).unwrap().fingerprint(), fingerprint);
}

#[test]
fn a_group_that_does_not_fit_on_the_disk_is_stored_not_at_all() {
    let folder = format_1();
    let store = Sqlite::open(&folder.path().join(DATABASE)).unwrap();
    let group = [append(3, 1, &events(&["a1"])), append(2, 2, &events(&["a1"; 500]))];
    let stored = || {
        store.recover(0).unwrap().games.iter().map(|game| game.log.events.len()).collect::<Vec<_>>()
    };

    store.limit_size(1).unwrap();
    let error = store.commit(&group, 0).unwrap_err();
    assert!(error.to_string().contains("full"), "{error}");
    assert_eq!(stored(), [2, 1]);
    store.limit_size(1000).unwrap();
    store.commit(&group, 0).unwrap();
    assert_eq!(stored(), [502, 2]);
}

#[tokio::test]
async fn a_backup_of_a_lobby_in_use_is_a_lobby_with_the_same_key_and_games() {
    let (folder, elsewhere) = (format_1(), TempDir::new().unwrap());
    let (original, backup) = (start(folder.path()).unwrap(), elsewhere.path().join("backup"));
    let admin = Admin::open(folder.path()).unwrap();
    let settings = "tls = { certificate = 'keys/own.pem', key = 'keys/own.pem' }";
    fs::write(folder.path().join("lobby.toml"), settings).unwrap();
    fs::create_dir(folder.path().join("keys")).unwrap();
    fs::write(folder.path().join("keys/own.pem"), "kept").unwrap();
    admin.back_up(&backup).unwrap();
    assert_eq!(fs::read(Config::in_folder(&backup).unwrap().tls.unwrap().key).unwrap(), b"kept");
    assert!(matches!(admin.back_up(&backup), Err(AdminError::BackupExists(_))));
    assert_eq!(start(&backup).unwrap().fingerprint(), original.fingerprint());
    assert_eq!(open(&backup).recover(0).unwrap().games.len(), 2);
}

#[test]
fn exported_names_stay_text_in_a_spreadsheet() {
    let (folder, mut csv) = (format_1(), Vec::new());
    Admin::open(folder.path()).unwrap().export(&mut csv).unwrap();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "\u{feff}table,started,game,clock,rated,winner,reason,seat 0,seat 1,seat 2,seat 3,seat 4,seat 5,places\n\
         1,2026-12-31T12:00:00Z,xiangqi,10+5,yes,'=Bo,resignation,小明,'=Bo,,,,,\n"
    );
}
