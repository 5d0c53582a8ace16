//! The OpenAPI document, made from the handlers, and the page that browses it.

use axum::Router;
use axum::http::header;
use axum::routing::get;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, ResponseBuilder};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::problem::{self, Problem};
use crate::app::App;

pub const BROWSER: &str = "/api/docs/";

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Pagella",
        description = "A self-hosted autograder. Errors are RFC 9457 problem details, and every \
                       list is `{items, next}`. A change that would lower a grade is answered with 409, \
                       its `changes`, and a code to send back as `confirm` in the query. An edit \
                       may say what its sender saw, as `was-FIELD` in the query, and then never \
                       replaces a colleague's change unseen.",
    ),
    components(schemas(Problem)),
    security(("token" = [])),
)]
struct Outline;

/// The description of every route. `openapi.yaml` is a copy of it.
pub fn document() -> OpenApi {
    let mut document = <Outline as utoipa::OpenApi>::openapi();
    document.merge(super::routes().into_openapi());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("token", bearer);

    let problem = Content::new(Some(Ref::from_schema_name("Problem")));
    let refusal = ResponseBuilder::new()
        .description("The request was not carried out; `detail` says why.")
        .content(problem::CONTENT_TYPE, problem)
        .build();
    for path in document.paths.paths.values_mut() {
        let operations = [
            &mut path.get,
            &mut path.put,
            &mut path.post,
            &mut path.patch,
            &mut path.delete,
        ];
        for operation in operations.into_iter().flatten() {
            operation
                .responses
                .responses
                .insert("default".into(), refusal.clone().into());
        }
    }
    document
}

pub fn pages() -> Router<App> {
    let document = document();
    let yaml = document.to_yaml().expect("the document is plain data");
    let yaml = (
        [(header::CONTENT_TYPE, "application/yaml")],
        axum::body::Bytes::from(yaml),
    );
    // The page would otherwise send the document to an outside validator.
    let config = Config::default()
        .validator_url("none")
        .persist_authorization(false);
    let browser = SwaggerUi::new(BROWSER.trim_end_matches('/'))
        .config(config)
        .url("/openapi.json", document);
    Router::from(browser).route("/openapi.yaml", get(yaml))
}
