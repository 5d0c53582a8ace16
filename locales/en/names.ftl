# The variants of enums, for `v.name`.

verdict-accepted = Passed
verdict-wrong_answer = Wrong answer
verdict-presentation_error = Blank lines differ
verdict-compile_error = Does not compile
verdict-runtime_error = Run-time error
verdict-time_limit = Out of time
verdict-memory_limit = Out of memory
verdict-output_limit = Too much output
verdict-rejected = Not passed
verdict-skipped = Skipped
verdict-needs_review = To be reviewed

status-queued = In the queue
status-running = Being graded
status-graded = Graded
status-failed = Grading failed

state-missing = Not handed in
state-waiting = Being graded
state-hidden = Hidden for now
state-graded = Graded

counts-last = The last
counts-best = The best
counts-chosen = The chosen one, else the last

reveal-at_once = At once
reveal-refresh = At the next refresh
reveal-release = When grades are released

scope-submit = Submit programs and read reports
scope-read = Read everything, change nothing
scope-grades = Download gradebooks (staff)
scope-refresh = Refresh results (staff)
scope-roster = Read and import rosters (staff)
scope-all = Everything that I can do

written-in-mips = MIPS assembly
written-in-c = C
written-in-cpp = C++
written-in-python = Python
written-in-java = Java
