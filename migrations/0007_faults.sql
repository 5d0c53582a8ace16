alter table submissions
    -- The sender's `Idempotency-Key`: an upload that repeats it gets this submission back.
    add idempotency_key text,
    -- The languages for want of which it failed. It is queued again when a worker has them.
    add lacks text[];
create unique index on submissions (user_id, assignment_id, idempotency_key)
    where idempotency_key is not null;
create index on submissions (serial) where lacks is not null;
-- The backlog: uploads that wait for their first result, which regrades must not crowd out.
create index on submissions (user_id) where status in ('queued', 'running') and result_id is null;

-- Starts of the job that explains a result, so that one that kills its worker ends.
alter table results add explanation_tries integer not null default 0;

-- Of its checker, referee, generators and reference, which every worker builds for itself.
alter table assignment_versions add tool_languages text[] not null default '{}';

-- The processes that run jobs, as each last described itself.
create table workers (
    id uuid primary key,
    name text not null,
    slots integer not null,
    languages text[] not null,
    -- Why it takes less than its languages allow.
    trouble text,
    seen_at timestamptz not null,
    -- Since when it has been seen without a gap.
    steady_since timestamptz not null
);

-- LZ4 compresses several times faster than the default, where Postgres was built with it.
do $$
begin
    alter table blobs alter content set compression lz4;
    alter table results alter facts set compression lz4, alter report set compression lz4;
exception when feature_not_supported then
    null;
end $$;
