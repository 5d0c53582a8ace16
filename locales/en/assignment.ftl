task-sections = Assignment sections
task-title = Assignment
task-your-work = Your work
task-grade = Your grade
task-no-statement = There is no statement here
task-no-statement-advice = Follow the one that your instructor gave out, and the public tests.
task-tests-text = Public tests: { $public }. Secret tests: { $secret }.
task-handout = Download tests and starter files
test-title = Public test “{ $name }”
test-try = Use it in a custom run

state-advice-missing = Hand in a program to get one.
state-advice-waiting = It will be here once the submission is graded.
state-advice-hidden = It depends on the secret tests, whose results are not shown yet.

upload-title = Hand in
upload-due = Due
upload-closes = Late work until
upload-extended = Extended for you
upload-attempts = Attempts left
upload-unlimited = No limit
upload-late = { $days ->
    [one] An upload now is 1 day late.
   *[other] An upload now is { $days } days late.
}
upload-drop = Drop your files here
upload-hint = { $endings } or a zip, up to { $most } MiB, not counting what your IDE wrote
upload-required = It must hold: { $files }
upload-send = Hand in and grade
upload-staff = Staff’s uploads are graded like any other, and enter no gradebook.

history-title = Your submissions
history-none = None yet. Each will be kept here, with its report.
history-by = by { $username }
history-late = { $days ->
    [one] 1 day late
   *[other] { $days } days late
}
history-counts = This one counts
history-choose = Make this one count
done-chosen = That submission counts now.

pair-title = Partner
pair-with = You work with { $username }. You share submissions and attempts.
pair-end = End the pair
pair-end-confirm = End this pair?
pair-invited-by = { $username } invites you.
pair-accept = Accept
pair-waiting = You have invited { $username }, who must accept on this page.
pair-classmate = A classmate’s username
pair-hint = You may also work alone.
pair-invite = Invite
pair-drop = Drop the invitations
done-pair-invited = Your invitation is sent.
done-paired = You are a pair now.
done-unpaired = You have no partner and no invitations now.

rules-title = Rules
rules-max = Full marks
rules-by-hand = { $points } of them, marked by hand
rules-counts = Submission that counts
rules-reveal = Secret results shown
rules-before-sitting = { $days ->
    [one] 1 day before your sitting
   *[other] { $days } days before your sitting
}
rules-late = Late work
rules-penalty = { $percent }% off for each day
rules-languages = Languages
rules-limits = Limit for each test

scale-title = Bonus scale
scale-text = For a program that passes every test, by the instructions that it executes on all the public ones.
scale-at-most = Instructions, at most

line-tests = Tests
line-bonus = Bonus
line-mark = { $title }, out of { $max }
line-late-days = { $days ->
    [one] 1 late day spent
   *[other] { $days } late days spent
}
line-penalty = { $days ->
    [one] 1 day late: { $percent }% off
   *[other] { $days } days late: { $percent }% off
}
line-after-close = It arrived after the close
line-override = Set by an instructor
line-annulment = Annulled
line-provisional = Points given by hand are still to come.

results-title = Results
results-you = Your pseudonym
results-you-note = No classmate is told whose it is.
results-yours = you
results-rank = Rank
results-pseudonym = Pseudonym
results-instructions = Instructions
results-published = Published { $time }.
results-next = Next refresh: { $time }.
results-ranked = Programs that pass every test are ranked by their instructions on the public ones.
results-none = No results are published yet
results-none-advice = Each refresh lists the visible grades here, under pseudonyms.

run-title = Custom run
run-heading = Try an input of your own
run-text = It is never graded, and costs no attempt.
run-program = Program
run-submission = Your submission of { $time }
run-linked = The submission that you came from
run-reference = The reference solution alone
run-moves = Moves
run-moves-hint = Click squares on the board, or type them: f5 f6 e6. Wrong moves are welcome, and STOP is added for you.
run-go = Run
run-by-program = What the program did
run-by-reference = What the reference prints
run-none = There is nothing to run
run-none-advice = A custom run takes one of your submissions, in an assignment that allows it.

results-bytes = Bytes
results-size = { $bytes } (no. { $rank } in { $language })
results-measure = { $unit }: { $measure }
results-ranked-by-size = Programs that pass every test are ranked by the size of their source.
