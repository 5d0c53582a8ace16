-- Files are stored once, by the SHA-256 of their content.
create table blobs (
    hash bytea primary key check (length(hash) = 32),
    content bytea not null
);

-- A set of named files, identified by a hash of its names and contents.
create table file_sets (
    id bytea not null check (length(id) = 32),
    name text not null,
    blob bytea not null references blobs,
    primary key (id, name)
);

create table users (
    id bigint generated always as identity primary key,
    username text not null unique check (username = lower(username)),
    name text not null,
    email text,
    is_admin boolean not null default false,
    -- Sample accounts work only under `serve --demo`, and only in the demo course.
    is_sample boolean not null default false,
    check (not (is_admin and is_sample))
);

create table tokens (
    id uuid primary key,
    user_id bigint not null references users,
    hash bytea not null unique,
    label text not null,
    created_at timestamptz not null,
    revoked_at timestamptz
);
create index on tokens (user_id);

create table courses (
    id bigint generated always as identity primary key,
    slug text not null unique,
    title text not null,
    is_demo boolean not null default false,
    time_zone text not null,
    refresh_schedule text not null,
    next_refresh_at timestamptz not null
);

create type course_role as enum ('student', 'assistant', 'instructor');

-- The name and address are the course's own, so a roster never changes or reveals an account.
create table enrolments (
    course_id bigint not null references courses,
    user_id bigint not null references users,
    role course_role not null,
    name text not null,
    email text,
    primary key (course_id, user_id)
);
create index on enrolments (user_id);

create table assignments (
    id bigint generated always as identity primary key,
    course_id bigint not null references courses,
    slug text not null,
    -- Generated secret tests derive from this key.
    secret_key bytea not null check (length(secret_key) = 32),
    version integer not null,
    unique (course_id, slug)
);

create table assignment_versions (
    assignment_id bigint not null references assignments,
    version integer not null,
    files bytea not null,
    title text not null,
    max_grade numeric not null,
    max_bonus numeric not null,
    created_at timestamptz not null,
    primary key (assignment_id, version),
    unique (assignment_id, version, max_grade, max_bonus)
);

alter table assignments
    add foreign key (id, version) references assignment_versions deferrable initially deferred;

create type submission_status as enum ('queued', 'running', 'graded', 'failed');

create table submissions (
    id uuid primary key,
    -- The order of arrival, also among uploads with the same time.
    serial bigint generated always as identity,
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    -- The files as they were sent, and what they held once unpacked.
    upload bytea not null,
    program bytea not null,
    language text not null,
    submitted_at timestamptz not null,
    status submission_status not null default 'queued',
    -- Rises whenever grading starts or is asked for again. Only its holder may store a result.
    ticket integer not null default 0,
    -- Starts since grading was last asked for, so that a job that kills its worker ends.
    tries integer not null default 0,
    -- The assignment version with which grading last started.
    version integer,
    failure text,
    -- The latest result. It stays in force while a regrade waits or fails.
    result_id bigint,
    check (status <> 'graded' or result_id is not null)
);
create index on submissions (assignment_id, serial);
create index on submissions (user_id) where status in ('queued', 'running');

create table results (
    id bigint generated always as identity primary key,
    submission_id uuid not null references submissions,
    assignment_id bigint not null,
    version integer not null,
    -- Of the tests, limits and toolchain.
    fingerprint text not null,
    facts json not null,
    report json not null,
    grade numeric not null,
    bonus numeric not null,
    max_grade numeric not null,
    max_bonus numeric not null,
    graded_at timestamptz not null,
    -- Feedback that a later job works out, and what it depends on. A null key means none is due.
    explanation json,
    explanation_key text,
    foreign key (assignment_id, version, max_grade, max_bonus)
        references assignment_versions (assignment_id, version, max_grade, max_bonus),
    constraint grade_within_maximum check (grade between 0 and max_grade),
    constraint bonus_within_maximum check (bonus between 0 and max_bonus)
);
create index on results (submission_id);

alter table submissions add foreign key (result_id) references results;
