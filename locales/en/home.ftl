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
