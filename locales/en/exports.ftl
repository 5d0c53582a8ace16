# Totals for Moodle and Canvas
st-export-platforms = Moodle or Canvas
st-export-title = Totals for Moodle or Canvas
st-export-nothing = This course has no assignment yet
st-export-note = Students who have no total are left out of the file, so any grade that they have there stays.
st-export-moodle-note = In Moodle, open Grades and then Import. Map a column that identifies every student, and map the assignment’s column to its grade item.
st-export-maximum = The grade item’s maximum in Moodle
st-export-maximum-hint = Leave it blank if it is the assignment’s maximum without the bonus. Points above it go in a second column, which you can map to an extra-credit item.
st-export-for-moodle = Download for Moodle
st-export-canvas-note = In Canvas, open Grades and then Import.
st-export-column = The assignment’s name in Canvas
st-export-column-hint = Leave it blank if it is the same as here. Canvas makes a new assignment unless the name is exact.
st-export-for-canvas = Download for Canvas
says-st-export-blanks = Some students have no total for { $title }, and importing their empty cells would erase the grades that they have there. Export one assignment at a time.
says-st-export-twins = Two assignments are called { $title }, and Canvas could not tell them apart. Export one assignment at a time.
says-st-export-maximum = The maximum must be above 0.
says-st-off-scale = Moodle grades this assignment on a scale, and the total { $total } is not on it. In Moodle, set the grade's type to Point, and download the worksheet again.

# Totals that can still change
st-unfinished = Some totals are not final
st-unfinished-ungraded = Uploads that are still to be graded: { $n }.
st-unfinished-queue = See the queue
st-unfinished-unmarked = Totals that still lack marks: { $n }.
st-unfinished-undecided = Uploads with a test or a bonus that awaits your decision: { $n }.
st-unfinished-anyway = Download them as they stand
st-unfinished-back = Back to the gradebook
st-worksheet-unfinished = Use totals that are not final yet
says-st-unfinished = Some totals are not final. Uploads still to grade: { $ungraded }. Totals that lack marks: { $unmarked }. Uploads to decide on: { $undecided }. Wait, or tick the box to use them as they stand.

# A whole class's work
st-bulk-replace = Replace work that students have uploaded themselves
st-bulk-late = Canvas marked this work as late. Nothing was taken off.
says-st-own-work = They or their partner have uploaded work themselves, which this folder would replace. To hand it in all the same, send the zip again and choose to replace.
says-st-partner-differs = Their partner's folder holds other files, and was handed in for both. If this one should count, send it alone.
