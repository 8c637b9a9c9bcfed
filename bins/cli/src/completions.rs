use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use referee::GameSpec;

/// Print a script that completes commands, options and games in your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(qiyuan completions bash)                 in ~/.bashrc
  qiyuan completions zsh > ~/.zfunc/_qiyuan
  qiyuan completions fish > ~/.config/fish/completions/qiyuan.fish")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

/// Gives each `game` argument a list of names to complete. The real parser has no such list, since
/// a game can have options after its name.
fn with_game_names(command: clap::Command) -> clap::Command {
    command.mut_args(|argument| match argument.get_id().as_str() {
        "game" => argument.value_parser(PossibleValuesParser::new(GameSpec::names())),
        _ => argument,
    })
}

impl Completions {
    pub(crate) fn run(self, qiyuan: clap::Command) -> anyhow::Result<()> {
        // The script goes into a buffer first, since the generator panics if it cannot write.
        let mut script = Vec::new();
        let mut qiyuan = qiyuan.mut_subcommands(with_game_names);
        clap_complete::generate(self.shell, &mut qiyuan, "qiyuan", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
