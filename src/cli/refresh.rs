use std::process::ExitCode;

use anyhow::ensure;

use super::client::{self, Client};
use crate::courses::Role;
use crate::names;
use crate::refresh::Refreshed;

#[derive(clap::Args)]
pub struct Args {
    /// The courses' slugs [default: every course that you teach]
    courses: Vec<String>,
    #[command(flatten)]
    client: client::Options,
}

#[derive(serde::Deserialize)]
struct Course {
    slug: String,
    role: Role,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = Client::new(args.client)?;
    let mut courses = args.courses;
    if courses.is_empty() {
        let taught = client.list::<Course>("/courses")?.into_iter();
        courses = taught
            .filter(|course| course.role == Role::Instructor)
            .map(|course| course.slug)
            .collect();
        ensure!(
            !courses.is_empty(),
            "this token is not an instructor's in any course"
        );
    }
    for course in courses {
        let path = format!("/courses/{}/refresh", names::slug(&course)?);
        let Refreshed { queued } = client.post(&path)?;
        println!("{course}: {queued} queued for grading");
    }
    Ok(ExitCode::SUCCESS)
}
