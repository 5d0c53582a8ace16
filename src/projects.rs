//! The project that a name gives, and a course's routing of each student to their own.

use pagella_engines::project_number::Working;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::{Work, find_student};
use crate::ids::{AssignmentId, UserId};
use crate::puzzles;

/// Slugs and titles. They weigh nothing until the instructor gives them points.
const RUBRIC: [(&str, &str); 4] = [
    ("report", "Report / Relazione"),
    ("design", "Design / Progettazione"),
    ("tests", "Tests / Prove"),
    ("interface", "Interface / Interfaccia"),
];

/// A name to add up.
#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct NumberRequest {
    /// Every given name, then the surname.
    #[param(example = "Ugo Re")]
    pub name: String,
}

/// A student's project in a course.
#[derive(Debug, Serialize, ToSchema)]
pub struct OwnProject {
    /// From their name in the roster. Null when that is not in Latin letters: they may then take
    /// any project.
    #[schema(required)]
    pub working: Option<Working>,
    /// The slugs of the open assignments with that number.
    pub assignments: Vec<String>,
    /// Whether the course refuses their work on any other project than this or their partner's.
    pub routed: bool,
}

/// Anyone's project.
pub fn number(request: &NumberRequest) -> Result<Working> {
    Working::of(&request.name).map_err(puzzles::invalid)
}

/// The caller's project, or for staff any student's.
pub async fn own(app: &App, member: &Member, username: &str) -> Result<OwnProject> {
    let student = find_student(app, member, username).await?;
    let course = sqlx::query!(
        r#"select route_projects, name as "name?"
           from courses left join enrolments on course_id = id and user_id = $2 where id = $1"#,
        member.course.id.0,
        student.0,
    )
    .fetch_one(&app.db)
    .await?;
    let working = course.name.and_then(|name| Working::of(&name).ok());
    let assignments = sqlx::query_scalar!(
        "select slug from assignments join assignment_versions versions
              on assignment_id = id and versions.version = assignments.version
         where course_id = $1 and project = $2 and (opens_at is null or opens_at <= $3)
         order by slug",
        member.course.id.0,
        working.as_ref().map(|working| working.number as i16),
        app.now(),
    );
    Ok(OwnProject {
        assignments: assignments.fetch_all(&app.db).await?,
        working,
        routed: course.route_projects,
    })
}

/// The projects to leave out of a student's lists: those of other numbers, unless they have a
/// partner, an invitation or work there. They can still be opened, to pair.
pub async fn of_others(app: &App, member: &Member) -> Result<Vec<AssignmentId>> {
    if member.is_staff() {
        return Ok(Vec::new());
    }
    let projects = sqlx::query!(
        r#"select assignments.id, project as "project!", enrolments.name
           from courses
           join enrolments on enrolments.course_id = courses.id and user_id = $2
           join assignments on assignments.course_id = courses.id
           join assignment_versions versions
                on assignment_id = assignments.id and versions.version = assignments.version
           where courses.id = $1 and route_projects and project is not null
             and not exists (select from partners
                             where assignment_id = assignments.id and user_id = $2)
             and not exists (select from pair_invitations
                             where assignment_id = assignments.id and $2 in (inviter, invitee))
             and not exists (select from submission_authors
                             where assignment_id = assignments.id and user_id = $2)"#,
        member.course.id.0,
        member.caller.id.0,
    );
    let projects = projects.fetch_all(&app.db).await?.into_iter();
    let others = projects.filter(|row| instead_of(row.project, &row.name).is_some());
    Ok(others.map(|row| row.id).collect())
}

/// Where the course routes projects, refuses work on one that is none of its authors'.
pub async fn require_own(transaction: &mut PgConnection, authors: &[Work]) -> Result<()> {
    let students: Vec<_> = authors.iter().map(|work| work.student).collect();
    let rows = sqlx::query!(
        r#"select project as "project!", enrolments.name
           from assignments
           join assignment_versions versions
                on assignment_id = assignments.id and versions.version = assignments.version
           join courses on courses.id = assignments.course_id
           join enrolments on enrolments.course_id = courses.id and user_id = any($2)
           where assignments.id = $1 and route_projects and project is not null
           order by enrolments.name"#,
        authors.first().map(|work| work.assignment.0),
        &students as &[UserId],
    )
    .fetch_all(transaction)
    .await?;
    let describe =
        |own: Working| format!("{} has project {} ({})", own.name, own.number, own.project);
    let theirs = rows
        .iter()
        .map(|row| instead_of(row.project, &row.name).map(describe));
    match (rows.first(), theirs.collect::<Option<Vec<_>>>()) {
        (Some(row), Some(theirs)) => Err(Error::Conflict(format!(
            "This is project {}, and {}. Hand in that one, or ask the instructor to correct the name.",
            row.project,
            theirs.join(" and ")
        ))),
        _ => Ok(()),
    }
}

/// The project of a name, if it has one and it is another.
fn instead_of(project: i16, name: &str) -> Option<Working> {
    Working::of(name)
        .ok()
        .filter(|own| own.number as i16 != project)
}

/// Gives a new project its rubric.
pub async fn add_rubric(transaction: &mut PgConnection, assignment: AssignmentId) -> Result<()> {
    sqlx::query!(
        "insert into rubric_items (assignment_id, slug, title, position, max_points)
         select $1, *, 0 from unnest($2::text[], $3::text[]) with ordinality",
        assignment.0,
        &RUBRIC.map(|(slug, _)| slug.to_owned())[..],
        &RUBRIC.map(|(_, title)| title.to_owned())[..],
    )
    .execute(transaction)
    .await?;
    Ok(())
}
