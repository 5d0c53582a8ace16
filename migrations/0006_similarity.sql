-- Work in a course is also compared with that on the assignment of the same slug in these.
create table earlier_courses (
    course_id bigint not null references courses,
    earlier_id bigint not null references courses check (earlier_id <> course_id),
    primary key (course_id, earlier_id)
);

-- Solutions that staff found elsewhere.
create table known_sources (
    id bigint generated always as identity primary key,
    assignment_id bigint not null references assignments,
    name text not null,
    zip bytea not null,
    added_at timestamptz not null,
    unique (assignment_id, name)
);

create type check_status as enum ('queued', 'running', 'finished', 'failed');

-- An assignment's latest comparison. These rows are also its queue, apart from grading's.
create table similarity_checks (
    assignment_id bigint primary key references assignments,
    status check_status not null default 'queued',
    -- Rises whenever it is asked for or starts. Only its holder may store findings.
    ticket integer not null default 0,
    tries integer not null default 0,
    heard_at timestamptz,
    failure text,
    -- The rest describe the last that finished. The same inputs are not compared again.
    finished_at timestamptz,
    inputs text,
    -- How many submissions have their highest score in each tenth of the scale.
    distribution integer[] not null default '{}',
    median float8
);
create index on similarity_checks (assignment_id) where status in ('queued', 'running');

create type pair_decision as enum ('dismissed', 'annulled');

-- A pair is two people, or one and a source, so it keeps its id and its decision across uploads.
create table similar_pairs (
    id bigint generated always as identity primary key,
    assignment_id bigint not null references assignments,
    parties text not null,
    score float8 not null check (score between 0 and 1),
    passages jsonb not null,
    submission uuid not null references submissions on delete cascade,
    other_submission uuid references submissions on delete cascade,
    source bigint references known_sources on delete cascade,
    -- A path in this version of the assignment.
    solution text,
    version integer not null,
    decision pair_decision,
    reason text,
    decided_at timestamptz,
    decided_score float8,
    unique (assignment_id, parties),
    check (num_nonnulls(other_submission, source, solution) = 1),
    check (num_nulls(decision, decided_at, decided_score) in (0, 3))
);
create index on similar_pairs (assignment_id, score desc, id);
create index on similar_pairs (submission);
create index on similar_pairs (other_submission);

create table similarity_omissions (
    id bigint generated always as identity primary key,
    assignment_id bigint not null references assignments,
    submission uuid not null references submissions on delete cascade,
    left_out jsonb not null
);
create index on similarity_omissions (assignment_id, id);
create index on similarity_omissions (submission);
