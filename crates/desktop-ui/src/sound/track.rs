//! Decoding the user's music files.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{self, Path},
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use rodio::{ChannelCount, Decoder, Sample, SampleRate, Source};

use super::{
    SoundFailure,
    speaker::{RATE, STEREO},
};

/// The extensions of the files that can be played.
pub const MUSIC_EXTENSIONS: [&str; 6] = ["mp3", "wav", "flac", "ogg", "oga", "wma"];

type Track = Box<dyn Source + Send>;

pub(super) fn open(path: &Path) -> Result<Track, SoundFailure> {
    let bad_file = || SoundFailure::BadFile(path.into());
    let file = File::open(path).map_err(|_| bad_file())?;
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wma")) {
        return Ok(Box::new(Decoder::try_from(file).map_err(|_| bad_file())?));
    }
    match Ffmpeg::start(path) {
        Ok(track) => Ok(Box::new(track)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(SoundFailure::NoFfmpeg),
        Err(_) => Err(bad_file()),
    }
}

/// A WMA file, as the samples that ffmpeg writes for it.
struct Ffmpeg {
    process: Child,
    samples: BufReader<ChildStdout>,
}

impl Ffmpeg {
    fn start(path: &Path) -> io::Result<Self> {
        let mut command = Command::new("ffmpeg");
        // With the format fixed and the path absolute, neither the file's contents nor its name can
        // make ffmpeg open anything else.
        command.args(["-nostdin", "-f", "asf", "-i"]).arg(path::absolute(path)?);
        command.args(["-vn", "-f", "f32le", "-ac", "2", "-ar", &RATE.to_string(), "-"]);
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut process =
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let samples = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut track = Self { process, samples };
        if track.samples.fill_buf()?.is_empty() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        Ok(track)
    }
}

impl Iterator for Ffmpeg {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let mut bytes = [0; 4];
        self.samples.read_exact(&mut bytes).ok().map(|()| Sample::from_le_bytes(bytes))
    }
}

impl Source for Ffmpeg {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
