field-username = Username
field-password = Password

login-forgot = Forgot your password?
login-have-code = Join with a code
done-logged-out = You have logged out.

field-name = Full name
field-email = Email address
field-email-optional = Email address (optional)
field-email-hint = Used only to reset your password.
field-password-hint = At least 8 characters.
field-current-password = Current password
field-new-password = New password

account-sections = Account sections
account-profile = Profile
account-no-email = None yet
account-password = Password
account-password-hint = At least 8 characters. Your other sessions will end.
account-password-save = Change the password
account-new-email = New address
account-email-save = Change the address
account-data = Your data
account-data-text = Everything that is kept about you, as one zip: account, submissions, reports and grades. To have it erased, ask an administrator.
account-data-download = Download my data
done-password = Your password is changed.
done-email = Your address is changed.

tokens-title = Tokens and sessions
tokens-working = Working now
tokens-session = Session
tokens-this-session = This browser
tokens-made = Made { $time }
tokens-ends = ends { $time }
tokens-revoke = Revoke
tokens-new = New token
tokens-new-text = A token lets a script use the API in your name. Allow it only what it needs.
tokens-label = What it is for
tokens-any-course = All my courses
tokens-until = Last day (UTC)
tokens-scope = It may
tokens-make = Make the token
tokens-issued = Your new token
tokens-issued-text = Copy it now. It is not shown again.
tokens-try = To try it:
tokens-back = Back to the tokens
done-revoked = It no longer works.

join-title = Join a course
join-code = Course code
join-code-hint = Your instructor gives it out. It looks like 7KQ2-M9XD-4RTA.
join-enter = Join
join-have-account = Already have an account?
join-log-in-first = Log in first.
join-username-hint = Your student number, unless your instructor says otherwise.
join-sign-up = Make my account and join
done-joined = You are in this course.

reset-text = We will mail you a link with which to choose a new one.
reset-send = Mail me a link
reset-no-mail = This server sends no mail. Ask your instructor or an administrator for a link that resets your password.
done-reset-mailed = If that account has an address, a link is on its way. It works for a day.

link-title = Choose your password
link-invited = You are invited to { $course }.
link-save = Save and log in
