st-glance = At a glance
st-statement = Statement
st-switch = Other assignments
st-uploads = Uploads
st-tests = Tests
st-no-deadline = No deadline
st-before-sitting = { $n ->
    [one] { $n } day before the exam sitting
   *[other] { $n } days before the exam sitting
}
st-unopened = Not open yet
st-released = Released

# Figures and charts
st-of-students = { $n ->
    [one] of { $n } student
   *[other] of { $n } students
}
st-of-submitted = { $percent }% of those who submitted
st-passing = Pass every test
st-not-passing = Fail some test
st-median = Median total
st-mean = out of { $max }; the mean is { $mean }
st-late-count = { $n } late
st-no-students = This course has no students yet
st-no-students-advice = See and enrol people
st-no-uploads = No results yet
st-no-uploads-advice = They appear here as students hand in their work.
st-chart-totals = Totals
st-chart-totals-note = Students by total. Choose a column to see who they are.
st-chart-instructions = Instructions executed
st-chart-instructions-note = On the public tests, by the programs that pass them.
st-chart-timeline = Uploads over time
st-chart-tests = Pass rate per test
st-chart-tests-note = The hardest first. Choose one to see who fails it.
st-all-tests = { $n ->
    [one] See the test in detail
   *[other] See all { $n } tests
}
st-deadline = Deadline
st-range = from { $from } to under { $below }
st-range-open = { $from } or more
st-period = { $n ->
    [one] { $since } – { $until }: { $n } upload
   *[other] { $since } – { $until }: { $n } uploads
}
st-groups = Failing the same tests
st-groups-note = Students who fail exactly the same tests often share a mistake.
st-no-groups = Nobody fails a test
st-missing = Who has not submitted
st-nobody = Nobody is missing.
st-all-missing = { $n ->
    [one] See this student
   *[other] See all { $n } students
}

# The students behind a figure
st-chosen-total = Total: { $range }
st-chosen-instructions = Instructions: { $range }
st-chosen-fails = Failing { $test }
st-chosen-like = Failing the same tests as { $username }
st-chosen-period = Uploaded between { $since } and { $until }
st-show-everyone = Show everyone
st-mark-these = Go through them
st-tests-failed = Tests failed
st-instructions = Instructions

# Statistics
st-statistics-lead = Students with a result: { $graded } of { $enrolled }. Instructions are those of passing programs.
st-download-csv = Download as CSV
st-test = Test
st-passed = Passed
st-failures = Other verdicts
st-instructions-min = Fewest
st-instructions-median = Median
st-instructions-max = Most

# The queue and refreshes
st-grading = Grading
st-idle = Nothing waiting
st-busy = At work
st-no-worker = No worker
st-no-worker-advice = No worker is running, so uploads are stored and wait. Ask whoever runs the server to start one.
st-workers = Workers
st-slots = { $n ->
    [one] { $n } job at a time
   *[other] { $n } jobs at a time
}
st-queue-waiting = Uploads waiting
st-queue-regrades = Regrades waiting
st-queue-running = Being graded
st-queue-oldest = Longest wait
st-queue-failed = { $n ->
    [one] { $n } grading failed
   *[other] { $n } gradings failed
}
st-failures-note = The fault is the server’s or the assignment’s, not the student’s. The work is stored: mend the cause, then try again.
st-retry = Try again
st-retry-all = Try all again
st-last-refresh = Last refresh
st-next-refresh = Next refresh
st-never = Never
st-start-refresh = Refresh now
st-refreshes = Queue and refreshes
st-refresh-runs = Refreshes
st-refresh-note = A refresh grades again whatever is out of date, then publishes the results table.
st-refresh-running = Running
st-refresh-finished = Finished
st-refresh-failed = Failed
st-no-refreshes = No refresh yet
st-no-refreshes-advice = The schedule starts one, or an instructor can now.
st-regraded = Graded again
st-took = Took
st-scheduled = on schedule
st-requested = on request
st-change-schedule = Change the schedule
done-st-refreshing = The refresh has started.
done-st-retrying = Queued to be graded again.
done-st-none-to-retry = No failed grading is left to try again.
