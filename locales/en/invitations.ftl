# The page of a link
link-has-password = You already have a Pagella account from another course. Give its password and choose a new one, which will open all your courses. Your other sessions and tokens will end.
link-email-again = Used only to reset your password. Type it even if you gave it before.
link-email-kept = Leave it blank to keep { $email }. If that address is not yours, replace it.
link-mailed-to = Password resets will go to { $email }.
link-reclaim = I never chose a password for this account
link-reclaim-text = Someone opened another course’s invitation for it. Choose a password to take it back. That course will have to invite you again.
link-reclaim-save = Take the account back

says-link-changed = This account's password has just changed. Try again.
says-link-has-password = This account has a password already. Give that too, or ask for a reset.
says-link-same-password = Choose a new password that differs from the current one.
says-link-tokens-only = Their account is in use without a password. Ask an admin for a reset.
says-form-sent-before = This form was sent before, so it was not carried out again. A token or a link that it made still works, and is not shown twice.

# Letters
st-mailing = { $n ->
    [0] No email is being sent.
    [one] { $n } email is being sent. The invitations page shows whether the mail server takes it.
   *[other] { $n } emails are being sent. The invitations page shows any that the mail server does not take.
}
st-link-made = Give this link to { $name } ({ $username }). It works once, until { $time }.
st-no-link = No link was made.
st-letters = Emails that have not left
st-letters-note = A waiting email is tried again by itself. For a refused one, correct the address on the member’s page and invite again, or hand over a link.
st-email-kept = Left blank, the address stays as it is.
st-mail-waiting = Email waiting
st-mail-refused = Email refused
st-mail-sent = Email sent
says-mail-malformed = the address is malformed
says-mail-silent = the SMTP server does not answer
says-mail-refused = the SMTP server refuses it: { $cause }
says-mail-deferred = cannot reach the SMTP server, or it asks to wait: { $cause }
