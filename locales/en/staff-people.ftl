st-members = Members
st-no-members-advice = Try with fewer filters, or import a roster.
st-their-account = Account
st-account-active = Active
st-account-invited = Invited
st-account-uninvited = Not invited
st-account-held = To confirm
st-unlisted = Joined by code
st-held-note = An account to confirm may not belong to the person whom the roster means, so it cannot enter the course. Check with them, then confirm it on their page.
st-details = Details
st-id-number = Id number
st-section = Section
st-late-days-left = Late days left
st-sitting = Exam sitting
st-manage = Manage
st-confirm-account = Confirm the account
st-change-it = Change
st-choose = Choose
st-hold = Keep out for now
st-hold-confirm = Keep this account out of the course until it is confirmed?
st-remove-member = Remove from the course
st-remove-confirm = Remove this person? Their work is kept, and counts again if a roster lists them.
done-st-removed = Removed from the course. Their work is kept.

# The roster
st-roster = Enrol
st-roster-file = Import a roster
st-roster-note = The columns are username, name, email and, if you like, role. Exports of Moodle and Canvas work as they are. Nobody is removed.
st-drop-roster = Drop the roster
st-drop-roster-hint = CSV, XLSX or ODS, up to 8 MiB
st-trust = Also confirm accounts that someone made with a code or a link
st-import = Import
st-import-these = Import this roster
st-roster-preview = What importing would do
st-roster-imported = The roster is imported
st-choose-again = To import the file, choose it again above.
st-invite-next = Next, invite the new people to choose a password.
st-added = New
st-updated = Changed
st-absent = { $n ->
    [one] { $n } student is not in the file, and stays enrolled
   *[other] { $n } students are not in the file, and stay enrolled
}
st-row = Row
st-new = New
st-changed-name = Name
st-changed-email = Email
st-changed-role = Role
st-changed-ids = Ids
st-changed-held = Confirmation
st-changed-listed = Now on the roster
st-add-person = Enrol one person
st-enrol = Enrol them
done-st-enrolled = Enrolled.
done-st-already-enrolled = They are enrolled just so already.

# Invitations and the join code
st-ways-in = Invitations and code
st-invitations = Invitations
st-invitations-note = An invitation is a link with which a member chooses a password. It works once.
st-invitees = Usernames
st-invitees-hint = Blank: everyone with no password and no invitation. Naming someone replaces their invitation.
st-invite-mail = Invite by email
st-invite-links = Download links to hand over
st-invite-link = Make an invitation link
st-no-mail = This server is not set up to send email.
st-invited = { $n ->
    [one] { $n } person is invited.
   *[other] { $n } people are invited.
}
st-join-code = Join code
st-join-on = Anyone with this code can enrol as a student at { $address }
st-join-off = Joining by code is off. Turn it on to let students enrol themselves.
st-code-on = Turn it on
st-code-off = Turn it off
st-code-new = Draw a new code
st-code-confirm = The present code will stop working. Go on?
done-st-code = The course has a new join code.
done-st-code-off = Joining by code is off. Those who joined stay.

# Admins
st-admin = Administration
st-courses = Courses
st-no-courses = No courses yet
st-no-courses-advice = Create the first, then enrol its instructors.
st-archived = Archived
st-new-course = New course
st-create = Create the course
done-st-created = The course is created. Now enrol its instructors and students.
st-find-account = Find an account
st-admin-account = Password reset, tokens and personal data
st-find = Find
st-reset = Password reset
st-reset-note = Whoever opens the link takes over this account in every course, so hand it over with care.
st-reset-make = Make a reset link
st-reset-made = Give this link to { $username }. It works once, until { $time }.
st-tokens = Tokens
st-label = Label
st-scope = What it may do
st-token-course = Its short name; blank for all.
st-token-make = Make a token
st-token-new = The new token
st-token-until = It works until { $time }.
st-token-lasting = It works until it is revoked.
st-revoke = Revoke
done-st-revoked = The token is revoked.
st-personal-data = Personal data
st-download-data = Download all that is kept
st-erase = Erase this person
st-erase-note = Erasure removes the account, its work and its grades from every course. It cannot be undone.
st-erase-confirm = Type { $username } to confirm
st-erased = Erased. The audit log now calls them { $id }. Uploads deleted: { $deleted }; kept by a partner: { $shared }.
