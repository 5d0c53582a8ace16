months = gen feb mar apr mag giu lug ago set ott nov dic

nav-skip = Vai al contenuto
nav-account = Account
nav-course = Corso
nav-overview = Panoramica
nav-log-in = Accedi
nav-log-out = Esci
nav-deals = Solitari
nav-anagrams = Anagrammi

role-student = Studente
role-assistant = Assistente
role-instructor = Docente

error-title = { $status ->
    [403] Non hai accesso
    [404] Qui non c’è nulla
    [429] Aspetta un momento
    [500] Qualcosa è andato storto
    [503] Al momento non disponibile
   *[other] Non ha funzionato
}
error-ours = Abbiamo avuto un problema, che è annotato nel registro del server. Riprova tra poco.
error-go-home = Vai alla pagina iniziale

list-start = Torna all’inizio
list-earlier = Precedenti
list-more = Mostra altri

left-none = Scaduto
left-minutes = { $count ->
    [one] Manca 1 minuto
   *[other] Mancano { $count } minuti
}
left-hours = Mancano { $count } ore
left-days = Mancano { $count } giorni
list-or = o
