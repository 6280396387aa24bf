//! A daily result and the streak. The browser keeps the streak, and its script trades that for
//! this piece and the streak's next text.

use maud::{Markup, html};

use super::view::View;
use super::{SEALED, Sitting, day_in};
use crate::game::reverse::{Daily, Streak};
use crate::pages::request::{Request, address};
use crate::pages::response::{Outcome, Response};
use crate::pages::site::Site;
use crate::text;
use crate::words::tr;

impl View<'_> {
    /// The piece as it stands without script: the result alone, if there is one yet.
    pub fn streak(&self, daily: Option<&Daily>) -> Markup {
        let sealed = self.sealed.as_deref().unwrap_or("");
        let from = address("/daily/streak", &[("theme", &*self.theme), (SEALED, sealed)]);
        html! {
            div #streak .streak data-keeps={ "guesswork-streak-" (self.theme) } data-from=(from) {
                @if let Some(daily) = daily { (result(self.site, daily, &self.theme)) }
            }
        }
    }
}

pub(in crate::pages) fn streak(site: &Site, request: &Request) -> Outcome {
    let (words, today) = (site.words, day_in(site, request, "today")?);
    let mut streak: Streak = serde_json::from_str(request.text("kept")).unwrap_or_default();
    let (day, daily) = match site.unseal(SEALED, request.text(SEALED)) {
        Some(Sitting::Alone(game)) => (game.rules().day.unwrap_or(today), game.daily()),
        _ => (today, None),
    };
    daily.iter().for_each(|daily| streak.record(daily, today));
    let (first, theme) = (streak.result(day), site.theme_name(site.theme_for(request)?)?);
    Ok(Response::Piece(html! {
        div #streak .streak data-kept=(text::json(&streak)) {
            @if first.is_some() && first != daily.as_ref() { p { (tr!(words, "daily-played")) } }
            @if let Some(daily) = first.or(daily.as_ref()) { (result(site, daily, &theme)) }
            @if streak.best() > 0 { p.run { span aria-hidden="true" { "🔥 " } (words.streak(&streak, today)) } }
        }
    }))
}

fn result(Site { words, title, .. }: &Site, daily: &Daily, theme: &str) -> Markup {
    html! {
        pre #result { (words.daily(daily, *title, Some(theme).filter(|theme| !theme.is_empty()))) }
        button.main type="button" data-copies="result" data-done=(tr!(words, "daily-copied")) { (tr!(words, "daily-copy")) }
    }
}
