-- A gradebook reads the score of every attempt. Looking each up in `results` costs three times
-- as much as all the rest, so a submission has a copy, which the foreign key keeps true.
alter table submissions add result_grade numeric, add result_bonus numeric;
drop index submissions_assignment_id_user_id_serial_id_submitted_at_by_idx, results_id_grade_bonus_idx;
alter table results add unique (id, grade, bonus);

update submissions set result_grade = grade, result_bonus = bonus
from results where results.id = result_id;

alter table submissions
    drop constraint submissions_result_id_fkey,
    add constraint score_is_the_results foreign key (result_id, result_grade, result_bonus)
        references results (id, grade, bonus) match full;
-- A student's attempts lie together here, and scattered over the table.
create index attempts on submissions (assignment_id, user_id, serial)
    include (id, submitted_at, by_staff, revealed, result_id, result_grade, result_bonus);

-- Long lists name each row's people from this alone.
create index users_usernames on users (id) include (username);
