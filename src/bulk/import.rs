//! Hands each folder of the archive in for the student whose it is.

use std::collections::HashMap;
use std::io::Cursor;

use pagella_core::Files;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Author, ClassArchive};
use crate::app::App;
use crate::courses::Member;
use crate::db::files::HashedFiles;
use crate::error::{Error, Result};
use crate::exports::Directory;
use crate::ids::{AssignmentId, FileSetId, SubmissionId, UserId};
use crate::{assignments, submissions};

const RENAME: &str = "Rename the folder to the student's username.";
const PARTNER_DIFFERS: &str = "Their partner's folder holds other files, and was handed in for both. If this one should count, send it alone.";

/// What became of an archive.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct ImportedArchive {
    /// By name.
    pub folders: Vec<FolderOutcome>,
}

/// What became of one folder. It has either a submission or a problem.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct FolderOutcome {
    /// The name on the folder.
    pub name: String,
    /// Moodle's number on the folder.
    pub participant: Option<u64>,
    /// The student whose it is.
    pub username: Option<String>,
    /// The new submission, or the one that staff already made of the same files.
    pub submission: Option<SubmissionId>,
    /// Why it was left out.
    pub problem: Option<String>,
}

/// Stores and queues every folder that can be taken. Importing twice adds nothing.
pub async fn import(
    app: &App,
    member: &Member,
    slug: &str,
    zip: Vec<u8>,
) -> Result<ImportedArchive> {
    member.require_instructor("hand in a class's work")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let mut archive =
        tokio::task::spawn_blocking(|| ClassArchive::open(Cursor::new(zip))).await??;
    let authors = archive.authors();
    let students = identify(&Directory::of(app, member.course.id).await?, &authors);

    let partners = sqlx::query!(
        "select user_id, partner from partners where assignment_id = $1",
        assignment.0
    );
    let partners = partners.fetch_all(&app.db).await?.into_iter();
    let partners: HashMap<_, _> = partners
        .map(|row| (UserId(row.user_id), UserId(row.partner)))
        .collect();
    let mut handed_in = HashMap::<UserId, (FileSetId, SubmissionId)>::new();

    let mut folders = Vec::new();
    for (author, student) in authors.into_iter().zip(students) {
        let mut folder = FolderOutcome {
            name: author.name.clone(),
            participant: author.participant,
            username: student.as_ref().ok().map(|(_, username)| username.clone()),
            submission: None,
            problem: student.as_ref().err().cloned(),
        };
        if let Ok((student, _)) = student {
            let read = move || (archive.parts(&author).map(with_hash), archive);
            let upload;
            (upload, archive) = tokio::task::spawn_blocking(read).await?;
            let hand_in = async {
                let (hash, parts) = upload?;
                let shared = partners
                    .get(&student)
                    .and_then(|partner| handed_in.get(partner));
                let id = match shared {
                    Some((theirs, id)) if *theirs == hash => *id,
                    Some(_) => return Err(Error::Conflict(PARTNER_DIFFERS.into())),
                    None => match earlier_import(app, assignment, student, &hash).await? {
                        Some(id) => id,
                        None => {
                            submissions::submit_for(app, member, slug, student, parts, app.now())
                                .await?
                                .id
                        }
                    },
                };
                handed_in.insert(student, (hash, id));
                Ok(id)
            };
            match hand_in.await {
                Ok(id) => folder.submission = Some(id),
                Err(Error::Invalid(why) | Error::TooLarge(why) | Error::Conflict(why)) => {
                    folder.problem = Some(why)
                }
                Err(ours) => return Err(ours),
            }
        }
        folders.push(folder);
    }
    Ok(ImportedArchive { folders })
}

/// Each author's account and username. In any doubt there is none: a guess could be a wrong grade.
fn identify(directory: &Directory, authors: &[Author]) -> Vec<Result<(UserId, String), String>> {
    let named = |author: &Author| directory.find([author.name.as_str()], &author.name);
    // Moodle puts a group before every name or before none. One alone may be a double first name.
    let from_moodle = || authors.iter().filter(|author| author.participant.is_some());
    let has_groups = from_moodle().count() > 1
        && from_moodle().all(|author| author.name.contains('-') && named(author).is_empty());
    let candidates = |author: &Author| {
        if has_groups && author.participant.is_some() {
            let names = author.as_group_member();
            names
                .flat_map(|(_, name)| directory.find([], name))
                .collect()
        } else {
            named(author)
        }
    };
    let mut claims = HashMap::<_, usize>::new();
    for author in authors {
        if let [student] = candidates(author)[..] {
            *claims.entry(student.id).or_default() += 1;
        }
    }
    let identify = |author| match &candidates(author)[..] {
        [] => Err(format!("No student on the roster has this name. {RENAME}")),
        [student] if claims[&student.id] == 1 => Ok((student.id, student.username.clone())),
        [student] => Err(format!(
            "Another folder also seems to be {}'s. {RENAME}",
            student.username
        )),
        several => {
            let usernames: Vec<_> = several
                .iter()
                .map(|student| student.username.as_str())
                .collect();
            Err(format!(
                "Several students have this name: {}. {RENAME}",
                usernames.join(", ")
            ))
        }
    };
    authors.iter().map(identify).collect()
}

fn with_hash(parts: Vec<(String, Vec<u8>)>) -> (FileSetId, Vec<(String, Vec<u8>)>) {
    let files: Files = parts.iter().cloned().collect();
    (HashedFiles::new(&files).id().clone(), parts)
}

/// What staff last handed in for the student, if it was these very files.
async fn earlier_import(
    app: &App,
    assignment: AssignmentId,
    student: UserId,
    upload: &FileSetId,
) -> Result<Option<SubmissionId>> {
    let last = sqlx::query!(
        "select id, upload from submissions where assignment_id = $1 and user_id = $2 and by_staff
         order by serial desc limit 1",
        assignment.0,
        student.0,
    );
    Ok(last
        .fetch_optional(&app.db)
        .await?
        .filter(|last| last.upload == *upload)
        .map(|last| last.id))
}
