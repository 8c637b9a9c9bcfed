//! The command line that starts an outside engine.

use std::{
    env, fmt, io, mem,
    path::{self, Path, PathBuf},
    process::Command,
    str::FromStr,
};

use computer_player::LevelError;

use crate::protocol::Protocol;

/// Why text is no [`EngineSpec`](crate::EngineSpec).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says it")]
pub enum EngineSpecError {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(
        "an engine is a level from 1 to 8, or uci:PROGRAM, ucci:PROGRAM, gomocup:PROGRAM, hub:PROGRAM or ugi:PROGRAM"
    )]
    NoProtocol,
    #[error("the engine's protocol and options must be followed by a program")]
    NoProgram,
    #[error("the engine's command opens a quote and does not close it")]
    OpenQuote,
    #[error("an engine's command cannot hold a line break or other control character")]
    ControlCharacter,
}

/// How to start an outside engine: `PROTOCOL:[OPTION=VALUE …] PROGRAM [ARGUMENT …]`.
///
/// No shell reads it. Quotes keep a word with spaces together and the program may begin with `~`.
/// Every other character stands for itself, so a Windows path needs no escapes.
///
/// The engine runs in its program's folder. An argument or a value that is the path of something in
/// the current folder is passed on as an absolute one.
///
/// ```
/// let command: engine_protocols::EngineCommand = "uci:Hash=64 'Skill Level=5' pikafish".parse()?;
/// # Ok::<(), engine_protocols::EngineSpecError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    text: String,
    protocol: Protocol,
    options: Vec<(String, String)>,
    program: PathBuf,
    arguments: Vec<String>,
}

impl EngineCommand {
    /// The protocol that the engine speaks.
    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    /// The program, as it was written.
    pub fn program(&self) -> &Path {
        &self.program
    }

    /// The process, set to run in the program's own folder, where engines look for their networks
    /// and books.
    pub(crate) fn to_process(&self) -> io::Result<Command> {
        let at_home = self.program.strip_prefix("~").ok().zip(env::home_dir());
        let program = at_home.map_or_else(|| self.program.clone(), |(path, home)| home.join(path));
        // If nothing is found, starting the program as it was written gives the system's reason.
        let Ok(program) = which::which(&program) else { return Ok(Command::new(program)) };
        let mut command = Command::new(path::absolute(&program)?);
        command.args(self.arguments.iter().map(|argument| absolute_if_path(argument)));
        // A link may be anywhere, but the engine's files are beside its target.
        if let Some(folder) = program.canonicalize()?.parent() {
            command.current_dir(folder);
        }
        Ok(command)
    }

    /// The options, by name.
    pub(crate) fn options(&self) -> impl Iterator<Item = (&str, String)> {
        self.options.iter().map(|(name, value)| (name.as_str(), absolute_if_path(value)))
    }
}

/// `word`, made absolute if it is the path of something in our folder, which the engine does not share.
/// A plain word such as `xiangqi` is no path, whatever the folder holds.
fn absolute_if_path(word: &str) -> String {
    let is_path = word.contains(['.', '/', '\\']) && Path::new(word).exists();
    let absolute = is_path.then(|| path::absolute(word).ok()?.into_os_string().into_string().ok());
    absolute
        .flatten()
        .filter(|path| !path.contains(char::is_control))
        .unwrap_or_else(|| word.into())
}

fn words(text: &str) -> Result<Vec<String>, EngineSpecError> {
    let (mut words, mut word, mut open_quote) = (Vec::new(), None::<String>, None);
    for c in text.chars() {
        match open_quote {
            Some(quote) if c == quote => open_quote = None,
            None if c == '"' || c == '\'' => {
                open_quote = Some(c);
                word.get_or_insert_default();
            }
            None if c.is_whitespace() => words.extend(mem::take(&mut word)),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    if open_quote.is_some() { Err(EngineSpecError::OpenQuote) } else { Ok(words) }
}

fn option(word: &str) -> Option<(String, String)> {
    let (name, value) = word.split_once('=').filter(|(name, _)| !name.contains(['/', '\\']))?;
    Some((name.trim().into(), value.trim().into()))
}

impl FromStr for EngineCommand {
    type Err = EngineSpecError;

    fn from_str(text: &str) -> Result<Self, EngineSpecError> {
        let text = text.trim();
        // A line break in an option would reach the engine as a command of its own.
        if text.contains(char::is_control) {
            return Err(EngineSpecError::ControlCharacter);
        }
        let (protocol, line) = text.split_once([':', '：']).ok_or(EngineSpecError::NoProtocol)?;
        let protocol = protocol.trim().parse().map_err(|_| EngineSpecError::NoProtocol)?;
        let words = words(line)?;
        let options: Vec<_> = words.iter().map_while(|word| option(word)).collect();
        let (program, arguments) =
            words[options.len()..].split_first().ok_or(EngineSpecError::NoProgram)?;
        let (program, arguments) = (program.into(), arguments.into());
        Ok(Self { text: text.into(), protocol, options, program, arguments })
    }
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_quotes_and_spaces_have_a_meaning() {
        let text = r#"UCI: 'Skill Level=5' Book=a=b "C:\Program Files\x.exe" $(id);* '' n=1"#;
        let command: EngineCommand = text.parse().unwrap();
        let options = [("Skill Level".into(), "5".into()), ("Book".into(), "a=b".into())];
        assert_eq!(command.options, options);
        assert_eq!(command.program, PathBuf::from(r"C:\Program Files\x.exe"));
        assert_eq!(command.arguments, ["$(id);*", "", "n=1"]);
    }

    #[test]
    fn a_faulty_command_names_its_fault() {
        for (text, fault) in [
            ("pikafish", EngineSpecError::NoProtocol),
            (r"C:\pikafish.exe", EngineSpecError::NoProtocol),
            ("uci:Hash=64", EngineSpecError::NoProgram),
            ("uci:'my engine", EngineSpecError::OpenQuote),
            ("uci:'Hash=1\nquit' pikafish", EngineSpecError::ControlCharacter),
        ] {
            assert_eq!(text.parse::<EngineCommand>(), Err(fault), "{text:?}");
        }
    }
}
