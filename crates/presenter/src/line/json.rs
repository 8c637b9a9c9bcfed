//! Line mode for a program: one event a line. Their text is always English.

use std::{net::SocketAddr, path::Path, time::Instant};

use client_core::{OfferEnd, Online, TableView, Update, View};
use referee::{Forbidden, Outcome, Reading, Reason, Seat};
use serde_json::{Value, json};
use wire_protocol::{
    Answer, Audience, ChatScope, ChatText, Contestant, Known, List, Listing, Name, OwnGame,
    PastGame, Phrase, PlayerKind, PlayerRow, Rows, Stakes, TableSummary, Terms, Unknown,
};

use super::{Problem, legal_moves, tournaments};
use crate::Language::English;

/// `first` with the fields of `second` after its own.
pub(super) fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut first, second) {
        fields.extend(more);
    }
    first
}

fn event(name: &str, fields: Value) -> Value {
    merged(json!({ "event": name }), fields)
}

/// The event for an update, which `view` already shows, if it has one.
pub fn update(update: &Update, view: &View) -> Option<Value> {
    Some(match update {
        Update::Connected => {
            let Online { name, greeting, fingerprint, .. } = view.online.as_ref()?;
            let who = json!({ "name": name, "lobby": greeting.name, "fingerprint": fingerprint, "blocked": view.chat_rules.blocked });
            let entries: Vec<_> = view.entries.iter().map(tournaments::entry).collect();
            event("connected", merged(merged(who, own_games(view)), json!({ "entries": entries })))
        }
        Update::Reconnecting => event("reconnecting", Value::Null),
        Update::Stopped(why) => stopped(why.code(), &why.to_string()),
        Update::EngineFailed(_, why) => stopped(why.code(), &why.to_string()),
        Update::Rejected(why) => rejected(why),
        Update::Waiting => {
            let waiting = view.waiting.as_ref()?;
            event("waiting", merged(summary(&waiting.table), json!({ "code": waiting.code })))
        }
        Update::TableClosed(why) => event("closed", json!({ "reason": why.to_string() })),
        Update::Left | Update::HostLeft => event("left", Value::Null),
        Update::StartedElsewhere(table) => {
            event("game_started", own_game(view.game(*table)?, view))
        }
        Update::YourMove(table) => event("your_move", own_game(view.game(*table)?, view)),
        Update::EndedElsewhere(game, outcome) => {
            let result = outcome.as_ref().map_or(Value::Null, result);
            event("game_ended", merged(known(&game.table, summary), result))
        }
        Update::Chat(chat) => event(
            if chat.scope == ChatScope::Lobby { "lobby_chat" } else { "chat" },
            json!({ "from": chat.from, "text": chat.text, "seat": chat.seat }),
        ),
        Update::ChatElsewhere(table, chat) => event(
            "game_chat",
            json!({ "table": table.to_string(), "from": chat.from, "text": chat.text, "seat": chat.seat }),
        ),
        Update::ChatMode(mode) => {
            let phrases: Vec<_> = Phrase::ALL.iter().copied().map(ChatText::from).collect();
            event("chat_mode", json!({ "mode": mode, "phrases": phrases }))
        }
        Update::Blocked(name) => event("blocked", json!({ "name": name })),
        Update::Unblocked(name) => event("unblocked", json!({ "name": name })),
        Update::Reported(name) => event("reported", json!({ "name": name })),
        Update::Challenged(table) => event("challenge", summary(table)),
        Update::UnknownChallenge(table) => event("challenge_declined", unknown(table)),
        Update::ChallengeWithdrawn(id) => {
            event("challenge_withdrawn", json!({ "table": id.to_string() }))
        }
        Update::Entry(entry) => event("entry", tournaments::entry(entry)),
        Update::Listing(listing) => list(listing),
        Update::Answer(found) => answer(found)?,
        Update::PasswordSet => event("password_set", Value::Null),
        Update::Direct(result) => {
            let reason = result.err().map(|why| why.to_string());
            event("direct", json!({ "connected": result.is_ok(), "reason": reason }))
        }
        Update::Hint(text) => event("hint", json!({ "move": text })),
        Update::NotSaved(error) => event("not_saved", json!({ "reason": error.to_string() })),
        _ => at_table(update, view.table.as_ref()?)?,
    })
}

/// Says that a line came to nothing.
pub fn rejected(why: &impl Problem) -> Value {
    event("rejected", json!({ "reason": why.reason(English), "code": why.code() }))
}

