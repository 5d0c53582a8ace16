landing-title = Hand in your program. See where it goes wrong.
landing-lead = Pagella grades programming homework in MIPS, C, C++, Python and Java, on your university’s own server.
landing-demo = Try the demo course
landing-demo-lead = These sample accounts are open to everyone. Their password is “{ $password }”.
landing-enter = { $role ->
    [student] Enter as a student
    [assistant] Enter as an assistant
   *[instructor] Enter as an instructor
}
landing-quick = A grade while you watch
landing-quick-text = Drop your file and the report fills in, with every step from the tests to the total.
landing-clear = Feedback that shows the bug
landing-clear-text = The first wrong character, the line that crashed, the shortest game that your program gets wrong.
landing-staff = The whole class at a glance
landing-staff-text = Instructors see who is stuck and on which test, mark with a rubric, and export the gradebook.

home-title = Your courses
home-admin = Administration
home-none = You are in no course yet
home-none-advice = Join one with the code that your instructor gave you.
home-archived = Archived
home-held = Its instructor has yet to confirm that this account is yours. Open this course’s invitation if you have one, or else ask them to.
home-dashboard = Dashboard

course-archived = This course is archived, so it is read-only.

agenda-title = Assignments
agenda-none = No assignments yet
agenda-none-advice = Each one appears here when it opens.
agenda-by-sitting = Due before your exam sitting
agenda-closed = Closed
agenda-no-deadline = No deadline
agenda-more = And { $count } more

notices-title = Notices
notices-none = Nothing so far. News from the staff will appear here.
notices-pinned = Pinned
notices-edited = edited
notices-read = Read the notice
notices-assignment = Go to the assignment

sitting-title = Your exam sitting
sitting-text = Some deadlines count back from it.
sitting-choose = Choose the sitting
done-sitting = Your sitting is saved, and your deadlines follow it.

late-days-title = Late days left
late-days-left = { $left } of { $all }
late-days-text = Each excuses one day of lateness, and is spent by itself.
