# The frame, and words that many pages share
st-tab-dashboard = Dashboard
st-tab-assignments = Assignments
st-tab-gradebook = Gradebook
st-tab-members = People
st-tab-board = Notices
st-tab-requests = Requests
st-tab-audit = Audit log
st-tab-settings = Settings
st-assignment = Assignment
st-student = Student
st-students-title = Students
st-students = { $n ->
    [one] { $n } student
   *[other] { $n } students
}
st-name = Name
st-email = Email
st-role = Role
st-title = Title
st-state = State
st-total = Total
st-bonus = Bonus
st-points = Points
st-attempts = Attempts
st-sent = Uploaded
st-before = Before
st-after = After
st-reason = Reason
st-slug = Short name
st-slug-hint = For addresses: lower-case letters, digits and dashes.
st-zone = Times are in { $zone }.
st-search = Search by name or username
st-filter = Filter
st-any = Any
st-save = Save
st-delete = Delete
st-download = Download
st-continue = Continue
st-preview = Preview
st-and-more = and { $n } more
st-shown = { $first }–{ $last } of { $total }
st-first-page = First page
st-previous-page = Previous page
st-next-page = Next page
st-nothing-found = Nothing to show
st-no-match = No student to show
st-no-match-advice = If you filtered the list, try with fewer filters.
st-only-once = Copy it now: it is shown only this once.
st-condition-submitted = Submitted
st-condition-missing = Not submitted
st-condition-waiting = Being graded
st-condition-late = Late
st-condition-unmarked = To mark
st-condition-annulled = Annulled
st-days-late = { $n ->
    [one] { $n } day late
   *[other] { $n } days late
}
done-st-saved = Saved.
done-st-deleted = Deleted.

# Seeing the course as a student
st-view-as = View as this student
st-viewing-as = You are seeing this course as { $name } sees it, and can change nothing.
st-stop-viewing = Back to the staff’s view

# The gradebook
st-export = Export all for
st-sum = Sum
