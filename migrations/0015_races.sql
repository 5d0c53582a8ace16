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
