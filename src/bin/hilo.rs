//! HiLo, the classic number game.

fn main() -> std::process::ExitCode {
    guesswork::cli::hilo()
}
