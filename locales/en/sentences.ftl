# The sentences of feature functions. The English ones are patterns that must match the source:
# one line each, and no selectors. See src/web/sentences.rs.

says-no-page = There is no page at this address.
says-choose-file = Choose a file first.
says-wrong-login = The username or the password is wrong.

# Forms
says-form-damaged = The form arrived damaged. Send it again.
says-form-fields = A form holds at most { $most } fields and files.
says-too-large = The { $inner } is too large: the limit is { $most } MiB.
says-empty = The { $inner } is empty.
says-too-long = The { $inner } is longer than { $most } characters.
says-control = The { $inner } holds a control character.
says-part-word-name = name
says-part-word-label = label
says-part-word-message = message
says-part-word-upload = upload
says-part-word-form = form
says-nul = Text cannot hold a NUL character. Remove it.
says-database = The database is not answering. Try again shortly.
says-pair-uploaded = Only an instructor can { $inner } that has uploaded work.
says-staff-only = Only the course's staff can { $inner }.
says-instructor-only = Only an instructor can { $inner }.
says-admin-only = Only an admin can { $inner }.

# Accounts
says-bad-username = { $text } cannot be a username. Use up to { $most } letters, digits and . _ - @ + ', starting with a letter or a digit.
says-bad-email = { $text } is not an email address.
says-password-length = Choose a password of { $least } to { $most } characters.
says-password-username = Choose a password that is not your username.
says-logins-busy = Too many people are logging in. Try again shortly.
says-throttled = Too many attempts. Try again in { $minutes } min.
says-wrong-password = The current password is wrong.
says-no-password = This account has no password yet. Set one through an invitation or a reset.
says-sample = A sample account cannot { $inner }.
says-sample-change = change its password or address
says-sample-join = join a real course
says-link-gone = This link was used, replaced or has expired. Log in with your password, or ask for a new link.
says-no-scope = `scope` is empty. Name one, or leave it out.
says-expiry-passed = `expires_at` has passed. Give a later time.
says-demo-token = The demo's tokens are everyone's, and cannot be revoked.
says-no-token = This user has no such token.

# Courses
says-no-code = No open course has this join code. Check it with your instructor.
says-removed = You were removed from this course. Ask its instructor.
says-taken = The username { $username } is taken. If it is yours, log in and enter the code there, or ask your instructor for an invitation.
says-no-course = There is no course { $slug }, or you are not enrolled in it.
says-held = This course has yet to confirm that this account is yours. Open its invitation, or ask its instructor.
says-archived = This course is archived, so it is read-only. An instructor can unarchive it.
says-no-notice = This course has no such notice.
says-no-assignment = This course has no assignment { $slug }.
says-no-student = This course has no student { $username }.
says-no-sitting = This course has no sitting { $slug }.
says-sitting-over = That sitting is over. Choose a later one.
says-sitting-too-soon = Work that you handed in would be late for that sitting. Ask an instructor to move you.
says-no-test = This assignment has no public test { $name }.

# Handing in
says-closed = This assignment closed at { $time }. Ask an instructor for an extension.
says-needs-sitting = This work is due before your exam sitting. Choose one, then upload again.
says-no-attempts = No attempts are left: { $used } were used.
says-upload-empty = the upload is empty; send your files, or a zip of them
says-upload-escapes = "{ $name }" points outside the upload; use names without `..` or a leading `/`
says-upload-name = "{ $name }" is not a usable name; keep it within 255 bytes, with no control characters
says-upload-link = "{ $name }" is a link or a special file; put the file itself in its place, as `cp -rL` and `zip -r` do for a whole folder
says-upload-collides = "{ $name }" collides with another name in the upload; rename or remove one of them
says-upload-files = the upload holds more than { $most } files (at "{ $name }"); leave out what is not needed
says-upload-bytes = "{ $name }" takes the upload past the limit of { $most } MiB; leave out what is not needed
says-upload-archive = cannot open "{ $name }": { $inner }; make a plain zip or tar.gz again
says-upload-unreadable = cannot read { $path }: { $cause }
says-archive-empty = it is empty
says-archive-kind = it is neither a zip nor a tar.gz
says-archive-password = it has a password
says-archive-size = a file is not of its stated size
says-source-empty = "{ $name }" is empty; save your work and send it again
says-source-binary = "{ $name }" is a binary file; send the source code as plain text
says-source-misnamed = "{ $name }" is not named as a source file; rename it to "{ $meant }"
says-source-missing = there is no source file; send one whose name ends in { $list }
says-source-mixed = there is source in both { $one } and { $other }; send one program
says-source-required = a required file is missing: add { $name }
says-no-submission = There is no such submission, or it is not yours.
says-our-failure = Grading failed on our side. Your work is stored, and will be graded at the next refresh.
says-choose-authors = Only its authors can choose a submission.
says-not-chosen = In this assignment the submission that counts is not chosen.
says-ask-authors = Only its authors can ask about a submission.
says-request-open = Your last request is still open. Wait for its answer.

