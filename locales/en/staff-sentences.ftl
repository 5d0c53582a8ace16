# More patterns like those of sentences.ftl: what the staff’s pages are told.

# Forms
says-st-erase-confirm = Type the username exactly, to confirm the erasure.
says-st-not-number = { $text } is not a number that fits here.
says-st-no-number = A number is missing. Fill it in.
says-st-viewing = You are viewing the course as a student, so nothing was changed.
says-st-slug = { $text } cannot be a slug. Use up to { $max } lower-case letters, digits, "-" and "_", starting with a letter or a digit.

# Courses and accounts
says-st-demo-open = The demo course is always open.
says-st-course-exists = The course { $slug } exists. Choose another slug.
says-st-zone = { $zone } is not a time zone. Use a name such as Europe/Rome.
says-st-schedule = { $text } is not a schedule. Give five cron fields, such as "{ $example }".
says-st-never-due = This schedule never falls due.
says-st-own-reset = A token that expires cannot reset its own account. Change the password instead.
says-st-sample-reset = A sample account's password cannot be reset.
says-st-erase-admin = An admin's account cannot be erased.
says-st-no-user = There is no user { $username }.
says-st-notice-long = A notice holds at most { $max } characters. Shorten it.

# Assignments, dates and marks
says-st-slug-taken = An assignment has this short name. Choose another, or upload a new version on its page.
says-st-not-time = { $text } is not a time. Write it like "2027-04-29 24:00".
says-st-skipped-time = { $text } never happens in { $zone }: the clocks skip it.
says-st-years = { $text } is not between the years 2000 and 2200.
says-st-time-order = The times must be in this order: `opens_at`, `due_at`, `closes_at`.
says-st-due-or-sitting = Set `due_at` or `days_before_sitting`, and clear the other with null.
says-st-empty-extension = Give `due_at`, `closes_at` or `extra_attempts`.
says-st-no-deadline = This assignment has no deadline to extend.
says-st-extension-order = An extension's `due_at` comes after the assignment's, and its `closes_at` after both.
says-st-overrides-above = Totals set by hand above this version's maximum: { $count }. They stay until you change them.
says-st-sitting-chosen = Students have chosen this sitting. Move it instead.
says-st-lines = { $file } has lines 1 to { $last }.
says-st-no-item = The rubric has no item { $item }.
says-st-points = { $inner } goes from 0 to { $max }, with at most two decimals, not { $points }.
says-st-mark-harmed = Someone has { $points } for { $item }. Keep that item with at least those points, or change the marks first.
says-st-rubric-long = A rubric has at most { $max } items.
says-st-in-force = Version { $version } is in force. Stage another.
says-st-unpublished = The results could not be published. The cause is in the server's log.
says-st-ungraded = Grading failed on our side for { $count } of the submissions. Their reports say why.

# Moodle
says-st-not-zip = This is not a whole zip ({ $cause }). Use Moodle's "Download all submissions".
says-st-zip-empty = The zip holds nobody's work.
says-st-no-file = No file was handed in.
says-st-rename = Rename the folder to the student's username.
says-st-canvas-advice = Import Canvas's export of grades as the roster, or put the files, under their own names, in a folder named with the student's username.
says-st-canvas-twice = Other files also seem to be { $username }'s. { $inner }
says-st-canvas-several = Several students have this name: { $usernames }. Import Canvas's export of grades as the roster, or put the files, under their own names, in a folder named with the student's username.
says-st-folder-unknown = No student on the roster has this name. { $inner }
says-st-folder-twice = Another folder also seems to be { $username }'s. { $inner }
says-st-folder-several = Several students have this name: { $usernames }. Rename the folder to the student's username.
says-st-unmatched = These rows match no single student: { $rows }. Mend them, or tick the box to leave them as they are.
says-st-not-worksheet = This is not Moodle's grading worksheet: it needs the columns Identifier, Grade and Last modified (grade), in English or Italian. Use "Download grading worksheet".
says-st-above-maximum = the total { $total } is above Moodle's maximum grade of { $max }. Raise the maximum in Moodle, and download the worksheet again.
says-st-none-matched = No row matches a student of this course. Rows match by username, ID number, email address or full name, so in Moodle reveal the identities first.

# Rosters and invitations
says-around-st-row = Row { $row }: { $inner }
says-around-st-columns = { $inner } A roster needs a column `username` (or `Matricola`, or `email`) and a column `name` (or `Nome` and `Cognome`).
says-st-nothing-imported = Nothing was imported.
says-st-more-rows = Bad rows after these: { $count }.
says-st-rounded = { $text } is a number that a spreadsheet has rounded. Format its column as text, and save again.
says-st-not-role = { $text } is not a role. Use student, assistant or instructor.
says-st-two-columns = Two columns are called { $name }. Remove or rename one.
says-st-usernames-from = Usernames come from { $column }.
says-st-no-email-column = There is no email column, so new people cannot be invited by mail.
says-st-left-out = Columns left out: { $columns }.
says-st-not-person = Row { $row } is not a person, and is left out.
says-st-is-member = { $text } is the member { $username }.
says-st-row-twice = { $username } is already in row { $row }. Keep one of them.
says-st-roster-long = A roster holds at most { $max } rows.
says-st-nobody = The file lists nobody below its header.
says-st-more-cells = It has more cells than the header. Quote a name that holds the separator.
says-st-no-username = The username or student number is empty.
says-st-empty-file = The file is empty.
says-st-no-header = No row names the columns. The file starts with { $start }.
says-st-open-quote = a quotation mark is never closed. Remove it, or close it.
says-st-old-excel = This is an old Excel file, or one with a password. Save it as XLSX or CSV, without one.
says-st-not-table = This is not a table. Save it as CSV, XLSX or ODS.
says-st-damaged = The workbook is damaged ({ $cause }). Save it again, or as CSV.
says-st-sample-account = { $username } is a sample account of the demo course. Use another username.
says-st-real-account = { $username } is a real account, which a sample account cannot enrol or change.
says-st-shared-account = { $username } is a shared sample account, and keeps its place.
says-st-last-instructor = This would leave the course without an instructor. Name another first.
says-st-no-member = This course has no member { $username }.
says-st-no-address = The roster has no address for them. Import one.
says-st-other-address = Their account does not have the roster's address. Ask an admin for a reset.
says-st-has-password = They have a password. If it is lost, they need a reset.
says-st-has-invitation = They have an invitation that still works. Name them to replace it.

# Copied work
says-sim-no-pair = There is no such pair. A later comparison may have dropped it.
says-sim-lowest = The lowest score goes from 0 to 1.
says-sim-whose = Choose whose work to annul. A dismissal names nobody.
says-sim-stranger = { $name } is not one of this pair's students in this course.
says-sim-source-name = Choose another name, or remove a source: an assignment has up to 200, each with its own name.
says-sim-source-held = Work was annulled for a match with this source. Reinstate the work and dismiss that pair first.
says-sim-no-code = There is no MIPS, C, C++, Python or Java file of up to 256 KiB in it. Check the files' endings.
says-sim-courses = Name up to 50 courses, other than this one.
says-sim-demo = Anyone can join the demo course's staff, so it cannot show another course's work.
says-sim-stopped = The comparison stopped three times. The server's log may say why.