/// Says that the session is over, or could not begin.
pub fn stopped(code: &str, reason: &str) -> Value {
    event("stopped", json!({ "reason": reason, "code": code }))
}

/// Says where guests can reach the table that this client hosts.
pub fn hosting(addresses: &[SocketAddr], links: &[String]) -> Value {
    event(
        "hosting",
        json!({ "address": addresses.first(), "addresses": addresses, "links": links }),
    )
}

/// Says that a record has been written.
pub fn saved(file: &Path) -> Value {
    event("saved", json!({ "file": file.to_string_lossy() }))
}

/// The answer to `board` and `moves`.
pub fn board(view: &TableView) -> Value {
    let position = json!({ "position": view.table.game().position() });
    table_event("board", view, merged(position, game_so_far(view)))
}

/// The answer to `my-games`.
pub fn my_games(view: &View) -> Value {
    event("my_games", own_games(view))
}

/// The answer to `help`.
pub fn help() -> Value {
    event("help", json!({ "commands": super::help(English).collect::<Vec<_>>() }))
}

/// A result's `winner` and `reason`, and its `places` if it has any.
pub fn result(outcome: &Outcome) -> Value {
    let result = json!({ "winner": outcome.winner, "reason": outcome.reason });
    let places = (!outcome.places.is_empty()).then(|| json!({ "places": outcome.places }));
    merged(result, places.unwrap_or_default())
}

fn table_event(name: &str, view: &TableView, fields: Value) -> Value {
    let table = view.id.map_or("local".into(), |id| id.to_string());
    event(name, merged(json!({ "table": table }), fields))
}

fn at_table(update: &Update, view: &TableView) -> Option<Value> {
    let (name, fields) = match update {
        Update::Started => {
            let seats = json!({
                "seat": view.own_seat(),
                "players": view.table.seats().map(|seat| view.name(seat)).collect::<Vec<_>>(),
                "bots": view.table.seats().map(|seat| view.is_bot(seat)).collect::<Vec<_>>(),
            });
            let start =
                merged(terms(&view.terms), json!({ "position": view.table.game().start() }));
            ("start", merged(merged(seats, start), game_so_far(view)))
        }
        Update::Moved { ply, seat, text } => {
            ("move", merged(json!({ "ply": ply, "move": text, "seat": seat }), turn(view)))
        }
        Update::Retired(seat, reason) => ("retired", json!({ "seat": seat, "reason": reason })),
        Update::Synced(_) => ("sync", game_so_far(view)),
        Update::Offered(seat, kind) => ("offer", json!({ "kind": kind, "seat": seat })),
        Update::OfferEnded(kind, how) => {
            let how = match how {
                OfferEnd::Accepted => "accepted",
                OfferEnd::Declined(_) => "declined",
                OfferEnd::Withdrawn => "withdrawn",
                OfferEnd::Lapsed => "lapsed",
            };
            ("offer_ended", json!({ "kind": kind, "how": how }))
        }
        Update::Ended => {
            let outcome = view.table.outcome()?;
            let text = result_text(outcome, |seat| view.name(seat));
            ("end", merged(result(outcome), json!({ "text": text })))
        }
        Update::Standing(seat, standing) => {
            ("presence", json!({ "seat": seat, "standing": standing }))
        }
        Update::Spectators => ("spectators", json!(view.spectators)),
        Update::Rated(ratings) => ("rated", json!({ "ratings": ratings })),
        _ => return None,
    };
    Some(table_event(name, view, fields))
}

fn result_text(outcome: &Outcome, name: impl Fn(Seat) -> String) -> String {
    let reason = outcome.reason.name().replace('-', " ");
    match outcome.winner {
        Some(winner) => format!("{} wins ({reason})", name(winner)),
        None if outcome.reason == Reason::Aborted => reason,
        None => format!("drawn ({reason})"),
    }
}

fn game_so_far(view: &TableView) -> Value {
    merged(json!({ "moves": view.table.moves().collect::<Vec<_>>() }), turn(view))
}

/// All that a program needs to choose its move, with no rules of its own.
fn turn(view: &TableView) -> Value {
    let (table, now) = (&view.table, Instant::now());
    let clock = |Reading { time, periods, whole_game }| {
        let millis = |time: std::time::Duration| time.as_millis() as u64;
        let both = whole_game.map_or(Value::Null, |time| json!({ "game_ms": millis(time) }));
        merged(json!({ "ms": millis(time), "periods": periods }), both)
    };
    let clocks: Option<Vec<_>> =
        table.seats().map(|seat| table.clock(seat, now).map(clock)).collect();
    json!({
        "to_move": table.game().to_move(),
        "over": table.outcome().is_some(),
        "paused": table.is_paused(),
        "clocks": clocks,
        "instruction": table.game().instruction().map(|it| English.instruction(it)),
        "now": table.game().position(),
        "legal_moves": legal_moves(view),
    })
}

