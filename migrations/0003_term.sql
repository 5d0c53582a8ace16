create type counting as enum ('last', 'best', 'chosen');
create type reveal as enum ('at_once', 'refresh', 'release');

-- Days of lateness that each student may spend, over the whole course, with no penalty.
alter table courses add late_days integer not null default 0 check (late_days >= 0);

-- An assignment's terms are not versioned: changing them runs nothing.
alter table assignments
    add opens_at timestamptz,
    add due_at timestamptz,
    add closes_at timestamptz,
    add days_before_sitting integer check (days_before_sitting >= 0),
    add late_penalty_percent numeric check (late_penalty_percent between 0 and 100),
    add max_attempts integer check (max_attempts > 0),
    add counts counting not null default 'last',
    add reveal reveal not null default 'at_once',
    add pairs boolean not null default false,
    add released_at timestamptz;

alter table submissions
    -- Whether a refresh has shown its secret results.
    add revealed boolean not null default false,
    -- Staff uploaded it for the student, so it is never late and costs no attempt.
    add by_staff boolean not null default false;

-- Whose work a submission is: its sender, and their partner.
create table submission_authors (
    submission_id uuid not null references submissions,
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    -- The student picked it as the one that counts.
    chosen boolean not null default false,
    primary key (submission_id, user_id)
);
create index on submission_authors (user_id, assignment_id) include (submission_id, chosen);
create unique index on submission_authors (user_id, assignment_id) where chosen;
insert into submission_authors select id, assignment_id, user_id from submissions;

create table pair_invitations (
    assignment_id bigint not null references assignments,
    inviter bigint not null references users,
    invitee bigint not null references users check (invitee <> inviter),
    primary key (assignment_id, inviter)
);

-- A pair is two rows, one from each side.
create table partners (
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    partner bigint not null references users check (partner <> user_id),
    primary key (assignment_id, user_id)
);

create table extensions (
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    due_at timestamptz,
    closes_at timestamptz,
    extra_attempts integer not null check (extra_attempts >= 0),
    primary key (assignment_id, user_id)
);

create table sittings (
    course_id bigint not null references courses,
    slug text not null,
    starts_at timestamptz not null,
    primary key (course_id, slug)
);

create table sitting_choices (
    course_id bigint not null,
    user_id bigint not null references users,
    sitting text not null,
    primary key (course_id, user_id),
    foreign key (course_id, sitting) references sittings
);

create table rubric_items (
    assignment_id bigint not null references assignments,
    slug text not null,
    position integer not null,
    title text not null,
    max_points numeric not null check (max_points >= 0),
    primary key (assignment_id, slug)
);

-- Marks, overrides and annulments belong to a student's work on an assignment, not to a result,
-- so no regrade touches them.
create table marks (
    assignment_id bigint not null,
    user_id bigint not null references users,
    item text not null,
    points numeric not null check (points >= 0),
    comment text,
    primary key (assignment_id, user_id, item),
    foreign key (assignment_id, item) references rubric_items
);

create table overrides (
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    total numeric not null check (total >= 0),
    reason text not null,
    primary key (assignment_id, user_id)
);

create table annulments (
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    reason text not null,
    primary key (assignment_id, user_id)
);

create table line_comments (
    id bigint generated always as identity primary key,
    submission_id uuid not null references submissions,
    author bigint not null references users,
    file text not null,
    line integer not null check (line > 0),
    text text not null,
    created_at timestamptz not null
);
create index on line_comments (submission_id, id);

create table regrade_requests (
    id bigint generated always as identity primary key,
    submission_id uuid not null references submissions,
    assignment_id bigint not null references assignments,
    user_id bigint not null references users,
    message text not null,
    asked_at timestamptz not null,
    answer text,
    answered_at timestamptz,
    check ((answer is null) = (answered_at is null))
);
create index on regrade_requests (assignment_id, id);
create unique index on regrade_requests (assignment_id, user_id) where answer is null;

create table audit_log (
    id bigint generated always as identity primary key,
    course_id bigint not null references courses,
    at timestamptz not null,
    -- Null for what Pagella did by itself.
    actor bigint references users,
    assignment_id bigint references assignments,
    student bigint references users,
    -- No reference: the entry outlives an erased submission.
    submission uuid,
    event jsonb not null,
    -- People's own words, which erasure may blank. Nothing else here names a person.
    note text
);
create index on audit_log (course_id, id);
create index on audit_log (student, id);

create function refuse_rewriting_audit_log() returns trigger language plpgsql as $$
begin
    if tg_op = 'UPDATE' then
        if new.note is null and to_jsonb(new) - 'note' = to_jsonb(old) - 'note' then
            return new;
        end if;
    end if;
    raise exception 'the audit log is append-only';
end $$;
create trigger append_only before update or delete on audit_log
    for each row execute function refuse_rewriting_audit_log();
create trigger never_emptied before truncate on audit_log
    execute function refuse_rewriting_audit_log();
