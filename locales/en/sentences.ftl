# The sentences of feature functions. The English ones are patterns that must match the source:
# one line each, and no selectors. See src/web/sentences.rs.

says-no-page = There is no page at this address.
says-choose-file = Choose a file first.
says-wrong-login = The username or the password is wrong.