pub(super) fn terms(Terms { setup, stakes, audience, forbidden }: &Terms) -> Value {
    let Forbidden { abort, takeback, rematch, draws_before } = forbidden;
    json!({
        "game": setup.game,
        "position": setup.position,
        "clock": setup.clock,
        "rated": *stakes == Stakes::Rated,
        "spectators": *audience == Audience::Anyone,
        "no_abort": abort,
        "no_takeback": takeback,
        "no_rematch": rematch,
        "no_draw_before": draws_before,
    })
}

fn player(name: &Name, kind: PlayerKind) -> Value {
    json!({ "name": name, "bot": kind == PlayerKind::Bot })
}

fn summary(table: &TableSummary) -> Value {
    let each =
        |field: fn(&Contestant) -> Value| table.players.iter().map(field).collect::<Vec<_>>();
    let who = json!({
        "table": table.id.to_string(),
        "players": each(|player| json!(player.name)),
        "bots": each(|player| json!(player.kind == PlayerKind::Bot)),
        "ratings": each(|player| json!(player.rating)),
    });
    merged(who, terms(&table.terms))
}

fn unknown(Unknown { game, clock, table, players }: &Unknown) -> Value {
    let table = table.map(|id| id.to_string());
    json!({ "table": table, "players": players, "game": game, "clock": clock, "unknown": true })
}

fn known<T>(table: &Known<T>, fields: fn(&T) -> Value) -> Value {
    match table {
        Known::Yes(table) => fields(table),
        Known::No(label) => unknown(label),
    }
}

fn own_game(game: &OwnGame, view: &View) -> Value {
    let ms = view.time_left(game, Instant::now()).map(|time| time.as_millis() as u64);
    let turn = json!({ "seat": game.seat, "to_move": game.to_move, "ms": ms });
    merged(known(&game.table, summary), turn)
}

fn own_games(view: &View) -> Value {
    json!({ "games": view.games.iter().map(|game| own_game(game, view)).collect::<Vec<_>>() })
}

fn past_game(game: &PastGame) -> Value {
    merged(summary(&game.table), merged(json!({ "started": game.started }), result(&game.outcome)))
}

fn list(Listing { page, total, rows }: &Listing) -> Value {
    let name = match page.list {
        List::Players => "players",
        List::OpenTables => "tables",
        List::Games => "games",
        List::Tournaments => "tournaments",
        List::Standings(_) => "standings",
    };
    let heading = match rows {
        Rows::Standings(Some(tournament), _) => tournaments::tournament(tournament),
        _ => Value::Null,
    };
    let rows: Vec<_> = match rows {
        Rows::Tournaments(all) => all.iter().map(tournaments::tournament).collect(),
        Rows::Standings(_, lines) => lines.iter().map(tournaments::standing).collect(),
        Rows::Players(players) => {
            let row = |row: &PlayerRow| {
                merged(player(&row.name, row.kind), json!({ "activity": row.activity }))
            };
            players.iter().map(row).collect()
        }
        Rows::Tables(tables) => tables.iter().map(|table| known(table, summary)).collect(),
    };
    let page = json!({ "page": u32::from(page.number) + 1, "total": total, name: rows });
    event(name, merged(page, heading))
}

fn answer(answer: &Answer) -> Option<Value> {
    Some(match answer {
        Answer::History(name, games, damaged) => {
            let damaged: Vec<_> = damaged.iter().map(ToString::to_string).collect();
            let games: Vec<_> = games.iter().map(|game| known(game, past_game)).collect();
            event("history", json!({ "player": name, "games": games, "damaged": damaged }))
        }
        Answer::Leaderboard(game, leaders) => {
            let rows = leaders.iter().map(|row| {
                merged(
                    player(&row.name, row.kind),
                    json!({ "rating": row.rating, "games": row.games }),
                )
            });
            event("leaderboard", json!({ "game": game, "players": rows.collect::<Vec<_>>() }))
        }
        // What becomes of a downloaded game is up to whoever carries the lines.
        Answer::Game(_) => return None,
    })
}
