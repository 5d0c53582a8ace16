-- The files and folders that tools wrote, dropped as the upload arrived. The report names them.
alter table submissions add column dropped text[] not null default '{}';
