use std::{
    fs,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use game_library::{ImportEvent, Imported, Library};
use game_records::{Reader, Record, SaveOptions, save};

use crate::{explore, game, random_game};

fn import(library: &mut Library, paths: &[PathBuf]) -> (Imported, Vec<String>) {
    let mut faults = Vec::new();
    let listen = |event| {
        if let ImportEvent::Fault(why) = event {
            faults.push(why.to_string());
        }
        ControlFlow::Continue(())
    };
    (library.import(paths, |path| Reader::open(path), listen).unwrap(), faults)
}

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn a_folder_gives_its_records_and_a_bad_game_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.PGN", "1. h2e2 h9g7 1-0\n\n1. h2h9 h9h8 *\n\n1. c3c4 0-1\n");
    write(folder.path(), "deep/er/b.sgf", "(;GM[4];B[hh];W[ig])");
    write(folder.path(), "deep/copy.txt", "1. 炮二平五 马８进７ 1-0");
    write(folder.path(), "README.txt", "These are the games of our club.");
    write(folder.path(), "photo.jpg", "1. g3g4 *");
    write(folder.path(), ".git/c.pgn", "1. g3g4 *");
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("deep/loop")).unwrap();

    let mut library = Library::temporary().unwrap();
    let (totals, faults) = import(&mut library, &[folder.path().into()]);
    assert_eq!(totals, Imported { read: 4, added: 3, faults: 1 }, "{faults:?}");
    assert!(faults[0].contains("a.PGN: game 2"), "{faults:?}");
    assert_eq!(explore(&library, &game("xiangqi", "")), (2, "c3c4=1 h2e2=1".into()));

    let named = ["a.PGN", "README.txt", "missing.pgn"].map(|name| folder.path().join(name));
    assert_eq!(import(&mut library, &named).0, Imported { read: 2, added: 0, faults: 3 });
}

#[test]
fn a_run_that_is_stopped_is_finished_by_the_next() {
    const GAMES: usize = 400;
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(4));
    let files = [folder.path().join("games.pgn")];
    let records: Vec<_> =
        (0..GAMES).map(|_| Record::from(&random_game("xiangqi", 12, &mut random))).collect();
    save(&files[0], &records, SaveOptions::default()).unwrap();

    let open = || Library::open(folder.path().join("library.db")).unwrap();
    let first =
        open().import(&files, |path| Reader::open(path), |_| ControlFlow::Break(())).unwrap();
    assert!((1..GAMES).contains(&first.added), "{first:?}");
    assert_eq!(import(&mut open(), &files).0.added, GAMES - first.added);
    assert_eq!(explore(&open(), &game("xiangqi", "")).0 as usize, GAMES);
}

#[test]
fn a_game_that_is_too_large_to_store_is_named_by_its_file_and_number() {
    let folder = tempfile::tempdir().unwrap();
    // The two comments are written as one, which is over the limit.
    let half = format!("{{{}}}", "x".repeat(600_000));
    write(folder.path(), "a.pgn", &format!("1. c3c4 0-1\n\n[Red \"a\"] h2e2 {half} {half} *"));
    let (totals, faults) = import(&mut Library::temporary().unwrap(), &[folder.path().into()]);
    assert_eq!((totals.added, totals.faults), (1, 1));
    assert!(faults[0].contains("a.pgn: game 2"), "{faults:?}");
}
