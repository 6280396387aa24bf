//! A request that has been read whole, and the addresses that lead to one.

use std::str::FromStr;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;

use super::access::{Caller, Role, header};
use crate::api::{ApiError, Code};
use crate::limits;

pub(super) struct Visit {
    pub caller: Caller,
    pub path: String,
    pub body: Bytes,
    /// The query's fields, then the form's.
    fields: Vec<(String, Bytes)>,
}

impl Visit {
    /// Reads a request whose body holds at most `limit` bytes.
    pub async fn read(caller: Caller, request: Request, limit: usize) -> Result<Self, ApiError> {
        let too_large =
            || ApiError::new(Code::TooLarge, format!("a request holds at most {limit} bytes"));
        let (head, body) = request.into_parts();
        if body.size_hint().lower() > limit as u64 {
            return Err(too_large());
        }
        // The only other failure is a broken connection, which leaves nobody to tell.
        let body = to_bytes(body, limit).await.map_err(|_| too_large())?;
        let path = head.uri.path().to_owned();
        let mut fields = pairs(head.uri.query().unwrap_or("").as_bytes());
        let kind = header(&head.headers, CONTENT_TYPE).filter(|_| !path.starts_with("/api/"));
        match kind.and_then(|kind| kind.split(';').next()) {
            Some("application/x-www-form-urlencoded") => fields.extend(pairs(&body)),
            Some("multipart/form-data") => {
                let form = parts(Request::from_parts(head, Body::from(body.clone()))).await;
                let broken = || ApiError::new(Code::BadRequest, "the form arrived damaged");
                fields.extend(form.ok_or_else(broken)?);
            }
            _ => {}
        }
        Ok(Self { caller, path, body, fields })
    }

    /// The same visit, with these fields in place of all that it brought.
    pub fn with_fields(&self, fields: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let fields = fields.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        Self { caller: self.caller, path: self.path.clone(), body: Bytes::new(), fields }
    }

    /// The last field of this name.
    pub fn bytes(&self, name: &str) -> Option<&[u8]> {
        self.fields.iter().rfind(|field| field.0 == name).map(|field| &field.1[..])
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.bytes(name)?).ok()
    }

    /// A field's text, which is empty if the field is absent.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or("")
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn is_owner(&self) -> bool {
        self.caller.role == Role::Owner
    }
}

/// A path with a query, which leaves out the fields that are empty.
pub(super) fn address(path: &str, fields: &[(&str, impl AsRef<str>)]) -> String {
    let filled = fields.iter().filter(|field| !field.1.as_ref().is_empty());
    match form_urlencoded::Serializer::new(String::new()).extend_pairs(filled).finish() {
        query if query.is_empty() => path.to_owned(),
        query => format!("{path}?{query}"),
    }
}

fn pairs(encoded: &[u8]) -> Vec<(String, Bytes)> {
    let pairs = form_urlencoded::parse(encoded).take(limits::web::FIELDS);
    pairs.map(|(name, value)| (name.into_owned(), value.into_owned().into())).collect()
}

async fn parts(mut request: Request) -> Option<Vec<(String, Bytes)>> {
    DefaultBodyLimit::disable().apply(&mut request);
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut fields = Vec::new();
    while fields.len() < limits::web::FIELDS
        && let Some(field) = form.next_field().await.ok()?
    {
        // Browsers send a file field in which nothing was chosen as a file with no name.
        if field.file_name() != Some("") {
            fields.push((field.name()?.to_owned(), field.bytes().await.ok()?));
        }
    }
    Some(fields)
}
