//! Hands each folder of the archive in for the student whose it is.

use std::collections::HashMap;
use std::io::Cursor;

use pagella_core::Files;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::identify::identify;
use super::{ClassArchive, Origin};
use crate::app::App;
use crate::courses::Member;
use crate::db::files::HashedFiles;
use crate::error::{Error, Result};
use crate::exports::Directory;
use crate::ids::{AssignmentId, FileSetId, SubmissionId, UserId};
use crate::{assignments, submissions};

const PARTNER_DIFFERS: &str = "Their partner's folder holds other files, and was handed in for both. If this one should count, send it alone.";
const HAS_OWN_WORK: &str = "They or their partner have uploaded work themselves, which this folder would replace. To hand it in all the same, send the zip again and choose to replace.";

/// What to do with the folder of a student who has also uploaded work themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnWork {
    /// Leave the folder out, and say so.
    Keep,
    /// Hand the folder in as their newest upload.
    Replace,
}

impl OwnWork {
    /// From a flag, a query or a ticked box.
    pub fn replaced_if(replace: bool) -> Self {
        if replace { Self::Replace } else { Self::Keep }
    }
}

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
    /// Moodle's number on the folder, or the student's id in Canvas.
    pub participant: Option<u64>,
    /// Whether Canvas marked it as late. Pagella takes nothing off for that.
    pub late: bool,
    /// The student whose it is.
    pub username: Option<String>,
    /// The new submission, or the one that was already made of the same files.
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
    own_work: OwnWork,
) -> Result<ImportedArchive> {
    member.require_instructor("hand in a class's work")?;
    let current = assignments::find(app, member, slug).await?;
    let assignment = current.id;
    let archive = tokio::task::spawn_blocking(|| ClassArchive::open(Cursor::new(zip))).await??;
    let outline = assignments::outline(app, current).await?;
    let mut archive = archive.answering(&outline);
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
            late: author.origin == Origin::Canvas { late: true },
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
                    None => match already_handed_in(app, assignment, student, &hash, own_work)
                        .await?
                    {
                        Some(id) => id,
                        None => {
                            // The folder would also replace what the partner uploaded alone.
                            if let Some(&partner) = partners.get(&student) {
                                already_handed_in(app, assignment, partner, &hash, own_work)
                                    .await?;
                            }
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

fn with_hash(parts: Vec<(String, Vec<u8>)>) -> (FileSetId, Vec<(String, Vec<u8>)>) {
    let files: Files = parts.iter().cloned().collect();
    (HashedFiles::new(&files).id().clone(), parts)
}

/// The submission that already holds these very files, unless newer work should give way to them.
/// Refuses to put a folder over a student's own upload unasked.
async fn already_handed_in(
    app: &App,
    assignment: AssignmentId,
    student: UserId,
    upload: &FileSetId,
    own_work: OwnWork,
) -> Result<Option<SubmissionId>> {
    let newest_first = sqlx::query!(
        "select id, upload, by_staff
         from submission_authors authors join submissions on id = submission_id
         where authors.assignment_id = $1 and authors.user_id = $2
         order by serial desc",
        assignment.0,
        student.0,
    )
    .fetch_all(&app.db)
    .await?;
    let Some(newest) = newest_first.first() else {
        return Ok(None);
    };
    let imported = newest_first.iter().find(|it| it.by_staff);
    let imported = imported.filter(|it| it.upload == *upload);
    match own_work {
        OwnWork::Keep if newest.upload == *upload => Ok(Some(newest.id)),
        OwnWork::Keep if imported.is_some() || newest.by_staff => Ok(imported.map(|it| it.id)),
        OwnWork::Keep => Err(Error::Conflict(HAS_OWN_WORK.into())),
        OwnWork::Replace => Ok(imported.map(|it| it.id).filter(|id| *id == newest.id)),
    }
}
