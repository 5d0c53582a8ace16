create type refresh_status as enum ('running', 'finished', 'failed');

create table refreshes (
    id bigint generated always as identity primary key,
    course_id bigint not null references courses,
    scheduled boolean not null,
    status refresh_status not null default 'running',
    started_at timestamptz not null,
    finished_at timestamptz,
    queued bigint not null,
    -- It waits for the submissions up to this one, so that a stream of uploads cannot hold it back.
    last_serial bigint not null,
    -- Whether they are all graded and shown, so that only the table is left to publish.
    revealed boolean not null default false,
    failure text,
    check ((status = 'running') = (finished_at is null))
);
create index on refreshes (course_id, id);
create unique index on refreshes (course_id) where status = 'running';

-- Drawn at random, so that nothing about a student leads to theirs.
create table pseudonyms (
    course_id bigint not null references courses,
    user_id bigint not null references users,
    pseudonym text not null,
    primary key (course_id, user_id),
    unique (course_id, pseudonym)
);

-- The results table: what students could see of their own grades when the last refresh ended.
alter table courses add column results_published_at timestamptz;
create table published_results (
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    grade numeric,
    bonus numeric,
    total numeric not null,
    -- On the public tests, for a program that passes every test.
    instructions bigint,
    -- The same in an assignment that ranks by size.
    bytes bigint,
    language text,
    -- Whether the grades were released then, so that taking a release back hides the row.
    released boolean not null,
    primary key (assignment_id, user_id)
);

-- A version that staff are previewing. It changes no grade until it is applied.
alter table assignments add column staged_version integer;
alter table assignments add foreign key (id, staged_version) references assignment_versions;

-- Found for a preview: never in force, but its facts spare the runs when the version is applied.
alter table results add column is_preview boolean not null default false;

-- The submissions that have no result with the staged version yet.
create table preview_gradings (
    submission_id uuid primary key references submissions on delete cascade,
    assignment_id bigint not null references assignments,
    version integer not null,
    tries integer not null default 0,
    failed boolean not null default false
);
create index on preview_gradings (assignment_id);

-- A refresh looks for these without reading every submission.
create index on submissions (assignment_id, serial) where status <> 'graded';
-- Deleting a result or a file checks these.
create index on submissions (result_id);
create index on file_sets (blob);
-- A result's row is wide with its report. Gradebooks and refreshes need only these.
create index on results (id) include (grade, bonus);
create index on results (id) include (fingerprint);
-- A student's attempts lie together here, and scattered over the table.
create index on submissions (assignment_id, user_id, serial)
    include (id, submitted_at, by_staff, revealed, result_id);
