//! Reviews, engines, variations, drawings and pictures.

use std::fs;

use client_core::Home;
use eframe::icon_data::from_png_bytes;
use egui::{
    Color32, ColorImage, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton,
    TouchPhase, ViewportCommand, ViewportId, vec2,
};
use egui_kittest::kittest::Queryable;
use presenter::{Remembered, Settings};

use crate::window::{Window, cell};

/// Red could have taken the chariot, and gives its own away.
const MISSED_CAPTURE: &str =
    "[Game \"Chinese Chess\"]\n[FEN \"4k4/9/9/9/1r7/9/9/9/1R7/3K5 w\"]\n\n1. b1b2 b5b2 *";

/// After h8 and i7, one move on each row of the first file.
fn library() -> String {
    let branches: Vec<_> = ('a'..='o').map(|row| format!("(;B[a{row}];W[b{row}])")).collect();
    format!("(;GM[4]SZ[15];B[hh];W[ii]{})", branches.concat())
}

fn saved(window: &mut Window) -> String {
    let file = window.path("saved.pgn");
    window.will_choose(&file);
    window.click("Save");
    window.expect("Saved as");
    fs::read_to_string(file).unwrap()
}

#[test]
fn a_review_counts_the_mistakes_and_has_them_tried_again() {
    for size in [[1280.0, 800.0], [720.0, 520.0]] {
        let mut window = Window::open().studying(MISSED_CAPTURE);
        window.click("Score every move");
        window.expect("Black, Accuracy: 100%");
        window.click("Red, Blunders: 1");
        window.expect("R8+4 was better.");
        window.expect("Who is ahead: Black");

        window.harness.set_size(size.into());
        window.press(Key::R);
        window.expect("Find a better move for Red.");
        assert!(!window.shows("R8+4"));
        window.click_cells("b1 b3");
        window.expect("R8+2 is not good enough.");
        window.click_cells("b1 b5");
        window.expect("Well done!");
        window.click("Back to the game");
        window.press(Key::M);
        window.expect("b2, Red chariot");
    }
}

#[test]
fn gomoku_is_analysed_in_win_rates() {
    let mut window = Window::open().studying("(;GM[4]SZ[15];B[hh])");
    window.click("Analyse");
    window.until("a win rate", |window| window.texts().iter().any(|text| text.ends_with('%')));
}

#[test]
fn a_click_on_a_move_of_an_engines_line_plays_the_line() {
    let mut window = Window::open().studying("4k4/R8/9/9/9/9/9/9/1R7/3K5 w");
    window.click("Engine: built in");
    window.choose("Lines to show", "1");
    window.click("Close");
    window.click("Analyse");
    window.expect("Red wins in 1");
    window.click("R8+8");
    window.expect("Red wins: checkmate");
}

#[test]
fn how_hard_the_engine_works_is_remembered() {
    let mut window = Window::open().studying("1. h2e2");
    window.click("Engine: built in");
    window.choose("Lines to show", "5");
    window.choose("Hash table", "64 MiB");
    let home = window.close();
    let effort = Settings::load(&Home::at(home.path())).unwrap().effort;
    assert_eq!((effort.lines, effort.hash_mebibytes), (5, 64));
}

#[test]
fn the_advice_on_engines_is_for_the_game_on_the_board() {
    for (record, protocols, example) in
        [("1. h2e2", "speaks UCI / UCCI.", "pikafish"), ("h8 h9", "speaks Gomocup.", "rapfi")]
    {
        let mut window = Window::open().studying(record);
        window.click("Engine: built in");
        window.expect(protocols);
        assert!(window.shows(example));
    }
}

#[test]
fn a_file_that_is_no_engine_is_not_taken_for_one() {
    let mut window = Window::open().studying("1. h2e2");
    window.click("Engine: built in");
    window.will_choose(&window.path("absent"));
    window.click("Choose a program…");
    window.expect("could not be started");
    assert!(window.shows("Engine: built in"));
}

