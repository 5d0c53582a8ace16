-- The uploads that a mark's giver had before them. When another one counts, it is to be marked again.
alter table marks add column read_for uuid[] not null default '{}';

-- An earlier mark holds for whatever had arrived when that student was last marked.
with marked as (
    select assignment_id, student, max(at) as at from audit_log
    where event->>'kind' = 'marked' group by assignment_id, student
), arrived as (
    select authors.assignment_id, authors.user_id, array_agg(submission_id) as submissions
    from submission_authors authors
    join submissions on submissions.id = submission_id
    left join marked on marked.assignment_id = authors.assignment_id and student = authors.user_id
    where submitted_at <= coalesce(marked.at, 'infinity')
    group by authors.assignment_id, authors.user_id
)
update marks set read_for = arrived.submissions from arrived
where arrived.assignment_id = marks.assignment_id and arrived.user_id = marks.user_id;

-- The order in which someone goes through a class sorted by total, which their marks would upset.
-- Rows are dropped after a week.
create table marking_walks (
    id text primary key,
    students bigint[] not null,
    begun_at timestamptz not null
);
