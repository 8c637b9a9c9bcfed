use std::{fs, path::Path, thread};

use game_library::{Library, LibraryError, PreparedGame};
use game_records::{NodeId, WriteError};
use rusqlite::Connection;

use crate::{add, explore, game, record};

fn alter(path: &Path, statements: &str) {
    Connection::open(path).unwrap().execute_batch(statements).unwrap();
}

#[test]
fn an_index_with_another_versions_keys_is_made_again_from_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.db");
    let games = [record("xiangqi", "h2e2", &[]), record("renju", "h8 i9", &[])];
    add(&mut Library::open(&path).unwrap(), &games);
    alter(
        &path,
        "UPDATE variants SET probe = 1 WHERE id = 1; UPDATE blocks SET entries = zeroblob(14)",
    );

    let mut library = Library::open(&path).unwrap();
    assert_eq!(explore(&library, &game("xiangqi", "")), (1, "h2e2=1".into()));
    assert_eq!(explore(&library, &game("renju", "h8")), (1, "i9=1".into()));
    assert_eq!(add(&mut library, &games), 0);
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [newer, foreign, text] = ["newer", "foreign", "text"].map(|name| folder.path().join(name));
    Library::open(&newer).unwrap();
    alter(&newer, "PRAGMA user_version = 2");
    alter(&foreign, "CREATE TABLE notes (text)");
    fs::write(&text, "This is no database at all.").unwrap();
    for path in [&newer, &foreign, &text] {
        let before = fs::read(path).unwrap();
        match Library::open(path).unwrap_err() {
            LibraryError::Newer(named) => assert_eq!((&named, path), (&newer, &newer)),
            LibraryError::Damaged(named) => assert!(named == *path && named != newer),
            other => panic!("{other}"),
        }
        assert_eq!(fs::read(path).unwrap(), before);
    }
}

#[test]
fn programs_that_add_the_same_games_at_once_count_them_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.db");
    let games = ["h2e2", "c3c4", "g0e2"].map(|mv| record("xiangqi", mv, &[]));
    let added: usize = thread::scope(|scope| {
        let adders =
            [(); 4].map(|()| scope.spawn(|| add(&mut Library::open(&path).unwrap(), &games)));
        adders.into_iter().map(|adder| adder.join().unwrap()).sum()
    });
    assert_eq!((added, explore(&Library::open(&path).unwrap(), &game("xiangqi", "")).0), (3, 3));
}

#[test]
fn a_game_that_could_not_be_read_back_is_not_stored() {
    let mut record = record("xiangqi", "h2e2", &[]);
    record.notes_mut(NodeId::ROOT).unwrap().comment = "x".repeat(1 << 20);
    assert!(matches!(PreparedGame::new(&record), Err(WriteError::TooLarge)));
}
