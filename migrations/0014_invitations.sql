alter table users
    -- The present holder typed the address. Any other may be read by the staff who typed it.
    add email_is_own boolean not null default false,
    -- The instructor who handed over the link that set the password. Their courses trust it.
    add vouched_by bigint references users,
    -- The course that made the account, until it has admitted a holder.
    add first_course_id bigint references courses on delete set null;

update users set email_is_own = not email_proven or not is_unvouched
where password_hash is not null and email is not null;
update users set first_course_id = (select min(course_id) from enrolments where user_id = users.id)
where password_hash is null;

alter table former_members
    -- As in `enrolments`: the work that they left may not be the present holder's.
    add is_held boolean not null default false;

alter table links
    -- The instructor who hands an invitation over.
    add handed_by bigint references users,
    -- An admin's invitation to staff. Every course trusts whoever follows it.
    add is_vouched boolean not null default false,
    -- Why the letter has not left.
    add mail_failure text,
    -- It will not be tried again.
    add is_refused boolean not null default false;

-- Invitations whose reason still holds, expired or not. Links and the People page both read this,
-- so they cannot disagree.
create view standing_invitations as
select links.id, user_id, course_id, mail_to, mailed_at, mail_failure, is_refused, expires_at
from links join enrolments using (user_id, course_id) join users on users.id = user_id
where kind = 'invitation' and not is_admin and not is_sample
    and (mail_to is null or lower(mail_to) = lower(enrolments.email))
    and case
        when password_hash is not null then is_held
        -- Someone uses it without a password, so only their own mailbox may give it one.
        when exists (select from tokens where tokens.user_id = users.id) then lower(mail_to) = lower(users.email)
        else true
    end;

-- The keys of forms that make something once, so that a reload does not make it again.
create table sent_forms (
    key uuid primary key,
    sent_at timestamptz not null
);

alter table similar_pairs add was_annulled boolean not null default false;
update similar_pairs set was_annulled = true
where decision = 'annulled'
   or id in (select (event ->> 'pair')::bigint from audit_log where event ->> 'kind' = 'pair_upheld');

-- Pairs that comparisons leave as they are: work was annulled for them, and they have not since
-- been both dismissed and forgiven.
create view pairs_in_evidence as
select id from similar_pairs pair
where was_annulled and (decision is distinct from 'dismissed' or exists (
    select from submission_authors join annulments using (assignment_id, user_id)
    where assignment_id = pair.assignment_id and submission_id in (pair.submission, pair.other_submission)
));
