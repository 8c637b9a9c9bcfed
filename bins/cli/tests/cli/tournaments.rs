//! `tournament pair` and `tournament standings`, as an organiser runs them.

use serde_json::json;

use crate::process::Sandbox;

/// Three players after one round, of which the third had the bye.
fn report(settings: &str) -> String {
    let line = |number, name, points, round| {
        format!("001 {number:4}      {name:66}{points:>4}       {round}\r\n")
    };
    let players = [
        line(1, "甲", "0.0", "   2 w 0"),
        line(2, "乙", "2.0", "   1 b 1"),
        line(3, "丙", "2.0", "0000 - U"),
    ];
    format!("{}{settings}", players.concat())
}

#[test]
fn the_next_round_is_printed_with_its_bye() {
    let sandbox =
        Sandbox::with(&[("a.trf", &report("XXR 3\nBBW  2.0\nBBD  1.0\n")), ("b.trf", &report(""))]);
    assert_eq!(sandbox.run("tournament pair a.trf", "").stdout, "2\n2 3\n1 0\n");
    let refused = sandbox.run("tournament pair b.trf", "");
    assert!(refused.status == Some(1) && refused.stderr.contains("XXR 7"), "{}", refused.stderr);
}

#[test]
fn standings_have_their_tie_breaks() {
    let sandbox = Sandbox::with(&[("a.trf", &report(""))]);
    let lines = sandbox.run("tournament standings a.trf --json", "").events();
    let fields = ["number", "name", "points", "buchholz", "buchholz_cut1", "sonneborn_berger"];
    assert_eq!(json!(fields.map(|field| &lines[0][field])), json!([3, "丙", 2.0, 1.0, 0.0, 2.0]));

    let table = sandbox.run("tournament standings a.trf --preset chinese", "").stdout;
    assert!(table.lines().nth(1).unwrap().starts_with("  1      2    乙"), "{table}");
    assert!(table.starts_with("  Place  No.  Name  Points  Opponents"), "{table}");
    let values: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().skip(3).collect();
    assert_eq!(values, ["2.0", "0.0", "1", "1", "1"], "games are counted without a decimal");
}
