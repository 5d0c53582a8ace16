st-no-assignments = No assignments yet
st-no-assignments-advice = An instructor adds them under Assignments: a built-in one, or a folder of their own.
st-add-assignment = Add an assignment
st-add-note = Its other rules come next.
st-add = Add it
st-drop-folder = Drop the assignment’s folder, zipped
st-drop-folder-hint = A zip or tar.gz with assignment.toml and tests/, up to 128 MiB
st-or-built-in = Or a built-in assignment
st-import-notes = { $title }: notes on the files
done-st-added = The assignment is added.

# Dates and rules
st-terms = Dates and rules
st-dates-rules = When and how often
st-midnight = The end of a day is 00:00 of the next.
st-opens-at = Opens
st-opens-at-hint = Blank: students see it at once.
st-due-at = Due
st-due-at-hint = Later work is late.
st-closes-at = Closes
st-closes-at-hint = Blank: when due, or never if there is a penalty.
st-days-before = Days before the exam sitting
st-days-before-hint = Instead of a due date.
st-penalty = Penalty for each late day, in %
st-penalty-hint = 0 takes late work for free.
st-max-attempts = Attempts allowed
st-max-attempts-hint = Blank: no limit.
st-counts = The upload that counts
st-counting-last = The last
st-counting-best = The best
st-counting-chosen = The student’s choice
st-reveal = Secret results are shown
st-revealing-at_once = At once
st-revealing-refresh = After the next refresh
st-revealing-release = When grades are released
st-pairs = Students may work in pairs
st-save-terms = Save dates and rules
done-st-terms = Saved. Grades follow at once.
st-rubric = Rubric
st-rubric-note = What staff mark by hand; its points add to the tests’. Clear a row to remove it. Saving gives you more rows.
st-item = Item { $n }
st-save-rubric = Save the rubric
done-st-rubric = The rubric is saved.
st-release-title = Release
st-release-note = Students do not see marks, comments and overrides until you release the grades, nor any secret result that is still hidden.
st-see-unmarked = See what is still to mark
st-release = Release the grades
st-release-confirm = Show every student their whole grade now?
st-released-at = Released on { $time }.
st-unrelease = Take the release back
done-st-released = The grades are released.
done-st-unreleased = The release is taken back.

# Extensions
st-extensions = Extensions
st-no-extensions = Nobody has an extension
st-no-extensions-advice = An instructor can give a student more time, or more attempts.
st-extend = Grant an extension
st-extend-note = It covers work already handed in. To change one, click its student.
st-extra-attempts = Extra attempts
st-reason-audit = Optional, for the audit log.
st-grant = Grant it
st-withdraw = Withdraw
st-withdraw-confirm = Put { $username } back on the usual terms?
done-st-extended = The extension is granted.
done-st-unextended = The extension is withdrawn.

# Versions
st-versions = Versions
st-version = Version
st-in-force = In force
st-staged = In preview
st-restore = Restore
st-new-version = Upload a new version
st-how-preview = First see who gains and who loses
st-how-publish = Put it in force now; earlier results follow at the next refresh
st-upload-version = Upload
st-preview-of = What version { $version } would change
st-preview-note = No grade changes until it is applied.
st-preview-pending = { $n ->
    [one] { $n } upload is still to be tried, so this is incomplete.
   *[other] { $n } uploads are still to be tried, so this is incomplete.
}
st-preview-failed = { $n ->
    [one] { $n } upload could not be tried, and counts as it does now.
   *[other] { $n } uploads could not be tried, and count as they do now.
}
st-look-again = Look again
st-gains = Would gain
st-losses = Would lose
st-unchanged = Unchanged
st-changes = Changes
st-change = Change
st-change-elsewhere = { $points } in other assignments, as late days move
st-apply = Apply and regrade
st-apply-confirm = Put this version in force, and grade every upload with it?
st-discard = Discard
done-st-staged = Every upload is being tried with this version. No grade has changed.
done-st-published = The version is in force. Earlier results follow at the next refresh.
done-st-same-files = These files are in force already, so nothing changed.
done-st-applied = The version is in force, and uploads are being graded with it.
done-st-discarded = The preview is discarded.

# Files
st-files = Files and Moodle
st-downloads = Downloads
st-download-counting = The uploads that count
st-download-all = Every upload
st-download-work-note = A zip, with a folder for each student
st-download-folder = The assignment’s folder
st-download-folder-note = With secret tests and solutions: not for students
st-download-statistics = Statistics by test
st-bulk = Hand in a whole class
st-bulk-note = Each folder becomes an upload of its student, which is never late and costs no attempt. Sending the same zip twice adds nothing.
st-drop-bulk = Drop the zip of all submissions from Moodle or Canvas
st-drop-bulk-hint = Or a zip with a folder for each username, up to 256 MiB
st-bulk-send = Hand in and grade
st-bulk-outcome = Folders taken to be graded: { $taken } of { $all }.
st-worksheet = Return the grades to Moodle
st-worksheet-note = You get Moodle’s offline grading worksheet back with the totals filled in. Nothing is stored.
st-drop-worksheet = Drop the grading worksheet
st-worksheet-anyway = Leave rows that match no student as they are
st-worksheet-send = Fill in and download
