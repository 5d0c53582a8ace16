st-course = Course
st-time-zone = Time zone
st-time-zone-hint = Such as Europe/Rome.
st-schedule = Refresh schedule
st-schedule-hint = Minute, hour, day, month and weekday: “0 4 * * *” is every night at four. Next: { $time }.
st-route-projects = Each student may hand in only the project of their name, or their partner’s
st-late-days = Late days
st-late-days-each = Free late days for each student
st-late-days-hint = For the whole course. They are spent before any penalty applies.
st-save-late-days = Save the late days
st-sittings = Exam sittings
st-sittings-note = Work can be due some days before the sitting that a student chooses.
st-sitting-hint = Such as june. Repeat one to move it.
st-starts-at = Start
st-set-sitting = Add or move the sitting
st-copy-title = Start a new year
st-copy-note = The copy has the settings, staff and assignments, with dates a year later and new generated secret tests.
st-copy = Copy the course
done-st-copied = This is the copy. Check its dates, then enrol its students.
st-archive-title = Archive
st-archive-note = Members go on reading an archived course, and nobody can change it.
st-archive = Archive the course
st-archive-confirm = Make this course read-only?
st-unarchive = Open the course again
st-archived-at = This course has been read-only since { $time }.
done-st-archived = The course is archived.
done-st-unarchived = The course is open again.

# Notices
st-new-notice = New notice
st-edit-notice = Edit the notice
st-text = Text
st-markdown = In Markdown: **bold**, `code`, lists and links.
st-about = About
st-whole-course = The whole course
st-pin = Keep it above the others
st-pinned = Pinned
st-post = Post it
st-posted = Posted
st-no-notices = No notices yet
st-no-notices-advice = Students see what you post on their home page.
st-delete-confirm = Delete this notice?
done-st-posted = The notice is posted.

# The audit log. An event’s variables are its fields; a null one is “none”.
st-audit-note = Everything that can move a grade, newest first. Nobody can change it.
st-student-username = Student’s username
st-when = When
st-what = What
st-by = By
st-event-submitted = Uploaded
st-event-graded = Graded { $total } with version { $version }
st-event-chosen = Chose the upload that counts
st-event-terms_changed = Dates or rules changed
st-event-late_days_changed = Late days set to { $days }
st-event-extended = { $extension ->
    [none] Extension withdrawn
   *[other] Extension granted
}
st-event-sitting_changed = { $starts_at ->
    [none] Sitting { $sitting } removed
   *[other] Sitting { $sitting } set
}
st-event-sitting_chosen = Sitting { $sitting } chosen
st-event-paired = Joined a pair
st-event-unpaired = Pair ended
st-event-rubric_changed = Rubric changed
st-event-marked = { $points ->
    [none] Mark for { $item } removed
   *[other] Marked { $points } for { $item }
}
st-event-overridden = Total set to { $total } by hand
st-event-override_withdrawn = Total set by hand withdrawn
st-event-annulled = Annulled
st-event-reinstated = Annulment reversed
st-event-regrade_requested = Regrade requested
st-event-regrade_answered = Regrade request answered
st-event-reviewed = { $passed ->
    [true] Test { $test } decided: passed
    [false] Test { $test } decided: failed
   *[none] Decision on the test { $test } withdrawn
}
st-event-hold_changed = { $held ->
    [true] Kept out of the course until confirmed
   *[false] Account confirmed
}
st-event-released = Grades released
st-event-release_withdrawn = Release taken back
st-event-version_staged = Version { $version } previewed
st-event-version_discarded = Version { $version } discarded
st-event-version_applied = Version { $version } put in force
st-event-time_zone_changed = Time zone set to { $zone }
st-event-role_changed = { $role ->
    [none] Removed from the course
    [assistant] Now an assistant
    [instructor] Now an instructor
   *[student] Now a student
}
st-event-erased = Personal data erased
