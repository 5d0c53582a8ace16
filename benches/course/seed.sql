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
       now() - interval '100 days' + row_number() over arrival * interval '90 days' / count(*) over () as at
from assignments join enrolments using (course_id), generate_series(1, 10) as attempt
window arrival as (order by assignments.id, attempt, md5(user_id::text || attempt));

insert into blobs
select hash, convert_to(repeat('addi $t0, $t0, 1 # ' || id || E'\n', 36), 'utf8') from made;
insert into file_sets select hash, 'main.asm', hash from made;

-- Every rule of counting is in use, and late days make each assignment depend on those before it.
update courses set late_days = 3;
update assignments
set counts = (array['last', 'best', 'chosen'])[id % 3 + 1]::counting, late_penalty_percent = 10,
    due_at = (select min(at) + (max(at) - min(at)) * 0.85 from made where assignment_id = assignments.id);

insert into submissions (id, assignment_id, user_id, upload, program, language, submitted_at,
                         status, version, result_id, result_grade, result_bonus)
select id, assignment_id, user_id, hash, hash, 'mips', at, 'graded', 1, number, number % 31,
       (select bonus from results)
from made;
-- Two of the assignments are done in pairs.
update assignments set pairs = slug in ('a2', 'a7');
insert into partners
select id, user_id, user_id # 1 from assignments join enrolments using (course_id)
where pairs and user_id # 1 in (select user_id from enrolments);
insert into submission_authors
select id, assignment_id, unnest(array_remove(array[user_id, partner], null))
from made left join partners using (assignment_id, user_id);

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
