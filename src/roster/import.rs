use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::{IntoParams, ToSchema};

use super::columns::{Layout, Mapping};
use super::matching::match_members;
use super::plan::{Action, Change, Enrolment, Holder};
use super::read::{self, OutsideIds, Place, Roster, Row, refuse};
use super::{cells, members, store};
use crate::app::App;
use crate::auth::Scope;
use crate::courses::{Member, Role};
use crate::error::{Error, Result};
use crate::names;

/// A small workbook may unpack to many megabytes, so few are read at once.
static READERS: Semaphore = Semaphore::const_new(2);

/// How to import.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default, deny_unknown_fields)]
pub struct ImportOptions {
    /// Show what would change, and change nothing.
    #[param(required = false)]
    pub dry_run: bool,
    /// Confirm every account that would be held.
    #[param(required = false)]
    pub trust_accounts: bool,
    /// The only sheet of a workbook to read.
    pub sheet: Option<String>,
    /// The heading of the column of usernames, where the usual headings do not find it.
    pub username_column: Option<String>,
    /// The same for whole names, or first names.
    pub name_column: Option<String>,
    /// The same for surnames. Here and below, `-` means that there is none.
    pub surname_column: Option<String>,
    /// The same for addresses.
    pub email_column: Option<String>,
    /// The same for roles.
    pub role_column: Option<String>,
    /// The same for student numbers.
    pub number_column: Option<String>,
}

impl ImportOptions {
    /// The columns that were chosen.
    pub fn mapping(&self) -> Mapping {
        Mapping {
            username: self.username_column.clone(),
            name: self.name_column.clone(),
            surname: self.surname_column.clone(),
            email: self.email_column.clone(),
            role: self.role_column.clone(),
            number: self.number_column.clone(),
        }
    }
}

/// Someone to enrol.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMember {
    /// Their account, which is made if there is none.
    pub username: String,
    /// Their name.
    pub name: String,
    /// Their address.
    pub email: Option<String>,
    /// A student by default.
    pub role: Option<Role>,
}

/// What an import did, or would do.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Imported {
    /// True if nothing was stored.
    pub dry_run: bool,
    /// People newly enrolled.
    pub added: usize,
    /// Members of whom something changed.
    pub updated: usize,
    /// Members who were already as the file has them.
    pub unchanged: usize,
    /// People in the file whose account must be confirmed before it can enter the course.
    pub held: usize,
    /// Those added and updated, in the file's order.
    pub changes: Vec<Change>,
    /// Students whom the file does not list. They stay enrolled.
    pub absent: Vec<String>,
    /// How the file was understood.
    pub notes: Vec<String>,
}

/// Enrols everyone in a roster file, or no one. An account that anyone uses, or that another
/// course has, is not changed.
pub async fn import(
    app: &App,
    member: &Member,
    file: Vec<u8>,
    options: ImportOptions,
) -> Result<Imported> {
    member.require_instructor("import a roster")?;
    let (mapping, sheet) = (options.mapping(), options.sheet.clone());
    let roster = in_turn(move || read::read(&file, &mapping, sheet.as_deref())).await??;
    apply(app, member, roster, &options, Source::File).await
}

/// What a file offers to choose from, also when it cannot be imported as it is.
pub async fn layout(member: &Member, file: Vec<u8>, sheet: Option<String>) -> Result<Layout> {
    member.require_instructor("import a roster")?;
    in_turn(move || read::layout(&file, sheet.as_deref())).await
}

/// Enrols one person under a roster's rules. It never changes someone who is a member already.
pub async fn enrol(app: &App, member: &Member, new: NewMember) -> Result<members::MemberDetails> {
    member.require_instructor("change the roster")?;
    let username = names::username(&new.username)?;
    let row = Row {
        place: Place::default(),
        username: username.clone(),
        name: names::line("name", &new.name)?,
        has_half_a_name: false,
        email: new.email.as_deref().map(cells::email).transpose()?,
        role: new.role,
        ids: OutsideIds::default(),
    };
    let roster = Roster {
        rows: vec![row],
        has_usernames: true,
        notes: Vec::new(),
    };
    apply(app, member, roster, &ImportOptions::default(), Source::Form).await?;
    members::show(app, member, &username).await
}

/// Where the rows come from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    File,
    Form,
}