# Pairs
says-not-invited = They have not invited you. Invite them instead.
says-end-pair = end a pair
says-pair-students = Only students work in pairs.
says-pair-self = Name a classmate, not yourself.
says-pair-you = You already have a partner.
says-pair-they = They already have a partner.
says-no-pairs = This assignment is not done in pairs.
says-pair-closed = This assignment has closed for them.
says-pair-no-attempts = A pair shares its attempts, and together you would have none left.

# Building
says-harness = Your files compile by themselves, but not with the code of the tests. Check that every name and signature is as the statement gives it.
says-no-entry = There is no { $inner } to start from.
says-main-class = class with a main method
says-no-main-method = The program starts from { $name }.main, but there is no such method.
says-no-main-file = The program starts from { $name }, but there is no such file.

# Custom runs
says-runs-busy = Too many custom runs are waiting. Try again in a moment.
says-run-elsewhere = That submission belongs to another assignment.
says-no-runs = this assignment has no runs on custom input
says-reference-hidden = this assignment does not show its reference
says-no-reference = this assignment has no reference solution
says-input-long = the input is longer than { $most } bytes; shorten it
says-reference-fails = the reference solution ends with { $verdict } on this input; check it against the statement
says-with-seed = with seed { $seed }, { $inner }
says-deal-lost = the deal cannot be won
says-deal-not-whole = the deal is not whole: { $inner }
says-deal-for-staff = the solver could not decide the deal, so staff will
says-too-few-deals = the different deals in { $runs } runs were { $seen }, and { $wanted } are needed
says-answer-repeated = line { $line } repeats an earlier answer: { $text }
says-answer-unknown = line { $line } is not one of the answers: { $text }
says-answers-lacking = the output lacks { $absent } of the { $all } answers, such as: { $text }
says-around-input = line { $line } of the input: { $inner }
says-after-stop = nothing may follow STOP; remove this line
says-not-a-square = { $text } is not a move; { $inner }
says-write-square = write one square from a1 to h8, in lower case, or STOP
says-many-moves = a game may have { $most } moves at most; shorten it
says-no-stop = STOP is missing; end the game with a line that says STOP

# Puzzles
says-rate = One address may make { $rate } requests a minute. Slow down.
says-work = One address may use { $seconds } s of CPU a minute. Wait, or ask for less.
says-puzzles-busy = The server is busy with other puzzles. Try again shortly.
says-seed = A seed is a whole number, 0 or more. Leave it blank to draw one.
says-deal-timeout = Time ran out before a deal was found. Try again.
says-dictionary-timeout = Time ran out while the dictionary was being read. Try again.
says-no-letters = the phrase has no letters; give at least one
says-many-letters = the phrase has { $count } letters; shorten it to { $most } or fewer
says-odd-letter = dictionary words are made of the letters a to z; remove { $letter } or spell it out
says-include = the words to include need the letters { $letters }, which the phrase does not have to spare
says-both = { $word } is both included and excluded; choose one
says-deal-lines = a deal has 8 lines, the stock and then the 7 piles, but this has { $inner }
says-around-line = line { $line }: { $inner }
says-deal-twice = { $card } is already on line { $inner }
says-stock-size = the stock needs 24 cards, but has { $inner }
says-pile-one = pile 1 needs 1 card, but has { $inner }
says-pile-size = pile { $pile } needs { $size } cards, but has { $inner }
says-part-card-missing = { $before }; { $card } is missing
says-part-cards-missing = { $before }; { $cards } are missing
says-not-a-card = `{ $text }` is not a card: write a rank (A, 2-10, J, Q, K) then a suit (C, D, H, S), as in 10H
says-not-a-move = `{ $text }` is not a move: write `draw`, a card and a pile from 1 to 7 (`7H 3`), or a card and F (`AS F`)
says-wins = All 52 cards end on the foundations.
says-around-illegal = move { $number } (`{ $played }`) is illegal: { $inner }
says-unfinished = every move is legal, but the foundations end with { $count } of the 52 cards
says-nothing-to-draw = the stock and the waste are both empty
says-in-stock = { $card } is still in the stock
says-face-down = { $card } is face down
says-covered = { $card } is covered by { $other }
says-already-there = { $card } is already there
says-out-of-turn = { $card } is not the next card of its foundation
says-does-not-fit = { $card } cannot go on { $other }: it must be one rank lower and of the other colour
says-not-a-king = only a king can start an empty pile
says-no-pile = there is no pile { $pile }

# Projects
says-name-empty = give a name and a surname, such as Ugo Re
says-name-letters = a name is added up in the letters A to Z; remove { $letter } or spell it in them
says-other-project = This is project { $number }, and { $inner }. Hand in that one, or ask the instructor to correct the name.
says-part-has-project = { $name } has project { $inner }
says-match-reference = a match has no expected output; play it in a custom run

# The queue
says-backlog = The grader's backlog is full, and this upload was not stored. Send it again shortly.
says-own-backlog = Too many of your uploads are waiting. Send this one when they are graded.

