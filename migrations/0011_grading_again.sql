-- Staff can have a submission graded again from nothing. Its results up to this id stay in its
-- history, but no later grading reuses their runs or explanations.
alter table submissions add column reuse_after bigint not null default 0;
