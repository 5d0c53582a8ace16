months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

nav-skip = Skip to the content
nav-account = Account
nav-course = Course
nav-overview = Overview
nav-log-in = Log in
nav-log-out = Log out
nav-deals = Solitaire deals
nav-anagrams = Anagrams

role-student = Student
role-assistant = Assistant
role-instructor = Instructor

error-title = { $status ->
    [403] This is not open to you
    [404] Nothing here
    [429] Wait a moment
    [500] Something failed
    [503] Not available right now
   *[other] That did not work
}
error-ours = Something failed on our side, and it is in the server’s log. Try again shortly.
error-go-home = Go to the home page

list-start = Back to the start
list-earlier = Previous
list-more = Show more

left-none = Past due
left-minutes = { $count ->
    [one] 1 minute left
   *[other] { $count } minutes left
}
left-hours = { $count } hours left
left-days = { $count } days left
list-or = or
