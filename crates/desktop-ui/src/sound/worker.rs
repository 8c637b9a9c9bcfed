//! The thread that opens the device and the files, so that the window need not wait for them.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::Duration,
};

use rodio::{Player, Source, buffer::SamplesBuffer, mixer::Mixer, source::EmptyCallback};

use super::{Effect, OpenSpeaker, SoundFailure, Speaker, track};

/// After this much silence the device is let go, so that it can sleep.
const IDLE: Duration = Duration::from_mins(1);

/// Identifies one playback of a track, so that a late report about an earlier one can be ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PlaybackId(pub(super) u64);

#[derive(Debug)]
pub(super) enum Request {
    Effect(Effect, f32),
    Track(PathBuf, PlaybackId),
    Pause,
    Resume,
    Stop,
    MusicVolume(f32),
}

#[derive(Debug)]
pub(super) enum Report {
    Finished(PlaybackId),
    Failed(Option<PlaybackId>, SoundFailure),
}

pub(super) struct Worker {
    open: OpenSpeaker,
    report: Arc<dyn Fn(Report) + Send + Sync>,
    effects: [SamplesBuffer; Effect::ALL.len()],
    speaker: Option<Speaker>,
    music: Option<Player>,
    music_volume: f32,
}

impl Worker {
    pub(super) fn new(open: OpenSpeaker, report: impl Fn(Report) + Send + Sync + 'static) -> Self {
        Self {
            open,
            report: Arc::new(report),
            effects: Effect::ALL.map(Effect::synthesise),
            speaker: None,
            music: None,
            music_volume: 1.0,
        }
    }

    pub(super) fn run(mut self, requests: &Receiver<Request>) {
        loop {
            match requests.recv_timeout(IDLE) {
                Ok(request) => self.handle(request),
                Err(RecvTimeoutError::Timeout) if self.music.is_none() => self.speaker = None,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn handle(&mut self, request: Request) {
        match request {
            Request::Effect(effect, volume) => match self.mixer() {
                Ok(mixer) => mixer.add(self.effects[effect as usize].clone().amplify(volume)),
                Err(failure) => (self.report)(Report::Failed(None, failure)),
            },
            Request::Track(path, id) => {
                self.music = None;
                match self.start(&path, id) {
                    Ok(player) => self.music = Some(player),
                    Err(failure) => (self.report)(Report::Failed(Some(id), failure)),
                }
            }
            Request::Pause => self.music.iter().for_each(Player::pause),
            Request::Resume => self.music.iter().for_each(Player::play),
            Request::Stop => self.music = None,
            Request::MusicVolume(volume) => {
                self.music_volume = volume;
                self.music.iter().for_each(|player| player.set_volume(volume));
            }
        }
    }

    fn start(&mut self, path: &Path, id: PlaybackId) -> Result<Player, SoundFailure> {
        let player = Player::connect_new(&self.mixer()?);
        player.set_volume(self.music_volume);
        player.append(track::open(path)?);
        let report = Arc::clone(&self.report);
        player.append(EmptyCallback::new(Box::new(move || report(Report::Finished(id)))));
        Ok(player)
    }

    fn mixer(&mut self) -> Result<Mixer, SoundFailure> {
        let speaker = self.speaker.take().map_or_else(&mut self.open, Ok);
        Ok(self.speaker.insert(speaker.map_err(|_| SoundFailure::NoDevice)?).mixer.clone())
    }
}
