st-with-partner = with { $username }
st-remaining = { $n } more after this
st-previous-student = Previous student
st-next-student = Next student
st-open-work = See the work
st-not-counting = This is not the upload that counts.
st-counts-badge = Counts
st-source = Source
st-report = Report
st-nothing-sent = Nothing handed in
st-nothing-sent-advice = An instructor can grant an extension, or upload work that arrived another way.
st-grade-that-counts = The grade that counts
st-earlier-results = Earlier results of this upload

# Marks and comments
st-no-rubric = This assignment has no rubric.
st-add-rubric = Write one
st-comment = Comment
st-comment-on = Comment on { $title }
st-save-next = Save and go on
done-st-marked = The marks are saved.
st-comments = Line comments
st-line = Line
st-line-comment = Comment for the student
st-add-comment = Add the comment
done-st-commented = The comment is added. Students read it once grades are released.
done-st-uncommented = The comment is removed.
st-keys = Keyboard
st-keys-walk = Next, previous student
st-keys-view = Source, report
st-keys-mark = Go to the rubric
st-keys-comment = Comment on a line
st-keys-save = Save and go on, or add the comment
st-keys-leave = Leave a field
st-keys-on = Use the letter keys

# Decisions
st-rulings = Decisions
st-attempts-left = Attempts left
st-change-extension = Change the extension
st-override = Set the total by hand
st-override-hint = Up to { $max }. It replaces tests, marks and penalties.
st-reason-released = The student reads it once grades are released.
st-set-total = Set the total
st-withdraw-override = Withdraw the total set by hand
st-annul-title = Annul the work
st-annul-hint = The total becomes 0, and the student reads this at once.
st-annul = Annul it
st-reinstate = Reverse the annulment
st-upload-for = Upload for this student
st-upload-for-hint = Never late, and it costs no attempt
st-drop-work = Drop their files
st-hand-in = Hand it in
st-unpair = End the pair
st-unpair-confirm = End this pair? What they handed in together stays the work of both.
done-st-overridden = The total is set.
done-st-derived = The total set by hand is withdrawn.
done-st-annulled = The work is annulled.
done-st-reinstated = The annulment is reversed.
done-st-unpaired = The pair has ended.
done-st-handed-in = Handed in, and queued to be graded.

# Differences
st-compare-two = Compare two attempts
st-compare = Show the differences
st-differences = Differences between two attempts
st-back-to-work = Back to the work of { $username }
st-verdicts-changed = { $n ->
    [one] { $n } test changed its verdict
   *[other] { $n } tests changed their verdict
}
st-no-lines = No line differs: the file is not text, is empty, or only its line ends or encoding changed.
st-same-files = The files are the same
st-differences-cut = More differs than fits on a page. Download both uploads to see the rest.

# Regrade requests
st-requests = Regrade requests
st-open-requests = Open
st-answered-requests = Answered
st-answer = Answer
st-answer-hint = An answer changes no points: a mark or a total set by hand does.
st-send-answer = Send the answer
st-no-requests = No requests here
st-no-requests-advice = Students ask from the report of an upload.
done-st-answered = The student can read your answer.

# Tests that need review
st-reviews = To decide
st-reviews-note = A test that the grader could not decide counts as passed until you decide it, and a flagged bonus is withheld. To change a decision, find it in the audit log.
st-no-reviews = Nothing waits for a decision
st-review-pass = It passes
st-review-fail = It fails
st-review-again = Change the decision
done-st-reviewed = Saved. The upload is being scored again.
