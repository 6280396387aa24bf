//! Think of anything: the engine's game, and every other command.

fn main() -> std::process::ExitCode {
    guesswork::cli::guesswork()
}
