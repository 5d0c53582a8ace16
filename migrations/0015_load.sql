-- A request that began before its person was erased must store nothing about them. The lock
-- waits for an erasure that is under way. With the argument 'skip' the row is left out, as if it
-- had been written just before the erasure; otherwise the request fails.
create function refuse_erased_person() returns trigger language plpgsql as $$
declare
    is_erased boolean;
begin
    select username like '#%' into is_erased from users where id = new.user_id for key share;
    if is_erased is not true then
        return new;
    elsif tg_argv[0] = 'skip' then
        return null;
    end if;
    raise foreign_key_violation using message = 'this person has been erased';
end $$;

do $$
declare
    name text;
begin
    foreach name in array array[
        'tokens', 'links', 'enrolments', 'former_members', 'sitting_choices', 'overrides',
        'annulments', 'regrade_requests', 'pseudonyms', 'published_results'
    ] loop
        execute format(
            'create trigger not_erased before insert on %I
             for each row execute function refuse_erased_person(%L)',
            name, case when name in ('pseudonyms', 'published_results') then 'skip' else 'fail' end
        );
    end loop;
end $$;

-- How a test's input and its expected output begin. Every report that fails the test shows them,
-- so they are stored once.
create table test_excerpts (
    id integer generated always as identity primary key,
    hash bytea not null unique,
    content bytea not null
);

-- Where `packed` is null, `facts` and `report` are whole. Otherwise they lack what it holds: the
-- tests' details, and the facts that repeat them. See src/submissions/stored.
alter table results
    add packed bytea,
    add excerpts integer[] not null default '{}',
    alter packed set storage external,
    -- Adding an explanation copies the row, so large values are kept out of it.
    set (toast_tuple_target = 512);
