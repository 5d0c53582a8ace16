# The grade that counts, and why it is not the score of the tests.
grade-of = Grade of { $username }
grade-best-unknown = The best submission counts. Which one that is depends on results that are not shown yet.
grade-after-close = This submission arrived after the close, and does not count.
grade-would-give = This one would give { $total }.
why-marks = +{ $points } by hand
why-provisional = Marks to come
why-so-far = Best so far
results-outdated = The table has { $total }, from the last refresh.

# Before a step that can lower it.
late-spends = { $days ->
    [one] It spends 1 of your late days.
   *[other] It spends { $days } of your late days.
}
late-free = It loses no points.
late-loses = It loses { $percent }% of its points.
late-replaces-grade = It will replace your grade of { $total }, even if it is worth less.
late-replaces = It will replace your earlier submission, even if it is worth less.
late-best = It will count only if it improves your grades.
late-chosen = It will count only if you choose it.
late-for-partner = { $days ->
    [one] For your partner an upload now is 1 day late, and can lower their grade.
   *[other] For your partner an upload now is { $days } days late, and can lower their grade.
}
pair-replaces-grade = Once you are a pair, the next upload by { $username } will replace your grade of { $total }, even if it is worth less.
pair-replaces = Once you are a pair, the next upload by { $username } will replace your submission, even if it is worth less.
pair-counts-too = Once you are a pair, what { $username } uploads is your work too: it can set your grade, and uses your attempts.
sitting-overdue = For this sitting the deadline has already passed: { $titles }.

# Secret results.
hidden-by-refresh = Secret results, and so the grade, are not shown yet. They come with the next refresh.
hidden-by-release = Secret results, and so the grade, are not shown yet. They come when grades are released.
hidden-by-daily_bound = This upload came past the daily number whose secret results are shown. It is stored and graded like any other, and the next refresh shows its result if it is the one that counts.
rules-daily-bound = { $uploads ->
    [one] Each day, for your first upload; after that, the next refresh shows the one that counts.
   *[other] Each day, for your first { $uploads } uploads; after those, the next refresh shows the one that counts.
}
report-gated-text = The hidden ones are public tests that run only if some secret tests pass, so their results wait with those.
report-secret-tally = Passed: { $passed } of { $all }.
report-secret-partial = Partly right
st-daily-bound = Uploads a day with secret results shown
st-daily-bound-hint = For each student. Blank: no limit.
says-daily-bound = Show the secret results of at least 1 upload a day, or set no bound.

# A bonus that is flagged for stored answers.
bonus-withheld-under_review = The bonus is withheld until the staff have checked that the program computes its answers, and does not hold them ready.
bonus-withheld-refused = The staff refused the bonus, because the program holds answers ready instead of computing them.
stored-unsolved = { $name }: passed, but no fresh input like it did.
stored-decide = Decide on its bonus
st-bonus-flagged = This program may hold the public tests’ answers, so its bonus is withheld and it has no rank. The report shows the signs.
st-bonus-grant = Give the bonus
st-bonus-refuse = Refuse the bonus
st-event-bonus_granted = Flagged bonus given
st-event-bonus_refused = Flagged bonus refused
st-event-bonus_ruling_withdrawn = Decision on a flagged bonus withdrawn
says-bonus-not-flagged = This submission's bonus is not flagged.
