//! Twenty Questions, with a tree that learns from every game it loses.

fn main() -> std::process::ExitCode {
    guesswork::cli::qgame()
}
