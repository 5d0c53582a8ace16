use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::ensure;

use super::client::{self, Client};
use crate::courses::Role;
use crate::names;
use crate::refresh::{Refresh, RefreshStatus};

#[derive(clap::Args)]
pub struct Args {
    /// The courses' slugs [default: every course that you teach, unless archived]
    courses: Vec<String>,
    /// Wait for the end, and exit with 1 if a refresh fails
    #[arg(long)]
    wait: bool,
    #[command(flatten)]
    client: client::Options,
}

#[derive(serde::Deserialize)]
struct Course {
    slug: String,
    role: Role,
    archived_at: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = Client::new(args.client)?;
    let mut courses = args.courses;
    if courses.is_empty() {
        let mut taught = client.list::<Course>("/courses")?;
        taught.retain(|course| course.role == Role::Instructor);
        ensure!(
            !taught.is_empty(),
            "this token is not an instructor's in any course"
        );
        taught.retain(|course| course.archived_at.is_none());
        courses = taught.into_iter().map(|course| course.slug).collect();
    }
    // One course's trouble does not keep the next from being refreshed, nor does a closed pipe.
    let mut code = 0;
    for course in courses {
        match refresh(&client, &course, args.wait) {
            Ok(Refresh {
                failure: Some(failure),
                ..
            }) => {
                eprintln!("pagella: the refresh of {course} failed: {failure}");
                code = code.max(1);
            }
            Ok(Refresh {
                status: RefreshStatus::Running,
                queued,
                ..
            }) => {
                _ = writeln!(io::stdout(), "{course}: {queued} queued for grading");
            }
            Ok(Refresh { queued, .. }) => {
                _ = writeln!(
                    io::stdout(),
                    "{course}: {queued} graded again, results published"
                );
            }
            Err(error) => {
                eprintln!("pagella: {course}: {error:#}");
                code = 2;
            }
        }
    }
    Ok(ExitCode::from(code))
}

fn refresh(client: &Client, course: &str, wait: bool) -> anyhow::Result<Refresh> {
    let course = format!("/courses/{}", names::slug(course)?);
    let mut refresh: Refresh = client.post(&format!("{course}/refresh"))?;
    while wait && refresh.status == RefreshStatus::Running {
        refresh = client.get(&format!("{course}/refreshes/{}?wait=30", refresh.id))?;
    }
    Ok(refresh)
}