# Referees
says-cell-taken = { $cell } already holds an { $mark }
says-fleet = write a fleet as six ships on one line, like { $example }
says-ship-off = the ship of { $length } cells at { $cell } runs off the grid
says-ships-overlap = the ships { $one } and { $other } share a cell
says-shot-twice = you have already shot at { $cell }
says-from-hand = play one card from your hand, which is { $cards }
says-from-table = take only cards on the table, each once: { $cards }
says-take-sum = the cards that { $card } takes must add up to { $sum }
says-take-single = a card of equal value comes before a sum: play { $example }
says-card-then-taken = write your card, then those that it takes
says-ask-held = ask for one rank that you hold: { $ranks }
says-one-rank = write one rank: A, 2 to 10, J, Q or K
says-goose-square = with { $one } and { $other } your piece goes to { $square }; answer with the square where it ends
says-around-legal-moves = { $inner }; the legal moves are { $moves }
says-write-step = write a step like 22-18 or a capture like 22x13x6, on squares 1 to 32
says-must-capture = you must capture
says-most-pieces = you must capture the most pieces
says-with-king = you must capture with a king
says-most-kings = you must capture the most kings
says-king-first = you must take the way that meets a king first
says-no-piece = you have no piece on { $square }
says-capture-on = the capture must go on
says-cannot-move = the piece on { $square } cannot move that way
says-input-kind = start with RULES, NUMBER or MATCH, as the statement shows
says-after-end = nothing may follow END
says-write-match = write a match like `MATCH strong seat 1 games 10 seed 7`: against random, simple or strong, in seat 1 or 2, for up to { $most } games
says-off-grid = { $cell } is off the grid, which goes from A1 to { $last }
says-write-cell = write a cell as its column's letter and its row's number, like B3

# What a role may do.
says-may-annul-work = annul work
says-may-answer-a-regrade-request = answer a regrade request
says-may-apply-a-version = apply a version
says-may-archive-or-unarchive-a-course = archive or unarchive a course
says-may-change-a-notice = change a notice
says-may-change-an-assignments-terms = change an assignment's terms
says-may-change-someone-elses-notice = change someone else's notice
says-may-change-the-courses-settings = change the course's settings
says-may-change-the-join-code = change the join code
says-may-change-the-roster = change the roster
says-may-change-the-rubric = change the rubric
says-may-choose-a-sitting-for-someone-else = choose a sitting for someone else
says-may-choose-the-earlier-years = choose the earlier years
says-may-comment-on-source-lines = comment on source lines
says-may-copy-a-course = copy a course
says-may-create-a-course = create a course
says-may-decide-a-test = decide a test
says-may-discard-a-version = discard a version
says-may-download-an-assignments-folder = download an assignment's folder
says-may-download-another-persons-data = download another person's data
says-may-download-everyones-work = download everyone's work
says-may-download-the-gradebook = download the gradebook
says-may-end-someone-elses-pair = end someone else's pair
says-may-erase-a-person = erase a person
says-may-fill-in-a-worksheet = fill in a worksheet
says-may-grant-an-extension = grant an extension
says-may-hand-in-a-classs-work = hand in a class's work
says-may-import-a-roster = import a roster
says-may-invite-people = invite people
says-may-list-another-persons-submissions = list another person's submissions
says-may-list-the-extensions = list the extensions
says-may-look-for-copied-work = look for copied work
says-may-manage-another-users-tokens = manage another user's tokens
says-may-mark-work = mark work
says-may-open-this-page = open this page
says-may-override-a-total = override a total
says-may-post-a-notice = post a notice
says-may-preview-a-regrade = preview a regrade
says-may-publish-an-assignment = publish an assignment
says-may-reach-another-students-work = reach another student's work
says-may-read-everyones-grades = read everyone's grades
says-may-read-the-audit-log = read the audit log
says-may-read-the-join-code = read the join code
says-may-read-the-metrics = read the metrics
says-may-read-the-roster = read the roster
says-may-refresh-the-results = refresh the results
says-may-release-grades = release grades
says-may-remove-a-comment = remove a comment
says-may-remove-an-exam-sitting = remove an exam sitting
says-may-reset-a-password = reset a password
says-may-retry-failed-gradings = retry failed gradings
says-may-reverse-an-annulment = reverse an annulment
says-may-see-an-assignments-versions = see an assignment's versions
says-may-see-earlier-results = see earlier results
says-may-see-failed-gradings = see failed gradings
says-may-see-the-course-as-a-student = see the course as a student
says-may-see-the-dashboard = see the dashboard
says-may-see-the-queue = see the queue
says-may-see-the-refreshes = see the refreshes
says-may-see-the-statistics = see the statistics
says-may-see-the-tests-to-review = see the tests to review
says-may-set-an-exam-sitting = set an exam sitting
says-may-set-the-late-days = set the late days
says-may-stage-a-version = stage a version
says-may-upload-for-a-student = upload for a student
says-may-withdraw-an-extension = withdraw an extension
says-may-withdraw-an-override = withdraw an override
