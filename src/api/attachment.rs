use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::assignments::Zip;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

/// A file that browsers save and never show, under a name that cannot break out of the header.
pub fn attachment(name: &str, content_type: &'static str, body: impl IntoResponse) -> Response {
    let plain = name.replace(
        |c: char| !c.is_ascii_alphanumeric() && !".-_".contains(c),
        "_",
    );
    let exact = utf8_percent_encode(name, ESCAPED);
    let disposition = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{exact}");
    let headers = [
        (header::CONTENT_TYPE, content_type.to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ];
    (headers, body).into_response()
}

impl IntoResponse for Zip {
    fn into_response(self) -> Response {
        let length = [(header::CONTENT_LENGTH, self.size())];
        (length, Body::from_stream(self.pieces())).into_response()
    }
}
