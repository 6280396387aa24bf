//! A request for a page, and the addresses that lead to one.

use std::str::FromStr;

use crate::{limits, text};

/// Who a request is from.
#[derive(Debug, Clone, Default)]
pub(crate) struct Visitor {
    pub is_owner: bool,
    /// Whether their lessons wait for review.
    pub is_reviewed: bool,
    /// A secret of their browser's, which keeps their lessons apart from those of anyone else who
    /// has a game's address.
    pub player: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Request {
    pub visitor: Visitor,
    /// The query's fields, then the form's.
    pub fields: Vec<(String, Vec<u8>)>,
    /// Whether it came with a body, which a link cannot.
    pub is_form: bool,
}

impl Request {
    /// The last field of this name.
    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.fields.iter().rfind(|field| field.0 == name).map(|field| &field.1[..])
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.bytes(name)?).ok()
    }

    /// Every field of this name.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.fields.iter().filter(move |field| field.0 == name);
        named.filter_map(|field| str::from_utf8(&field.1).ok())
    }

    /// A field's text, which is empty if the field is absent.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or("")
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// What was typed to search for, cut to the length of a name.
    pub fn sought(&self, name: &str) -> String {
        text::tidy(self.text(name)).chars().take(limits::TEXT_CHARS).collect()
    }
}

/// A path with a query, which leaves out the fields that are empty.
pub(crate) fn address(path: &str, fields: &[(&str, impl AsRef<str>)]) -> String {
    let filled = fields.iter().filter(|field| !field.1.as_ref().is_empty());
    match form_urlencoded::Serializer::new(String::new()).extend_pairs(filled).finish() {
        query if query.is_empty() => path.to_owned(),
        query => format!("{path}?{query}"),
    }
}

/// The fields of a query, or of a form that is sent as one.
pub(crate) fn fields(encoded: &[u8]) -> Vec<(String, Vec<u8>)> {
    let pairs = form_urlencoded::parse(encoded).take(limits::web::FIELDS);
    pairs.map(|(name, value)| (name.into_owned(), value.into_owned().into())).collect()
}
