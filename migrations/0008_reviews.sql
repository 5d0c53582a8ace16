-- Staff's decisions on tests that came out as `needs_review`. They belong to the submission, not
-- to a result, so no regrade touches them.
create table reviews (
    submission_id uuid not null references submissions on delete cascade,
    test text not null,
    passed boolean not null,
    primary key (submission_id, test)
);