#[test]
#[ignore = "needs fairy-stockfish"]
fn an_engine_that_is_picked_by_its_file_becomes_the_opponent() {
    let mut window = Window::open().studying("1. h2e2");
    window.click("Engine: built in");
    window.will_choose("fairy-stockfish".as_ref());
    window.click("Choose a program…");
    window.expect("It speaks UCI");
    window.click("Play against it");
    window.click("Start");
    window.expect("Your move");
    window.click_cells("h2 e2");
    window.expect("Engine is thinking");
    window.expect("Your move");
}

#[test]
fn every_branch_of_a_library_is_reached_by_the_arrow_keys() {
    let mut window = Window::open().studying(&library());
    window.expect("i7, White stone");
    for rank in (1..=15).rev() {
        window.press(Key::ArrowRight);
        window.expect(&format!("a{rank}, Black stone"));
        window.press(Key::PageUp);
        window.press(Key::ArrowDown);
    }
    window.click("b14");
    window.expect("a14, Black stone");
    window.click("One line");
    // The board has a cell of that name too.
    let count = |window: &Window| window.texts().iter().filter(|text| *text == "b13").count();
    assert_eq!(count(&window), 1);
    window.press(Key::V);
    assert_eq!(count(&window), 2);
}

#[test]
fn the_wheel_over_the_board_steps_through_the_moves() {
    let mut window = Window::open().studying("1. h2e2 h9g7 2. h0g2");
    window.expect("h2, Red cannon");
    cell(&window.harness, "e4").hover();
    for (notches, piece) in [(-2.0, "g7, Black horse"), (1.0, "h9, Black horse")] {
        window.harness.event(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(0.0, notches),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        });
        window.expect(piece);
        assert!(window.shows("e2, Red cannon") && window.shows("h0, Red horse"));
    }
}

#[test]
fn drawings_a_title_and_a_result_are_saved_with_the_record() {
    let mut window = Window::open().studying("1. h2e2");
    window.expect("h2, Red cannon");
    for (ends, modifiers) in [(["b0", "c2"], Modifiers::SHIFT), (["e4", "e4"], Modifiers::NONE)] {
        for (name, pressed) in ends.into_iter().zip([true, false]) {
            let (pos, button) =
                (cell(&window.harness, name).rect().center(), PointerButton::Secondary);
            window.harness.event(Event::PointerMoved(pos));
            window.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
            window.harness.step();
        }
    }
    window.click("Details");
    window.fill("Title", "The central cannon");
    window.choose("Result", "Black won");
    let text = saved(&mut window);
    for part in ["[%cal Rb0c2]", "[%csl Ge4]", "[Title \"The central cannon\"]", "[Result \"0-1\"]"]
    {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

/// Saves a picture of a window that is all one colour, and waits for the `notice`.
fn save_picture(window: &mut Window, name: &str, notice: &str) {
    let request = |window: &Window| {
        let mut commands =
            window.harness.output().viewport_output[&ViewportId::ROOT].commands.iter();
        commands.find_map(|command| match command {
            ViewportCommand::Screenshot(request) => Some(request.clone()),
            _ => None,
        })
    };
    window.will_choose(&window.path(name));
    window.click("More");
    window.harness.get_by_label("Save a picture of the board…").click_accesskit();
    window.until("a screenshot", |window| request(window).is_some());
    request(window).unwrap().complete(ColorImage::filled([1280, 800], Color32::BROWN).into());
    window.expect(notice);
}

#[test]
fn a_picture_has_only_the_board_and_replaces_no_file_unasked() {
    let mut window = Window::open().studying("1. h2e2");
    save_picture(&mut window, "board", "Saved as board.png");
    let picture = from_png_bytes(&fs::read(window.path("board.png")).unwrap()).unwrap();
    assert!((600..picture.height).contains(&picture.width) && picture.height < 800, "{picture:?}");
    save_picture(&mut window, "board", "Not saved.");
    save_picture(&mut window, "board.svg", "Saved as board.svg");
    assert!(fs::read_to_string(window.path("board.svg")).unwrap().contains("<svg"));
}
