use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{Deadline, Edge, Extension, Terms, show_time, terms};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::Work;
use crate::ids::UserId;

/// Where one student stands with an assignment, before any grade.
#[derive(Debug, Serialize, ToSchema)]
pub struct Position {
    /// Their own dates.
    #[serde(flatten)]
    pub deadline: Deadline,
    /// What they were granted.
    pub extension: Option<Extension>,
    /// Uploads so far, their partner's included.
    pub attempts_used: i64,
    /// Null when there is no limit.
    pub attempts_left: Option<i64>,
    /// Their partner's username.
    pub partner: Option<String>,
    /// Whom they have asked to pair with.
    pub invited: Option<String>,
    /// Who has asked to pair with them.
    pub invited_by: Vec<String>,
    /// Their partner's account.
    #[serde(skip)]
    pub partner_id: Option<UserId>,
    /// The assignment's terms.
    #[serde(skip)]
    pub terms: Terms,
}

/// A student's position, for themselves or for staff.
pub async fn position(app: &App, member: &Member, slug: &str, username: &str) -> Result<Position> {
    let work = Work::find(app, member, slug, username).await?;
    Position::read(&mut *app.db.acquire().await?, work, member.course.zone).await
}

impl Position {
    /// Reads it in the caller's transaction.
    pub async fn read(db: &mut PgConnection, work: Work, zone: Tz) -> Result<Self> {
        Self::read_with(db, work, zone, true).await
    }

    /// The same, but attempts are counted only where they are limited, so that a thousandth
    /// upload costs no more than a first.
    pub async fn before_upload(db: &mut PgConnection, work: Work, zone: Tz) -> Result<Self> {
        Self::read_with(db, work, zone, false).await
    }

    async fn read_with(
        db: &mut PgConnection,
        work: Work,
        zone: Tz,
        always_count: bool,
    ) -> Result<Self> {
        let terms = terms(&mut *db, work.assignment).await?;
        let row = sqlx::query!(
            r#"select extensions.due_at as "due_at?", extensions.closes_at as "closes_at?",
                      extra_attempts as "extra_attempts?", starts_at as "sitting?",
                      mates.id as "partner_id?", mates.username as "partner?",
                      (select count(distinct id)
                       from submission_authors authors join submissions on id = submission_id
                       where authors.assignment_id = $1 and authors.user_id in ($2, mates.id)
                             and not by_staff and $3) as "attempts_used!",
                      (select username from pair_invitations join users on id = invitee
                       where assignment_id = $1 and inviter = $2) as invited,
                      array(select username from pair_invitations join users on id = inviter
                            where assignment_id = $1 and invitee = $2 order by 1) as "invited_by!"
               from assignments
               left join extensions on extensions.assignment_id = $1 and extensions.user_id = $2
               left join partners on partners.assignment_id = $1 and partners.user_id = $2
               left join users mates on mates.id = partner
               left join sitting_choices choices
                    on choices.course_id = assignments.course_id and choices.user_id = $2
               left join sittings on sittings.course_id = choices.course_id and sittings.slug = sitting
               where assignments.id = $1"#,
            work.assignment.0,
            work.student.0,
            always_count || terms.max_attempts.is_some(),
        )
        .fetch_one(db)
        .await?;

        let extension = row.extra_attempts.map(|extra_attempts| Extension {
            due_at: row.due_at,
            closes_at: row.closes_at,
            extra_attempts,
        });
        let allowed = terms
            .max_attempts
            .map(|usual| usual + row.extra_attempts.unwrap_or(0));
        Ok(Self {
            deadline: Deadline::new(&terms, extension.as_ref(), row.sitting, zone),
            extension,
            attempts_used: row.attempts_used,
            attempts_left: allowed.map(|allowed| (i64::from(allowed) - row.attempts_used).max(0)),
            partner: row.partner,
            invited: row.invited,
            invited_by: row.invited_by,
            partner_id: row.partner_id,
            terms,
        })
    }

    /// Whether a change since this was read has made an upload later, or put it past the close.
    pub(super) async fn is_set_back(
        &self,
        db: &mut PgConnection,
        work: Work,
        zone: Tz,
    ) -> Result<bool> {
        let (old, new) = (
            self.deadline,
            Self::before_upload(db, work, zone).await?.deadline,
        );
        let arrivals = sqlx::query_scalar!(
            "select submitted_at from submission_authors authors join submissions on id = submission_id
             where authors.assignment_id = $1 and authors.user_id = $2 and not by_staff",
            work.assignment.0,
            work.student.0,
        );
        let mut arrivals = arrivals.fetch_all(db).await?.into_iter();
        Ok(arrivals.any(|time| {
            !old.is_closed(time)
                && (new.is_closed(time) || new.days_late(time, zone) > old.days_late(time, zone))
        }))
    }

    /// Refuses a change to the student's work after their close.
    pub fn require_open(&self, now: DateTime<Utc>, zone: Tz) -> Result<()> {
        match self.deadline.closes_at {
            Some(closes_at) if self.deadline.is_closed(now) => Err(Error::Conflict(format!(
                "This assignment closed at {}. Ask an instructor for an extension.",
                show_time(closes_at, zone, Edge::End)
            ))),
            _ => Ok(()),
        }
    }

    /// Refuses an upload that the terms do not allow.
    pub fn require_upload_allowed(&self, now: DateTime<Utc>, zone: Tz) -> Result<()> {
        self.require_open(now, zone)?;
        if self.deadline.needs_sitting {
            let advice =
                "This work is due before your exam sitting. Choose one, then upload again.";
            return Err(Error::Conflict(advice.into()));
        }
        if self.attempts_left == Some(0) {
            let used = self.attempts_used;
            return Err(Error::Conflict(format!(
                "No attempts are left: {used} were used."
            )));
        }
        Ok(())
    }
}
