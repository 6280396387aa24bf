//! Reading a request whole.

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;

use super::access::{Caller, Role, header};
use super::cookies;
use crate::pages::{self, Visitor, fields as pairs};
use crate::{Code, Error, limits};

pub(super) struct Visit {
    pub caller: Caller,
    pub body: Bytes,
    /// The same, as the pages take it.
    pub request: pages::Request,
}

impl Visit {
    /// Reads a request whose body holds at most `limit` bytes.
    pub async fn read(caller: Caller, request: Request, limit: usize) -> Result<Self, Error> {
        let too_large =
            || Error::new(Code::TooLarge, format!("a request holds at most {limit} bytes"));
        let (head, body) = request.into_parts();
        if body.size_hint().lower() > limit as u64 {
            return Err(too_large());
        }
        // The only other failure is a broken connection, which leaves nobody to tell.
        let body = to_bytes(body, limit).await.map_err(|_| too_large())?;
        let (is_owner, is_reviewed) = (caller.role == Role::Owner, caller.is_reviewed);
        let visitor = Visitor { is_owner, is_reviewed, player: cookies::player(&head.headers) };
        let mut fields = pairs(head.uri.query().unwrap_or("").as_bytes());
        let kind =
            header(&head.headers, CONTENT_TYPE).filter(|_| !head.uri.path().starts_with("/api/"));
        match kind.and_then(|kind| kind.split(';').next()) {
            Some("application/x-www-form-urlencoded") => fields.extend(pairs(&body)),
            Some("multipart/form-data") => {
                let form = parts(Request::from_parts(head, Body::from(body.clone()))).await;
                let broken = || Error::bad_request("the form arrived damaged");
                fields.extend(form.ok_or_else(broken)?);
            }
            _ => {}
        }
        Ok(Self {
            caller,
            request: pages::Request { visitor, fields, is_form: !body.is_empty() },
            body,
        })
    }
}

async fn parts(mut request: Request) -> Option<Vec<(String, Vec<u8>)>> {
    DefaultBodyLimit::disable().apply(&mut request);
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut fields = Vec::new();
    while fields.len() < limits::web::FIELDS
        && let Some(field) = form.next_field().await.ok()?
    {
        // Browsers send a file field in which nothing was chosen as a file with no name.
        if field.file_name() != Some("") {
            fields.push((field.name()?.to_owned(), field.bytes().await.ok()?.into()));
        }
    }
    Some(fields)
}
