-- Which of the projects 0 to 8 a version is, if any.
alter table assignment_versions add column project smallint check (project between 0 and 8);

-- Whether a student may hand in only the project of their own name, or of their partner's.
alter table courses add column route_projects boolean not null default false;
