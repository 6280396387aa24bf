//! A [`Bot`] and the three programs, for `guesswork/` to wrap. Nothing here holds the GIL while it
//! works.

mod threads;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use guesswork::bot::{Bot, Settings, Source};
use guesswork::store::Store;
use guesswork::{Error, cli};
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

pyo3::create_exception!(_native, Refused, PyException, "Holds the JSON of an error in opening.");

#[pyclass(frozen, name = "Bot", module = "guesswork._native")]
struct PyBot(Bot);

#[pymethods]
impl PyBot {
    #[staticmethod]
    fn builtin(py: Python, settings: &str) -> PyResult<Self> {
        open(py, settings, |settings| Bot::open(Source::builtin(), settings, clock))
    }

    #[staticmethod]
    fn sheet(py: Python, settings: &str, bytes: &[u8]) -> PyResult<Self> {
        open(py, settings, |settings| Bot::open(Source::sheet(bytes, settings)?, settings, clock))
    }

    #[staticmethod]
    fn file(py: Python, settings: &str, path: PathBuf) -> PyResult<Self> {
        open(py, settings, |settings| Bot::open(cli::source(&path, settings)?, settings, clock))
    }

    #[staticmethod]
    fn store(py: Python, settings: &str, path: PathBuf) -> PyResult<Self> {
        open(py, settings, |settings| Bot::over(Box::new(Store::open_or_builtin(path)?), settings))
    }

    fn request(&self, py: Python, request: &str) -> String {
        py.detach(|| threads::run(|| self.0.request(request)))
    }

    fn call(&self, py: Python, call: &str) -> String {
        py.detach(|| threads::run(|| self.0.call(call)))
    }
}

fn open(
    py: Python,
    settings: &str,
    open: impl FnOnce(&Settings) -> Result<Bot, Error> + Send,
) -> PyResult<PyBot> {
    let bot = py.detach(|| threads::run(|| open(&Settings::read(settings)?)));
    bot.map(PyBot).map_err(|error| Refused::new_err(guesswork::bot::failure(error)))
}

fn clock() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now()).to_string()
}

/// Runs `guesswork`, `hilo` or `qgame`, and gives its exit status.
#[pyfunction]
fn run(py: Python, program: &str, args: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = cli::run(program, args);
        // A Rust program does this as it ends, and Python does not know to.
        io::stdout().flush().ok();
        status
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{PyBot, Refused, run};
}
