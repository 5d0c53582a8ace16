//! Custom runs. A game's form is sent with GET, so that each of its turns has an address.

use askama::Template;
use axum::response::Response;
use pagella_core::Files;
use pagella_grader::CustomRun;

use crate::assignments::{self, Brief, RunRequest};
use crate::courses::Member;
use crate::error::Result as Outcome;
use crate::ids::SubmissionId;
use crate::paging::Paging;
use crate::submissions::{self, Filter, SubmissionSummary};
use crate::web::games::{Builder, Place, Steps, turns};
use crate::web::report::Finding;
use crate::web::{Form, Link, Refusal, Result, Visit, respond};

#[derive(Template)]
#[template(path = "assignment/run.html")]
struct RunPage {
    v: Visit,
    brief: Brief,
    submissions: Vec<SubmissionSummary>,
    /// A submission's id, or `reference`.
    program: String,
    input: String,
    builder: Option<Builder>,
    ran: Option<Ran>,
}

struct Ran {
    run: CustomRun,
    is_reference: bool,
    finding: Finding,
    steps: Option<Steps>,
}

impl RunPage {
    /// A submission that a link named, such as a student's when staff follow it.
    fn is_unlisted(&self) -> bool {
        let is_listed = self
            .submissions
            .iter()
            .any(|own| own.id.0.to_string() == self.program);
        self.program != "reference" && !is_listed
    }
}

pub async fn show(mut v: Visit, form: Form) -> Result<Response> {
    let (member, slug) = (v.member().await?, v.param("slug"));
    let brief = assignments::brief(&v.app, &member, slug).await?;
    let own = Filter {
        username: Some(member.caller.username.clone()),
        ..Filter::default()
    };
    let newest = Paging {
        after: None,
        limit: Some(20),
    };
    let mut submissions = submissions::list(&v.app, &member, slug, &own, &newest)
        .await?
        .items;
    submissions.retain(|_| brief.custom_runs);
    let program = form
        .optional("program")
        .or(submissions.first().map(|newest| newest.id.0.to_string()));
    let program = program.unwrap_or("reference".into());

    let mut input = match form.optional("test") {
        Some(name) => {
            assignments::public_test(&v.app, &member, slug, &name)
                .await?
                .input
        }
        None => form.text("input").to_owned(),
    };
    let builder = Builder::new(&v, &brief, &input, form.text("move"));
    let mut page_input = input.clone();
    if let Some(builder) = &builder {
        (input, page_input) = (builder.input(), builder.typed());
    }

    let mut ran = None;
    if !form.text("run").is_empty() {
        let outcome = run(&v, &member, &brief, &program, &input, &form).await;
        ran = v.answer(outcome);
    }
    respond(
        v.status(),
        RunPage {
            v,
            brief,
            submissions,
            program,
            input: page_input,
            builder,
            ran,
        },
    )
}

async fn run(
    v: &Visit,
    member: &Member,
    brief: &Brief,
    program: &str,
    input: &str,
    form: &Form,
) -> Result<Ran> {
    let (app, slug) = (&v.app, v.param("slug"));
    let is_reference = program == "reference";
    let (run, files, id) = if is_reference {
        let output = assignments::reference(app, member, slug, input.into()).await?;
        (
            CustomRun {
                output,
                ..CustomRun::default()
            },
            Files::new(),
            None,
        )
    } else {
        let id = SubmissionId(program.parse().map_err(|_| Refusal::no_such_page())?);
        let request = RunRequest {
            submission: id,
            input: input.into(),
        };
        (
            assignments::custom_run(app, member, slug, request).await?,
            source(v, member, id).await?,
            Some(id),
        )
    };
    let mut details = run.details.clone();
    details.input = None;
    if details.played.is_none() {
        (details.expected, details.output) = (run.expected.clone(), Some(run.output.clone()));
    }
    let mut finding = Finding::new(v, id, &files, details);
    let here = Link::to(v.assignment("/run"))
        .set("program", program)
        .set("input", input)
        .set("run", 1);
    let place = || Place::new(here.clone(), "step", form);
    let steps = brief
        .engine
        .and_then(|engine| turns(v, engine, input, &run, place()));
    finding.replay_at(place());
    finding.is_unfolded &= steps.is_none();
    Ok(Ran {
        run,
        is_reference,
        finding,
        steps,
    })
}

async fn source(v: &Visit, member: &Member, id: SubmissionId) -> Outcome<Files> {
    submissions::source(
        &v.app,
        &submissions::reach(&v.app, &member.caller, id).await?,
    )
    .await
}
