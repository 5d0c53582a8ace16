-- How many of a student's uploads a day have their secret results shown. Null is no bound.
alter table assignments
    add secret_results_a_day integer default 15 check (secret_results_a_day > 0);
update assignments set secret_results_a_day = null
where course_id in (select id from courses where is_demo);

-- Among its authors' uploads of that day, from 1. It is 0 for one that no bound applies to.
alter table submissions add place_in_day integer not null default 0;

drop index attempts;
create index attempts on submissions (assignment_id, user_id, serial)
    include (id, submitted_at, by_staff, revealed, place_in_day, result_id, result_grade, result_bonus);

-- The submissions with a test or a bonus that staff have yet to decide. Quotes are escaped inside
-- a JSON string, so no program's output can match these.
create view undecided_submissions as
    select submissions.id, submissions.assignment_id
    from results join submissions on result_id = results.id
    where strpos(report::text, '"verdict":"needs_review"') > 0
          or strpos(report::text, '"withheld":"under_review"') > 0;
create index undecided_results on results (id)
    where strpos(report::text, '"verdict":"needs_review"') > 0
          or strpos(report::text, '"withheld":"under_review"') > 0;
