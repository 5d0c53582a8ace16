//! The files of a multipart upload.

use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use utoipa::ToSchema;

use super::extract::too_large;
use crate::error::{Error, Result};
use crate::names;

/// The largest upload, in bytes, the form's own framing included.
pub const MAX_UPLOAD: usize = pagella_grader::upload::ARRIVING.bytes;
const HOW: &str = "Send a multipart form with the field `file`: curl -F file=@program.asm";

/// Source files, or a zip or tar.gz of them.
#[derive(ToSchema)]
pub struct Upload {
    /// Repeat the field for several files.
    #[schema(value_type = Vec<super::extract::Binary>)]
    pub file: Vec<(String, Vec<u8>)>,
}

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Error;

    async fn from_request(mut request: Request, state: &S) -> Result<Self> {
        DefaultBodyLimit::max(MAX_UPLOAD).apply(&mut request);
        let form = Multipart::from_request(request, state).await;
        let mut form = form.map_err(|_| Error::Invalid(format!("This is not a form. {HOW}")))?;
        let mut file = Vec::new();
        while let Some(field) = form.next_field().await.map_err(refusal)? {
            // Passing over a misnamed field would grade the submission without that file.
            let label = field.name().unwrap_or_default();
            let Some(name) = field.file_name().filter(|_| label == "file") else {
                let label = names::quoted(label);
                return Err(Error::Invalid(format!(
                    "The field {label} is not a file called `file`. {HOW}"
                )));
            };
            file.push((
                name.to_owned(),
                field.bytes().await.map_err(refusal)?.into(),
            ));
        }
        if file.is_empty() {
            return Err(Error::Invalid(format!("The upload is empty. {HOW}")));
        }
        Ok(Self { file })
    }
}

/// The refusal of a form past `limit`. A submission may arrive larger than it is kept, for the sake
/// of what tools wrote, but people are told of one limit.
pub fn upload_too_large(limit: usize) -> Error {
    let kept = pagella_grader::upload::SUBMISSION.bytes;
    too_large("upload", if limit == MAX_UPLOAD { kept } else { limit })
}

fn refusal(error: MultipartError) -> Error {
    if error.status() == StatusCode::PAYLOAD_TOO_LARGE {
        upload_too_large(MAX_UPLOAD)
    } else {
        Error::Invalid(format!("The form is damaged: {}. {HOW}", error.body_text()))
    }
}
