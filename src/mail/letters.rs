//! What the mail says: in Italian and in English, since the reader has chosen neither yet.

use chrono::DateTime;
use chrono_tz::Tz;

use crate::auth::Secret;

pub struct Letter {
    pub subject: String,
    pub body: Secret,
}

pub fn invitation(course: &str, username: &str, link: &Secret, expires_at: DateTime<Tz>) -> Letter {
    let (link, end) = (&link.0, time(expires_at));
    let body = format!(
        "Hai un invito al corso \"{course}\" su Pagella. Il tuo nome utente è {username}.\n\
         Scegli una password con questo link, che vale una volta sola, fino al {end}.\n\n\
         {link}\n\n\
         You are invited to the course \"{course}\" on Pagella. Your username is {username}.\n\
         Choose a password with the link above, which works once, until {end}.\n"
    );
    Letter {
        subject: format!("Invito / Invitation: {course}"),
        body: Secret(body),
    }
}

pub fn reset(username: &str, link: &Secret, expires_at: DateTime<Tz>) -> Letter {
    let (link, end) = (&link.0, time(expires_at));
    let body = format!(
        "Scegli una nuova password per {username} su Pagella con questo link, che vale una volta\n\
         sola, fino al {end}. Se non l'hai chiesto tu, ignora questo messaggio.\n\n\
         {link}\n\n\
         Choose a new password for {username} on Pagella with the link above, which works once,\n\
         until {end}. If you did not ask for it, ignore this message.\n"
    );
    Letter {
        subject: "Pagella: nuova password / new password".into(),
        body: Secret(body),
    }
}

fn time(time: DateTime<Tz>) -> String {
    time.format("%Y-%m-%d %H:%M %Z").to_string()
}
