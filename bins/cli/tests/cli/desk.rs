//! The organiser's desk at the command line, and who is let in at its pages.

use std::fs;

use crate::{
    http::{Bot, Reply, connect, exchange},
    process::{Finished, Process, Sandbox, play},
};

struct Club {
    sandbox: Sandbox,
    address: String,
    _lobby: Process,
}

impl Club {
    fn open() -> Self {
        let sandbox = Sandbox::new();
        let (lobby, address) = sandbox.lobby("127.0.0.1:0", "--data club");
        Self { sandbox, address, _lobby: lobby }
    }

    fn attempt(&self, task: &str) -> Finished {
        self.sandbox.run(&format!("admin {task} --data club"), "")
    }

    fn admin(&self, task: &str) -> String {
        let finished = self.attempt(task);
        assert_eq!(finished.status, Some(0), "{finished:?}");
        finished.stdout
    }

    fn enter(&self, name: &str) -> Process {
        let player =
            self.sandbox.start(&format!("play --server {} --name {name} --json", self.address));
        player.event("connected");
        player
    }

    /// A GET, or the POST of a form.
    fn request(&self, path: &str, headers: &[&str], form: Option<&str>) -> Reply {
        let (method, body) = form.map_or(("GET", ""), |form| ("POST", form));
        let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {}\r\n\
             Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}",
            body.len()
        );
        exchange(&mut connect(&self.address), &request).unwrap()
    }
}

fn cookie(reply: &Reply) -> String {
    format!("Cookie: {}", reply.header("set-cookie").unwrap().split(';').next().unwrap())
}

#[test]
fn a_game_is_seated_ruled_on_logged_and_exported_by_date() {
    let club = Club::open();
    let players = [club.enter("小明"), club.enter("bo")];
    let table = club.admin("seat xiangqi 小明 bo --clock 10+0").trim().to_owned();
    assert_eq!(players.each_ref().map(|it| it.event("start")["seat"].clone()), [0, 1]);
    play(&players, ["h2e2", "h9g7"]);
    club.admin(&format!("pause {table}"));
    assert_eq!(players[0].event("sync")["paused"], true);
    assert!(club.admin("list").contains("paused"));
    club.admin(&format!("add-time {table} 1h --player BO"));
    assert!(players[0].event("sync")["clocks"][1]["ms"].as_u64().unwrap() > 3_600_000);
    assert!(
        club.attempt(&format!("adjudicate {table} --winner cy")).error().contains("not playing")
    );
    club.admin(&format!("adjudicate {table} --winner bo"));
    let end = players[0].event("end");
    assert_eq!((&end["winner"], &end["reason"]), (&1.into(), &"adjudication".into()));
    assert!(club.admin("log --last 1").trim().ends_with("Awarded game 1 (小明, bo) to bo"));

    let csv = club.admin("export --from 2001-01-01 --moves");
    assert!(csv.lines().nth(1).unwrap().ends_with(",h2e2 h9g7"), "{csv}");
    assert_eq!(club.admin("export --to 2001-01-01").lines().count(), 1);
    assert!(club.attempt("export --from 2001-01-02 --to 2001-01-01").error().contains("before"));
    assert!(club.attempt("delete 小明").error().contains("--yes"));
    club.admin("delete 小明 --yes");
    let records = club.admin("export --records");
    fs::write(club.sandbox.path("games.pgn"), &records).unwrap();
    assert_eq!(club.sandbox.run("check games.pgn", "").status, Some(0));
    for printed in [records, club.admin("export"), club.admin("log")] {
        assert!(printed.contains("(deleted 1)") && !printed.contains("小明"), "{printed}");
    }
}

#[test]
fn an_export_of_records_has_every_kind_of_game() {
    let club = Club::open();
    let players = [club.enter("ann"), club.enter("bo")];
    let games = [
        ("renju", ["h8", "h9"]),
        ("english-draughts", ["11-15", "23-19"]),
        ("international-draughts", ["32-28", "19-23"]),
        ("xiangqi", ["h2e2", "h9g7"]),
    ];
    for (game, moves) in games {
        let table = club.admin(&format!("seat {game} ann bo"));
        for player in &players {
            player.event("start");
        }
        play(&players, moves);
        club.admin(&format!("adjudicate {} --winner bo", table.trim()));
        for player in &players {
            player.event("end");
        }
    }
    let exported = club.admin("export --records");
    let records = game_records::Reader::from_text(&exported).map(Result::unwrap);
    let found: Vec<_> = records.map(|it| (it.spec(), it.main_line().count())).collect();
    assert_eq!(found, games.map(|(game, _)| (game.parse().unwrap(), 2)), "{exported}");
}

#[test]
fn line_mode_has_phrases_blocks_and_reports() {
    let club = Club::open();
    let (ann, bo) = (club.enter("ann"), club.enter("'Bo Li'"));
    bo.type_line("shout you smell");
    ann.event("lobby_chat");
    ann.type_line("report \"bo li\" very rude");
    ann.event("reported");
    let reports = club.admin("reports");
    assert!(reports.contains("ann reported Bo Li: very rude") && reports.contains("you smell"));
    ann.type_line("block bo li");
    ann.event("blocked");

    club.admin("chat phrases");
    assert_eq!(ann.event("chat_mode")["phrases"][1], "Good luck!");
    bo.type_line("shout you still smell");
    assert_eq!(bo.event("rejected")["code"], "phrases-only");
    for (typed, sent) in [("2", "Good luck!"), ("谢谢", "Thank you!"), ("hello", "Hello!")] {
        ann.type_line(&format!("say {typed}"));
        assert_eq!(bo.event("lobby_chat")["text"], sent);
    }
}

