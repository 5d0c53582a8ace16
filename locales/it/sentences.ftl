# The sentences of feature functions. The English ones are patterns that must match the source:
# one line each, and no selectors. See src/web/sentences.rs.

says-no-page = Non c’è nessuna pagina a questo indirizzo.
says-choose-file = Prima scegli un file.
says-wrong-login = Il nome utente o la password non sono corretti.