async fn apply(
    app: &App,
    member: &Member,
    mut roster: Roster,
    options: &ImportOptions,
    source: Source,
) -> Result<Imported> {
    // A dry run takes the same steps and rolls them back, so it cannot differ from the real one.
    let mut transaction = app.db.begin().await?;
    members::lock(&mut transaction, member).await?;
    let mut enrolled = store::enrolments(&mut transaction, member.course.id).await?;
    match_members(&mut roster, &enrolled);
    let holders = store::accounts(
        &mut transaction,
        member.course.id,
        &roster.rows,
        member.caller.is_sample,
    )
    .await?;
    let holders: HashMap<_, _> = holders
        .iter()
        .map(|holder| (&holder.username, holder))
        .collect();

    let mut imported = Imported {
        dry_run: options.dry_run,
        notes: roster.notes,
        ..Imported::default()
    };
    let (mut changed, mut faults) = (Vec::new(), Vec::new());
    for row in &roster.rows {
        let (old, holder) = (enrolled.remove(&row.username), holders[&row.username]);
        if let (Source::Form, Some(old)) = (source, &old) {
            return Err(Error::Conflict(format!(
                "The username {:?} belongs to {}, who is in this course already. Choose another, or \
                 open their page under Members.",
                row.username, old.name
            )));
        }
        let new = Enrolment::after(old.as_ref(), row, holder, options.trust_accounts);
        imported.held += usize::from(new.is_held);
        let Some(change) = new.change_from(old.as_ref(), row) else {
            imported.unchanged += 1;
            continue;
        };
        match allow(member, row, holder, old.as_ref(), &new) {
            Err(error) if source == Source::File => faults.push(format!("{}: {error}", row.place)),
            outcome => outcome?,
        }
        match change.action {
            Action::Add => imported.added += 1,
            Action::Update => imported.updated += 1,
        }
        imported.changes.push(change);
        changed.push((holder.id, new));
    }
    refuse(faults)?;
    let absent = enrolled
        .into_iter()
        .filter(|(_, enrolment)| enrolment.role == Role::Student);
    imported.absent = absent.map(|(username, _)| username).collect();
    imported.absent.sort();

    for (user, role) in store::write(&mut transaction, member.course.id, &changed).await? {
        members::log_role(app, &mut transaction, member, user, Some(role)).await?;
    }
    if !member.caller.is_sample {
        store::update_unclaimed(&mut transaction, member.course.id, &roster.rows).await?;
    }
    members::require_an_instructor(&mut transaction, member).await?;
    if options.dry_run {
        transaction.rollback().await?;
    } else {
        transaction.commit().await?;
        if imported.added >= MANY {
            refresh_statistics(app).await;
        }
    }
    Ok(imported)
}

/// Enough new members to change how Postgres should read a class.
const MANY: usize = 100;

/// Until its statistics follow, a minute or more later, Postgres takes the class for a handful of
/// people, and joins them in ways whose cost grows with the square of their number.
async fn refresh_statistics(app: &App) {
    let analyze = sqlx::query("analyze (skip_locked) users, enrolments");
    if let Err(error) = analyze.execute(&app.db).await {
        tracing::warn!(%error, "cannot refresh the database's statistics");
    }
}

async fn in_turn<T: Send + 'static>(read: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let turn = READERS.acquire().await.expect("it is never closed");
    let reading = move || {
        let _turn = turn;
        read()
    };
    Ok(tokio::task::spawn_blocking(reading).await?)
}

/// Whether this importer may make this change.
fn allow(
    member: &Member,
    row: &Row,
    holder: &Holder,
    old: Option<&Enrolment>,
    new: &Enrolment,
) -> Result<()> {
    let username = &row.username;
    let touches_staff =
        new.role != Role::Student || old.is_some_and(|old| old.role != Role::Student);
    let fault = if holder.is_sample && !member.course.is_demo {
        format!("{username:?} is a sample account of the demo course. Use another username.")
    } else if member.caller.is_sample && !holder.is_sample {
        format!("{username:?} is a real account, which a sample account cannot enrol or change.")
    } else if touches_staff && !member.caller.grant.covers(Scope::All) {
        format!("{username:?} is staff, and a token with the scope `roster` imports only students.")
    } else if old.is_some_and(|old| old.role != new.role) {
        return members::require_changeable(member, username);
    } else {
        return Ok(());
    };
    Err(Error::Invalid(fault))
}
