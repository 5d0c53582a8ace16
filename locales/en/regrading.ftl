st-regrade-one = Grade again
st-regrade-all = Grade all again
st-regrade-confirm = Build every upload and run every test again? Each result stands until its new one comes.
done-st-regrading = Queued to be graded again from nothing. The present result stands until then.
done-st-nothing-to-regrade = Nothing was queued, because nothing here has been graded yet.
st-event-graded_again = Sent to be graded again from nothing
says-may-grade-work-again = grade work again
