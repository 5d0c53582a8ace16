report-title = Report
report-sections = Submission sections
report-sent-by = Handed in by { $username }
report-mark = Mark this work
report-again = Back to the assignment
report-check-again = Check again
status-advice-queued = Your work is stored, and waits its turn. You may leave this page.
status-advice-running = The tests are running.
report-total = Total
report-passed = { $passed } of { $all } tests passed
report-formula = { $max } × { $earned } / { $all } (passed / all, by weight)
report-bonus-withheld = Withheld until every test passes.
report-bonus-uncounted = This program’s instructions cannot be counted.
report-bonus-count = { $count } instructions on the public tests.
report-next-step = At most { $count } would earn +{ $points }.
report-where = See where they go
report-instructions = { $count } instructions
report-errors = The program does not compile
report-warnings = Warnings
report-tests = Tests
report-secret = secret
report-secret-tests = Secret tests
report-secret-text = You are told how many pass, and never which. Their inputs and outputs are never shown.
report-partial = { $percent }% right
report-for-staff = For staff:
report-run = Run it again
report-step = Step through this game
report-test-files = See this test’s files
report-counts = This is the submission that counts.
report-other-counts = It comes from another submission.

smallest-title = The smallest failing input that we found
smallest-searching = Looking for a small input that the program gets wrong.
smallest-none = The program got { $tried } fresh inputs right, so its bug is a rare one. Check the statement’s special cases.
stored-title = For staff: this program may hold stored answers.
stored-test = { $name }: { $count } instructions, but at least { $fresh } on fresh inputs of the same length.

reason-difference = The output first differs at line { $line }.
reason-too-long = The output goes on at line { $line }, where it should have ended.
reason-too-short = The output ends at line { $line }, where more was expected.
reason-blank-lines = The output differs only in blank lines, first at line { $line }.
reason-exit = The program exited with code { $code } instead of 0.
reason-signal = { $number ->
    [4] Illegal instruction (signal 4), often a function that ends without its return.
    [6] The program aborted (signal 6): a failed assertion or an uncaught exception.
    [7] Bad memory access (signal 7). Check indices, pointers and the depth of recursion.
    [8] Arithmetic error (signal 8), usually a division by zero.
    [11] Bad memory access (signal 11). Check indices, pointers and the depth of recursion.
    [31] The program made a system call that is not allowed (signal 31).
   *[other] Signal { $number } killed the program.
}
reason-cpu = The program used more than { $ms } ms of CPU.
reason-wall = The program was still waiting after { $ms } ms. Look for a sleep, or for output that was never flushed.
reason-steps = The program was still running after { $steps } instructions.
reason-memory = The program needed more than { $mib } MiB of memory.
reason-output = The program printed more than { $kib } KiB.
reason-disk = The program wrote too much to files.
reason-tasks = The program started too many threads.
reason-gate = The tests of “{ $group }” must pass first. Those behind them were skipped.

finding-input = Input
finding-before = Before
finding-expected = Expected
finding-printed = Printed
finding-stderr = Standard error
finding-texts = The plain text
finding-nothing = Nothing: the output ends
finding-no-line = no line
finding-legend = A dot · is a space and ↵ ends a line that differs. \t, \r and \x00 stand for characters that cannot be seen.
finding-loop = The program kept repeating lines { $first } to { $last }.
finding-stopped = The program stopped here.
finding-here = The error is here.
finding-error = error
finding-warning = warning
finding-calls = Calls that had not returned
finding-call = { $times ->
    [one] In { $callee }, called from
   *[other] In { $callee }, called { $times } times from
}

source-title = Source
source-open = Open the file
source-earlier = Earlier lines
source-later = Continue from line { $line }
source-binary = This file is not text. Download the submission to open it.
heat-title = Where the instructions went
heat-text = { $count } on the public tests. These labels cost the most, and each line below shows its own count.

comments-title = Comments from the staff
comments-all = Read them all in the source

receipt-title = Receipt
receipt-download = Download the submission
receipt-arrived = Arrived
receipt-files = Files

request-title = Ask the staff to look again
request-message = What should they look at?
request-hint = Name the test or the mark, and say why you think that it is wrong.
request-send = Send the request
request-yours = Your request
request-answer = Answer:
request-open = Waiting for an answer
done-asked = Your request is sent. The answer will appear on this page.
