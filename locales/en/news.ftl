news-title = For you
news-invitation = { $name } ({ $username }) invites you to work in a pair on { $assignment }
news-answer = The request about { $assignment } has an answer

awaiting-title = Waiting for staff
awaiting-none = No requests, undecided tests, failed gradings or similar pairs.
awaiting-requests = { $n ->
    [one] { $n } request to answer
   *[other] { $n } requests to answer
}
awaiting-failures = { $n ->
    [one] { $n } failed grading
   *[other] { $n } failed gradings
}
awaiting-held = { $n ->
    [one] { $n } account to confirm
   *[other] { $n } accounts to confirm
}
awaiting-reviews = { $n ->
    [one] { $n } upload to decide
   *[other] { $n } uploads to decide
}
awaiting-pairs = { $n ->
    [one] { $n } similar pair
   *[other] { $n } similar pairs
}

request-partners = The request of { $username }
run-archived = An archived course runs no programs.
pair-closed = This assignment has closed, so no pair can be made.
pair-settled = You have uploaded together, so only an instructor can end the pair.
