//! Sound effects, and a player for the user's own music.

mod effects;
mod speaker;
mod track;
mod worker;

use std::{
    collections::HashSet,
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use self::worker::{PlaybackId, Report, Request, Worker};
pub use self::{
    effects::Effect,
    speaker::{Speaker, SpeakerError},
    track::MUSIC_EXTENSIONS,
};

/// Opens the audio device. It is called when there is something to play.
pub type OpenSpeaker = Box<dyn FnMut() -> Result<Speaker, SpeakerError> + Send>;

/// Why something was not heard.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SoundFailure {
    /// The system has no audio device.
    NoDevice,
    /// This file is missing, or holds no music that can be decoded.
    BadFile(PathBuf),
    /// A WMA file needs ffmpeg, which is not installed.
    NoFfmpeg,
}

/// What the music player is doing, and with which track of the playlist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Playback {
    Stopped,
    Playing(usize),
    Paused(usize),
}

impl Playback {
    /// The track's place in the playlist.
    pub fn track(self) -> Option<usize> {
        match self {
            Self::Stopped => None,
            Self::Playing(track) | Self::Paused(track) => Some(track),
        }
    }
}

/// All that the app plays. None of its methods waits.
#[derive(Debug)]
pub struct Sound {
    requests: Sender<Request>,
    reports: Receiver<Report>,
    playlist: Vec<PathBuf>,
    playback: Playback,
    playback_id: PlaybackId,
    /// How many tracks in a row could not be played.
    failures: usize,
    reported: HashSet<SoundFailure>,
}

impl Sound {
    /// `wake` is called, from another thread, when [`poll`](Self::poll) has something to do.
    pub fn new(open: OpenSpeaker, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let ((requests, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let report = move |report| {
            outbox.send(report).ok();
            wake();
        };
        thread::spawn(move || Worker::new(open, report).run(&inbox));
        Self {
            requests,
            reports,
            playlist: Vec::new(),
            playback: Playback::Stopped,
            playback_id: PlaybackId::default(),
            failures: 0,
            reported: HashSet::new(),
        }
    }

    /// Plays an effect, at a volume from 0 to 1.
    pub fn effect(&self, effect: Effect, volume: f32) {
        if volume > 0.0 {
            self.send(Request::Effect(effect, gain(volume)));
        }
    }

    /// Sets the music's volume, from 0 to 1.
    pub fn set_music_volume(&self, volume: f32) {
        self.send(Request::MusicVolume(gain(volume)));
    }

    /// The tracks, which are played in turn and then again.
    pub fn playlist(&self) -> &[PathBuf] {
        &self.playlist
    }

    /// What the music player is doing.
    pub fn playback(&self) -> Playback {
        self.playback
    }

    /// Adds a track to the end of the playlist, unless it is there already.
    pub fn add(&mut self, path: PathBuf) {
        if !self.playlist.contains(&path) {
            self.playlist.push(path);
        }
    }

    /// Takes a track off the playlist. If it is being played, the music stops.
    pub fn remove(&mut self, track: usize) {
        if self.playback.track() == Some(track) {
            self.stop();
        } else if let Playback::Playing(current) | Playback::Paused(current) = &mut self.playback {
            *current -= usize::from(*current > track);
        }
        if track < self.playlist.len() {
            self.playlist.remove(track);
        }
    }

    /// Plays a track from its start. After the last one comes the first.
    pub fn play(&mut self, track: usize) {
        self.failures = 0;
        self.start(track);
    }

    /// Pauses the music, or lets it play.
    pub fn toggle(&mut self) {
        let (playback, request) = match self.playback {
            Playback::Stopped => return self.play(0),
            Playback::Playing(track) => (Playback::Paused(track), Request::Pause),
            Playback::Paused(track) => (Playback::Playing(track), Request::Resume),
        };
        self.playback = playback;
        self.send(request);
    }

    /// Goes on to the next track.
    pub fn skip(&mut self) {
        self.play(self.following());
    }

    /// Moves on from tracks that have ended or failed, and returns each failure the first time that
    /// it occurs.
    pub fn poll(&mut self) -> Option<SoundFailure> {
        while let Ok(report) = self.reports.try_recv() {
            match report {
                Report::Finished(id) if id == self.playback_id => self.skip(),
                Report::Finished(_) => {}
                Report::Failed(id, failure) => {
                    if id == Some(self.playback_id) {
                        self.failures += 1;
                        if failure == SoundFailure::NoDevice || self.failures >= self.playlist.len()
                        {
                            self.stop();
                        } else {
                            self.start(self.following());
                        }
                    }
                    if self.reported.insert(failure.clone()) {
                        return Some(failure);
                    }
                }
            }
        }
        None
    }

    fn following(&self) -> usize {
        self.playback.track().map_or(0, |track| track + 1)
    }

    fn start(&mut self, track: usize) {
        let Some(track) = track.checked_rem(self.playlist.len()) else { return };
        self.playback_id.0 += 1;
        self.playback = Playback::Playing(track);
        self.send(Request::Track(self.playlist[track].clone(), self.playback_id));
    }

    fn stop(&mut self) {
        self.playback_id.0 += 1;
        self.playback = Playback::Stopped;
        self.send(Request::Stop);
    }

    fn send(&self, request: Request) {
        self.requests.send(request).ok();
    }
}

/// The ear hears loudness as roughly the square root of amplitude.
fn gain(volume: f32) -> f32 {
    volume.clamp(0.0, 1.0).powi(2)
}
