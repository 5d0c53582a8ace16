alter table users
    add password_hash text,
    -- Whoever set the password followed a link that was mailed to the account's address.
    add email_proven boolean not null default false,
    -- The password was set on one course's word, which other courses need not trust.
    add is_unvouched boolean not null default false;

create type token_scope as enum ('all', 'read', 'submit', 'refresh', 'grades', 'roster');

alter table tokens
    add scope token_scope[] not null default '{all}',
    -- The only course in which the token works.
    add course_id bigint references courses,
    add expires_at timestamptz,
    -- Made by logging in, so a change of password ends it.
    add is_session boolean not null default false;

alter table courses
    add archived_at timestamptz,
    add join_code text unique;

alter table enrolments
    -- False for someone who came with the join code, and whom no roster has named since.
    add is_listed boolean not null default true,
    -- The account may be in other hands than the roster means, so it cannot enter the course.
    add is_held boolean not null default false,
    -- Ids from other systems' exports, kept so that grades can go back to them.
    add id_number text,
    add canvas_id text,
    add sis_user_id text,
    add sis_login_id text,
    add section text;

-- People whom staff removed. Their work stays, and the join code no longer admits them.
create table former_members (
    user_id bigint not null references users,
    course_id bigint not null references courses,
    primary key (user_id, course_id)
);

-- Accounts that nobody has ever used, and that only one course has ever had.
create view unclaimed_accounts as
select users.id as user_id, here.course_id
from users join enrolments here on here.user_id = users.id
where password_hash is null and not is_admin and not is_sample
    and not exists (select from tokens where user_id = users.id)
    and not exists (select from enrolments where user_id = users.id and course_id <> here.course_id)
    and not exists (select from former_members where user_id = users.id and course_id <> here.course_id);

create type link_kind as enum ('invitation', 'reset');

-- One-time links that set a password.
create table links (
    id bigint generated always as identity primary key,
    user_id bigint not null references users,
    kind link_kind not null,
    -- The course that invites.
    course_id bigint references courses,
    -- Null for a link that is handed over.
    mail_to text,
    mailed_at timestamptz,
    -- A mailed link's secret is drawn as the mail leaves, so it is never stored.
    hash bytea unique,
    expires_at timestamptz not null
);
create index on links (user_id);

-- Recent attempts at something that could be guessed.
create table throttles (
    -- Hashed, since people type passwords where the username goes.
    subject bytea not null,
    -- The address that they came from; empty for all addresses together.
    origin text not null,
    attempts integer not null,
    ends_at timestamptz not null,
    primary key (subject, origin)
);
create index on throttles (ends_at);

create table notices (
    id bigint generated always as identity primary key,
    course_id bigint not null references courses,
    assignment_id bigint references assignments,
    author_id bigint not null references users,
    title text not null,
    body text not null,
    pinned boolean not null,
    posted_at timestamptz not null,
    edited_at timestamptz
);
create index on notices (course_id, pinned, id);