#[test]
fn a_roster_in_gbk_becomes_cards_that_sign_in() {
    let club = Club::open();
    // 姓名;班级, and then 王小明 and 李华.
    let saved = b"\xd0\xd5\xc3\xfb;\xb0\xe0\xbc\xb6\r\n\xcd\xf5\xd0\xa1\xc3\xf7;3\r\n\xc0\xee\xbb\xaa;4\r\n";
    fs::write(club.sandbox.path("class.csv"), saved).unwrap();
    fs::write(club.sandbox.path("twice.csv"), "Ann\nann\n").unwrap();
    assert!(club.attempt("roster import twice.csv").error().contains("twice.csv: lines 1 and 2"));
    let cards = club.admin("roster import class.csv");
    club.admin("entry roster");
    let card: Vec<_> = cards.split_whitespace().collect();
    assert_eq!([card[0], card[3]], ["王小明", "李华"]);
    let play = format!("play --server {} --json --name", club.address);
    assert_eq!(club.sandbox.run(&format!("{play} eve"), "").events()[0]["code"], "not-on-roster");
    assert_eq!(Bot::open(&club.address, "eve", &[]).unwrap().outcome(), "not-on-roster");
    let page = club.admin("roster add <b>bold --html");
    assert!(page.contains("&lt;b&gt;bold") && page.contains("<svg"), "{page}");

    let link = &card[2][card[2].find("/card/").unwrap()..];
    assert_eq!(club.request(link, &[], Some("")).status, 303);
    club.admin("roster cards 王小明");
    assert_eq!(club.request(link, &[], Some("")).status, 403);
}

#[test]
fn a_banned_program_takes_no_new_name() {
    let club = Club::open();
    let outcome = |name| Bot::open(&club.address, name, &[]).unwrap().outcome();
    assert_eq!(outcome("spam"), "connected");
    club.admin("ban spam");
    assert_eq!([outcome("spam"), outcome("eggs")], ["banned", "machine-banned"]);
    club.enter("ann");
}

#[test]
fn only_an_organiser_on_a_private_connection_can_use_the_desks_pages() {
    const PAGES: &str = "/desk /desk/players /desk/player?name=ann /desk/roster /desk/reports \
                         /desk/rules /desk/export /desk/log";
    const FORMS: [(&str, &str); 3] = [
        ("/desk/order", "order=mute&name=ann"),
        ("/desk/roster", "names=eve"),
        ("/desk/export", "from=&to=&format=csv"),
    ];
    /// A proxy that is not trusted makes a connection count as one that others can read.
    const OVERHEARD: &str = "X-Forwarded-For: 192.168.1.2";
    let club = Club::open();
    let _ann = club.enter("ann");
    let link = club.admin("organiser add Wang");
    let key = link.lines().next().unwrap().split_once('?').unwrap().1;
    assert_eq!(club.request("/desk/sign-in", &[OVERHEARD], Some(key)).status, 403);
    assert_eq!(club.request(&format!("/desk/sign-in?{key}"), &[], None).status, 200);
    let organiser = cookie(&club.request("/desk/sign-in", &[], Some(key)));
    assert_eq!(club.request("/desk/sign-in", &[], Some(key)).status, 403);

    let statuses = |headers: &[&str]| {
        let pages = PAGES.split_whitespace().map(|path| (path, None));
        let requests = pages.chain(FORMS.map(|(path, form)| (path, Some(form))));
        requests.map(|(path, form)| club.request(path, headers, form).status).collect::<Vec<_>>()
    };
    let (player, log) = (cookie(&club.request("/", &[], None)), club.admin("log"));
    let foreign = "Origin: http://elsewhere.example";
    for headers in [&[][..], &[&*player], &[&organiser, OVERHEARD], &[&organiser, foreign]] {
        assert_eq!(statuses(headers), [403; 11], "{headers:?}");
    }
    assert_eq!(club.admin("log"), log);

    assert_eq!(statuses(&[&organiser]), [200, 200, 200, 200, 200, 200, 200, 200, 303, 200, 200]);
    assert!(club.admin("log").contains("Muted ann"));
    club.admin("organiser remove Wang");
    assert_eq!(statuses(&[&organiser]), [403; 11]);
}

#[test]
fn only_an_organisers_request_can_have_a_body_of_four_mebibytes() {
    let club = Club::open();
    let link = club.admin("organiser add Wang");
    let key = link.lines().next().unwrap().split_once('?').unwrap().1;
    let organiser = cookie(&club.request("/desk/sign-in", &[], Some(key)));
    let start = "order=set-chat&rule=off&padding=";
    let form = start.to_owned() + &"x".repeat((4 << 20) - start.len());
    assert_eq!(club.request("/desk/order", &[&organiser], Some(&form)).status, 303);

    // A body that is too long is refused by its stated length, so it need not be sent.
    let status = |header: &str, length: usize| {
        let head = format!(
            "POST /desk/order HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\
             Content-Length: {length}\r\n\r\n"
        );
        exchange(&mut connect(&club.address), &head).unwrap().status
    };
    assert_eq!(status(&organiser, form.len() + 1), 413);
    assert_eq!(status("Cookie: qiyuan-desk=00", form.len()), 413);
}
