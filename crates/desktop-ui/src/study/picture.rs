//! A picture of the board, as it is on the screen.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use eframe::icon_data::IconDataExt;
use egui::{ColorImage, IconData, Pos2, Rect, Response};
use presenter::{
    msg,
    study::{Study, file_name},
    tr,
};
use referee::Game;
use tokio::sync::oneshot;

use crate::{
    shell::{AppCommand, FileQuestion, Shell, blocking},
    widgets::Notices,
};

/// Where a screenshot of the board goes.
#[derive(Clone, Copy, Debug)]
pub(super) enum ScreenshotUse {
    File,
    Clipboard,
}

impl ScreenshotUse {
    /// Takes a screenshot of the `board` in the frame that is being drawn.
    pub(super) fn take(self, board: &Response, shell: &mut Shell, study: &Study) {
        // The notices are cleared, since they would otherwise appear in the screenshot.
        shell.notices = Notices::default();
        let (context, language) = (board.ctx.clone(), shell.language);
        let (area, (sender, image)) = (board.rect * context.pixels_per_point(), oneshot::channel());
        context.request_screenshot(move |window| _ = sender.send(cropped(&window, area)));
        match self {
            Self::Clipboard => shell.spawn(async move {
                context.copy_image(image.await.ok()?);
                Some(AppCommand::Say(tr!(language, "copied")))
            }),
            Self::File => {
                let stem = file_name(&study.suggested_path().with_extension(""));
                let question = FileQuestion::SaveAs(format!("{stem}-{}.png", study.ply()));
                let (choice, game) =
                    (shell.choose_files(question, msg!("picture-save")), study.game().clone());
                shell.spawn(async move {
                    let (path, image) = (choice.await.pop()?, image.await.ok()?);
                    Some(AppCommand::Say(match blocking(move || save(path, &image, &game)).await {
                        Ok(path) => tr!(language, "saved", file = file_name(&path)),
                        Err(why) => tr!(language, "not-saved", why = language.error(&why)),
                    }))
                });
            }
        }
    }
}

/// The part of `window` that lies in `area`, which is in pixels.
fn cropped(window: &ColorImage, area: Rect) -> ColorImage {
    let size = Pos2::new(window.width() as f32, window.height() as f32);
    let [least, most] = [area.min, area.max].map(|corner| corner.clamp(Pos2::ZERO, size));
    window.region(&Rect::from_two_pos(least, most), None)
}

/// Writes a PNG file, or the game's diagram if the name asks for SVG. Returns the name that it has.
fn save(mut path: PathBuf, image: &ColorImage, game: &Game) -> io::Result<PathBuf> {
    let is = |path: &Path, kind| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
    let bytes = if is(&path, "svg") { game_records::svg(game).into_bytes() } else { png(image)? };
    let mut file = if is(&path, "svg") || is(&path, "png") {
        File::create(&path)?
    } else {
        // The dialog confirmed overwriting only for the name that was typed, so a name with an
        // added extension must be new.
        path.add_extension("png");
        File::create_new(&path)?
    };
    file.write_all(&bytes).map(|()| path)
}

fn png(image: &ColorImage) -> io::Result<Vec<u8>> {
    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_opaque().to_array()).collect();
    let [width, height] = image.resolution().map(|pixels| pixels as u32);
    IconData { rgba, width, height }.to_png_bytes().map_err(io::Error::other)
}
