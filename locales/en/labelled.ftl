# `labelled-KEY` is how an English page words the sentence KEY, which names the API's fields.
# Other languages' sentences use the forms' labels already.
labelled-says-st-time-order = The times must be in this order: { st-opens-at }, { st-due-at }, { st-closes-at }.
labelled-says-st-due-or-sitting = Fill in either “{ st-due-at }” or “{ st-days-before }”, and leave the other blank.
labelled-says-days-before = “{ st-days-before }” goes from 0 to 365.
labelled-says-penalty-range = “{ st-penalty }” goes from 0 to 100.
labelled-says-attempts-range = “{ st-max-attempts }” is at least 1, or blank for no limit.
labelled-says-st-empty-extension = Fill in “{ st-due-at }”, “{ st-closes-at }” or “{ st-extra-attempts }”.
labelled-says-st-extension-order = An extension’s “{ st-due-at }” comes after the assignment’s, and its “{ st-closes-at }” after both.
labelled-says-st-slug = { $text } cannot be a short name. Use up to { $max } lower-case letters, digits, "-" and "_", starting with a letter or a digit.
labelled-says-st-course-exists = The course { $slug } exists. Choose another short name.
labelled-says-no-scope = Choose at least one thing that the token may do.
labelled-says-expiry-passed = That last day has passed. Choose a later one.
labelled-says-most-words = “{ anagrams-max-words }” is at least 1, or blank for no limit.
