//! [`Standalone`] as a WebAssembly module, and in [`bot`] what the JavaScript package needs.
//! `src/pages/assets/module.mjs` calls it.
//!
//! A caller writes each argument where [`argument`] says, calls a function, and reads the text at
//! [`reply_start`]. A function gives `false` if it failed, and then that text is the reason.

mod bot;

use std::cell::RefCell;

use guesswork::standalone::Standalone;
use guesswork::{Code, Error};

thread_local! {
    static ARGUMENTS: RefCell<Vec<Vec<u8>>> = RefCell::default();
    static REPLY: RefCell<String> = RefCell::default();
    static TIME: RefCell<String> = RefCell::default();
    static GAME: RefCell<Option<Standalone>> = RefCell::default();
}

/// Makes room for the next call's next argument.
#[unsafe(no_mangle)]
pub extern "C" fn argument(length: usize) -> *mut u8 {
    ARGUMENTS.with_borrow_mut(|arguments| arguments.push_mut(vec![0; length]).as_mut_ptr())
}

/// Where the last reply is, as UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn reply_start() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

/// How many bytes it has.
#[unsafe(no_mangle)]
pub extern "C" fn reply_length() -> usize {
    REPLY.with_borrow(String::len)
}

/// Takes the time that lessons are dated with, as `2026-01-31T12:00:00Z`.
#[unsafe(no_mangle)]
pub extern "C" fn set_time() -> bool {
    call(|time, _| {
        TIME.set(text(time)?);
        Ok(String::new())
    })
}

/// Takes a game's bundle, and for Make your own this module, compressed.
#[unsafe(no_mangle)]
pub extern "C" fn open() -> bool {
    call(|bundle, mut others| {
        let module = others.pop().unwrap_or_default();
        GAME.set(Some(Standalone::open(&bundle, module, clock)?));
        Ok(String::new())
    })
}

/// Takes a JSON request, and gives its reply.
#[unsafe(no_mangle)]
pub extern "C" fn request() -> bool {
    call(|request, _| with_game(|game| Ok(game.request(&text(request)?))))
}

/// Takes a request for a page and the values of its form, and gives the page.
#[unsafe(no_mangle)]
pub extern "C" fn page() -> bool {
    call(|visit, values| with_game(|game| game.page(&text(visit)?, values)))
}

/// Gives the lessons.
#[unsafe(no_mangle)]
pub extern "C" fn save() -> bool {
    call(|_, _| with_game(Standalone::save))
}

/// Takes saved lessons in place of the present ones.
#[unsafe(no_mangle)]
pub extern "C" fn restore() -> bool {
    call(|saved, _| with_game(|game| game.restore(&text(saved)?)).map(|()| String::new()))
}

/// Has the code of a move compiled, before a player waits for it.
#[unsafe(no_mangle)]
pub extern "C" fn prepare() -> bool {
    call(|_, _| with_game(Standalone::prepare).map(|()| String::new()))
}

/// Runs `work` on the first argument and the others, and leaves its reply to be read.
fn call(work: impl FnOnce(Vec<u8>, Vec<Vec<u8>>) -> Result<String, Error>) -> bool {
    let mut arguments = ARGUMENTS.take().into_iter();
    let outcome = work(arguments.next().unwrap_or_default(), arguments.collect());
    let is_done = outcome.is_ok();
    REPLY.set(outcome.unwrap_or_else(|error| error.message));
    is_done
}

fn with_game<T>(work: impl FnOnce(&Standalone) -> Result<T, Error>) -> Result<T, Error> {
    let unopened = || Error::new(Code::BadRequest, "no game has been opened");
    GAME.with_borrow(|game| work(game.as_ref().ok_or_else(unopened)?))
}

fn clock() -> String {
    TIME.with_borrow(String::clone)
}

fn text(bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes).map_err(|error| Error::new(Code::BadRequest, error.to_string()))
}
