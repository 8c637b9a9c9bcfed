//! What comes out of the speaker.

use std::{
    fs,
    path::PathBuf,
    process::Command,
    sync::mpsc::{self, Receiver},
    time::Instant,
};

use desktop_ui::sound::{Effect, OpenSpeaker, Playback, Sound, SoundFailure, Speaker};
use rodio::mixer::MixerSource;
use tempfile::tempdir;

use crate::window::{PATIENCE, Window};

/// A speaker whose samples the test gets, once it is opened.
fn tapped() -> (OpenSpeaker, Receiver<MixerSource>) {
    let (sender, taps) = mpsc::channel();
    let open = move || {
        let (speaker, samples) = Speaker::unplugged();
        sender.send(samples).ok();
        Ok(speaker)
    };
    (Box::new(open), taps)
}

/// Takes samples, as a device would, until one is loud.
fn hear(samples: &mut MixerSource) -> f32 {
    let deadline = Instant::now() + PATIENCE;
    loop {
        assert!(Instant::now() < deadline, "nothing was heard");
        match samples.next() {
            Some(sample) if sample.abs() > 0.02 => return sample,
            _ => std::thread::yield_now(),
        }
    }
}

/// Takes samples until a whole second is silent.
fn fall_silent(samples: &mut MixerSource) {
    let deadline = Instant::now() + PATIENCE;
    while samples.by_ref().take(88_200).any(|sample| sample != 0.0) {
        assert!(Instant::now() < deadline, "the sound goes on");
    }
}

/// A tenth of a second at one level.
fn wav(path: PathBuf, level: i16) -> PathBuf {
    let data = level.to_le_bytes().repeat(4410);
    let length = |extra: usize| (data.len() + extra) as u32;
    let format = [16, 0x0001_0001, 44_100, 88_200, 0x0010_0002].map(u32::to_le_bytes).concat();
    let parts: [&[u8]; 7] = [
        b"RIFF",
        &length(36).to_le_bytes(),
        b"WAVEfmt ",
        &format,
        b"data",
        &length(0).to_le_bytes(),
        &data,
    ];
    fs::write(&path, parts.concat()).unwrap();
    path
}

#[test]
fn every_effect_is_its_own_audible_and_free_of_clipping() {
    let effects = Effect::ALL.map(|effect| effect.synthesise().collect::<Vec<_>>());
    for (index, samples) in effects.iter().enumerate() {
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.15..1.0).contains(&peak), "{:?} peaks at {peak}", Effect::ALL[index]);
        assert!(samples.last().unwrap().abs() < 0.001);
        assert!(!effects[..index].contains(samples));
    }
}

#[test]
fn a_move_is_heard() {
    let (speaker, taps) = tapped();
    let mut window = Window::open_with(|machine| machine.speaker = speaker).playing();
    assert!(taps.try_recv().is_err(), "the device is opened only for a sound");
    window.click_cells("h2 e2");
    window.harness.run_steps(5);
    hear(&mut taps.recv_timeout(PATIENCE).unwrap());
}

#[test]
fn with_no_device_play_goes_on_and_that_is_said_once() {
    let speaker = Box::new(|| Err("unplugged".into()));
    let mut window = Window::open_with(|machine| machine.speaker = speaker).playing();
    window.click_cells("h2 e2");
    window.expect("no audio device");
    window.until("the notice to go", |window| !window.shows("no audio device"));
    window.click_cells("h7 e7");
    window.expect("Red to move");
    window.harness.run_steps(10);
    assert!(!window.shows("no audio device"));
}

#[test]
fn the_playlist_goes_round_and_passes_over_a_bad_file_with_one_complaint() {
    let (folder, (speaker, taps), (alarm, wakes)) = (tempdir().unwrap(), tapped(), mpsc::channel());
    let bad = folder.path().join("bad.mp3");
    fs::write(&bad, "no music").unwrap();
    let mut sound = Sound::new(speaker, move || _ = alarm.send(()));
    for track in [
        wav(folder.path().join("up.wav"), 9000),
        bad.clone(),
        wav(folder.path().join("down.wav"), -9000),
    ] {
        sound.add(track);
    }
    sound.toggle();
    let mut samples = taps.recv_timeout(PATIENCE).unwrap();
    let mut failures = Vec::new();
    for (next, is_up) in [(2, true), (0, false), (2, true)] {
        assert_eq!(hear(&mut samples) > 0.0, is_up);
        samples.by_ref().take(20_000).for_each(drop);
        while sound.playback() != Playback::Playing(next) {
            wakes.recv_timeout(PATIENCE).unwrap();
            failures.extend(sound.poll());
        }
    }
    assert_eq!(failures, [SoundFailure::BadFile(bad)]);
}

#[test]
fn music_is_added_played_paused_and_remembered() {
    let (speaker, taps) = tapped();
    let mut window = Window::open_with(|machine| machine.speaker = speaker);
    window.will_choose(&wav(window.path("tune.wav"), 20_000));
    window.click("Music");
    window.click("Add files…");
    window.click("Play");
    let mut samples = taps.recv_timeout(PATIENCE).unwrap();
    hear(&mut samples);
    window.click("Pause");
    window.expect("Play");
    fall_silent(&mut samples);
    window.click("Play");
    hear(&mut samples);

    let mut window = window.reopen();
    window.click("Music");
    window.expect("tune.wav");
}

#[test]
#[ignore = "needs ffmpeg"]
fn every_kind_of_music_file_is_heard() {
    let folder = tempdir().unwrap();
    for extension in ["mp3", "wav", "flac", "ogg", "wma"] {
        let path = folder.path().join(format!("tone.{extension}"));
        let made = Command::new("ffmpeg")
            .args(["-v", "error", "-f", "lavfi", "-i", "sine=d=1"])
            .arg(&path)
            .status();
        assert!(made.unwrap().success());
        let (speaker, taps) = tapped();
        let mut sound = Sound::new(speaker, || ());
        sound.add(path);
        sound.toggle();
        hear(&mut taps.recv_timeout(PATIENCE).unwrap());
    }
}
