//! A [`Bot`], for the JavaScript package.

use std::cell::RefCell;

use guesswork::bot::{Bot, Settings, Source};
use guesswork::{Code, Error, standalone};

use crate::{call, clock, text};

thread_local! {
    static BOT: RefCell<Option<Bot>> = RefCell::default();
}

/// Takes settings, and the bundle of the built-in pack.
#[unsafe(no_mangle)]
pub extern "C" fn bot_of_bundle() -> bool {
    open(|bundle, _| standalone::source(bundle))
}

/// Takes settings, and a sheet.
#[unsafe(no_mangle)]
pub extern "C" fn bot_of_sheet() -> bool {
    open(Source::sheet)
}

/// Takes a JSON request, and gives its reply.
#[unsafe(no_mangle)]
pub extern "C" fn bot_request() -> bool {
    answer(Bot::request)
}

/// Takes a call of the package's classes, and gives its reply.
#[unsafe(no_mangle)]
pub extern "C" fn bot_call() -> bool {
    answer(Bot::call)
}

fn open(read: fn(&[u8], &Settings) -> Result<Source, Error>) -> bool {
    call(|settings, mut others| {
        let settings = Settings::read(&text(settings)?)?;
        let source = read(&others.pop().unwrap_or_default(), &settings)?;
        BOT.set(Some(Bot::open(source, &settings, clock)?));
        Ok(String::new())
    })
}

fn answer(work: fn(&Bot, &str) -> String) -> bool {
    let unopened = || Error::new(Code::BadRequest, "no bot has been opened");
    call(|json, _| {
        BOT.with_borrow(|bot| Ok(work(bot.as_ref().ok_or_else(unopened)?, &text(json)?)))
    })
}
