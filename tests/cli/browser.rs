//! Playing the pages over HTTP.

use crate::serve::FORM;
use crate::serve_http::Server;
use crate::serve_pages::after;
use crate::support::program_in;

/// A browser with no script.
pub struct Browser {
    server: Server,
    pub page: String,
}

impl Browser {
    pub fn on(folder: &tempfile::TempDir, source: &[&str]) -> Self {
        let mut serve = program_in(folder.path(), "guesswork");
        Self {
            server: Server::start(serve.args(["serve", "--rate", "0"]).args(source)),
            page: String::new(),
        }
    }

    pub fn send(&mut self, line: &str, form: &[(&str, &str)]) -> u16 {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(form).finish();
        let reply = self.server.connect().ask(line, &[FORM], &body);
        match reply.header("location") {
            Some(address) => self.get(address),
            None => self.page = reply.body,
        }
        reply.status
    }

    pub fn get(&mut self, address: &str) {
        assert!(self.send(&format!("GET {address}"), &[]) < 400, "{address}");
    }

    pub fn post(&mut self, form: &[(&str, &str)]) -> u16 {
        self.send(&format!("POST {}", after(&self.page, r#"action=""#)), form)
    }

    pub fn field(&self, name: &str) -> Option<String> {
        let marker = format!(r#"type="hidden" name="{name}" value=""#);
        self.page.contains(&marker).then(|| after(&self.page, &marker))
    }

    /// An attribute of the element that holds some words.
    pub fn attribute(&self, name: &str, words: &str) -> String {
        let before = self
            .page
            .split_once(&format!(">{words}<"))
            .unwrap_or_else(|| panic!("no {words} in {}", self.page))
            .0;
        after(&before[before.rfind('<').unwrap()..], &format!(r#" {name}=""#))
    }

    pub fn title(&self) -> &str {
        self.page.split("<title>").nth(1).unwrap()
    }
}
