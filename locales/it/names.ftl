# The variants of enums, for `v.name`.

verdict-accepted = Superato
verdict-wrong_answer = Risposta errata
verdict-presentation_error = Righe vuote diverse
verdict-compile_error = Non compila
verdict-runtime_error = Errore in esecuzione
verdict-time_limit = Tempo scaduto
verdict-memory_limit = Memoria esaurita
verdict-output_limit = Troppo output
verdict-rejected = Non superato
verdict-skipped = Saltato
verdict-needs_review = Da verificare

status-queued = In coda
status-running = In correzione
status-graded = Corretto
status-failed = Correzione non riuscita

state-missing = Non consegnato
state-waiting = In correzione
state-hidden = Per ora nascosto
state-graded = Valutato

counts-last = L’ultima
counts-best = La migliore
counts-chosen = Quella scelta, altrimenti l’ultima

reveal-at_once = Subito
reveal-refresh = Al prossimo aggiornamento
reveal-release = Alla pubblicazione dei voti

scope-submit = Consegnare programmi e leggere i resoconti
scope-read = Leggere tutto, senza modificare nulla
scope-grades = Scaricare i registri (docenti)
scope-refresh = Aggiornare i risultati (docenti)
scope-roster = Leggere e importare gli iscritti (docenti)
scope-all = Tutto ciò che posso fare io

written-in-mips = assembly MIPS
written-in-c = C
written-in-cpp = C++
written-in-python = Python
written-in-java = Java
