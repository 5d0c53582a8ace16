# What a request is told when another one came between. See src/web/sentences.rs.

says-just-erased = This account has just been erased, so nothing was stored.
says-records-in-use = This person's records are in use, and nothing was erased. Try again shortly.
says-just-removed = What this refers to has just been removed.
