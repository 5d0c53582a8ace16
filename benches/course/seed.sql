-- Parallel workers end with their query, so their time could not be counted.
do $$ begin
    execute format('alter database %I set max_parallel_workers_per_gather = 0', current_database());
end $$;
-- The rows are consistent by construction, and checking their references takes minutes.
set session_replication_role = replica;

-- Students' attempts are interleaved, as they are in a term. Each has a file of its own, of 2 KiB.
create temporary table made as
select gen_random_uuid() as id, assignments.id as assignment_id, course_id, user_id,
       row_number() over arrival + 1 as number,
       sha256(int8send(row_number() over arrival)) as hash,
       now() - interval '100 days' + row_number() over arrival * interval '20 seconds' as at
from assignments join enrolments using (course_id), generate_series(1, 10) as attempt
window arrival as (order by assignments.id, attempt, md5(user_id::text || attempt));

insert into blobs
select hash, convert_to(repeat('addi $t0, $t0, 1 # ' || id || E'\n', 36), 'utf8') from made;
insert into file_sets select hash, 'main.asm', hash from made;

insert into submissions (id, assignment_id, user_id, upload, program, language, submitted_at,
                         status, version, result_id)
select id, assignment_id, user_id, hash, hash, 'mips', at, 'graded', 1, number from made;
insert into submission_authors select id, assignment_id, user_id from made;

insert into results (id, submission_id, assignment_id, version, fingerprint, facts, report, grade,
                     bonus, max_grade, max_bonus, graded_at) overriding system value
select number, made.id, made.assignment_id, 1, fingerprint, facts, report, number % 31, bonus,
       max_grade, max_bonus, at
from made, results;

insert into audit_log (course_id, at, actor, assignment_id, student, submission, event)
select course_id, at, user_id, assignment_id, user_id, id, '{"kind": "submitted"}' from made;
insert into extensions (assignment_id, user_id, extra_attempts)
select distinct assignment_id, user_id, 1 from made where user_id % 10 = 0;
insert into annulments
select distinct assignment_id, user_id, 'Copied' from made where user_id % 50 = 1;
insert into regrade_requests (submission_id, assignment_id, user_id, message, asked_at)
select distinct on (assignment_id, user_id) id, assignment_id, user_id, 'Please look again', at
from made where user_id % 20 = 2;
