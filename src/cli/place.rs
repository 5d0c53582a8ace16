//! Which course and assignment a command is about.

use anyhow::bail;

use super::client::Client;
use crate::names;

#[derive(clap::Args)]
pub struct Course {
    /// The course's slug [default: your only course]
    #[arg(short, long, env = "PAGELLA_COURSE", global = true)]
    course: Option<String>,
}

#[derive(serde::Deserialize)]
struct Named {
    slug: String,
}

impl Course {
    /// The course's path in the API.
    pub fn path(&self, client: &Client) -> anyhow::Result<String> {
        choose(client, "/courses", self.course.as_deref(), "course")
    }

    /// The path of one of its assignments: the only one, unless `slug` names it.
    pub fn assignment(&self, client: &Client, slug: Option<&str>) -> anyhow::Result<String> {
        choose(
            client,
            &format!("{}/assignments", self.path(client)?),
            slug,
            "assignment",
        )
    }
}

fn choose(client: &Client, list: &str, slug: Option<&str>, kind: &str) -> anyhow::Result<String> {
    if let Some(slug) = slug {
        return Ok(format!("{list}/{}", names::slug(slug)?));
    }
    let slugs: Vec<_> = client
        .list::<Named>(list)?
        .into_iter()
        .map(|item| item.slug)
        .collect();
    match &slugs[..] {
        [only] => Ok(format!("{list}/{only}")),
        [] => bail!(
            "you have no {kind} on {} yet. Ask your instructor",
            client.server
        ),
        _ => bail!("say which {kind} with --{kind}: {}", slugs.join(", ")),
    }
}
