st-glance = In sintesi
st-statement = Testo
st-switch = Altri compiti
st-uploads = Consegne
st-tests = Test
st-no-deadline = Nessuna scadenza
st-before-sitting = { $n ->
    [one] { $n } giorno prima dell’appello
   *[other] { $n } giorni prima dell’appello
}
st-unopened = Non ancora aperto
st-released = Voti pubblicati

# Figures and charts
st-of-students = { $n ->
    [one] su { $n } studente
   *[other] su { $n } studenti
}
st-of-submitted = { $percent }% di chi ha consegnato
st-passing = Superano tutti i test
st-not-passing = Non superano qualche test
st-median = Totale mediano
st-mean = su { $max }; la media è { $mean }
st-late-count = { $n } in ritardo
st-no-students = Il corso non ha ancora studenti
st-no-students-advice = Vedi e iscrivi le persone
st-no-uploads = Ancora nessun risultato
st-no-uploads-advice = Compariranno qui man mano che gli studenti consegnano.
st-chart-totals = Totali
st-chart-totals-note = Studenti per totale. Scegli una colonna per vedere chi sono.
st-chart-instructions = Istruzioni eseguite
st-chart-instructions-note = Sui test pubblici, dai programmi che li superano.
st-chart-timeline = Consegne nel tempo
st-chart-tests = Successo per test
st-chart-tests-note = Prima i più difficili. Scegline uno per vedere chi non lo supera.
st-all-tests = { $n ->
    [one] Vedi il test in dettaglio
   *[other] Vedi tutti i { $n } test
}
st-deadline = Scadenza
st-range = da { $from } a meno di { $below }
st-range-open = { $from } o più
st-period = { $n ->
    [one] { $since } – { $until }: { $n } consegna
   *[other] { $since } – { $until }: { $n } consegne
}
st-groups = Stessi test falliti
st-groups-note = Chi fallisce esattamente gli stessi test spesso ha fatto lo stesso errore.
st-no-groups = Nessuno fallisce un test
st-missing = Chi non ha consegnato
st-nobody = Non manca nessuno.
st-all-missing = { $n ->
    [one] Vedi questo studente
   *[other] Vedi tutti i { $n } studenti
}

# The students behind a figure
st-chosen-total = Totale: { $range }
st-chosen-instructions = Istruzioni: { $range }
st-chosen-fails = Non superano { $test }
st-chosen-like = Falliscono gli stessi test di { $username }
st-chosen-period = Hanno consegnato tra il { $since } e il { $until }
st-show-everyone = Mostra tutti
st-mark-these = Esaminali uno a uno
st-tests-failed = Test falliti
st-instructions = Istruzioni

# Statistics
st-statistics-lead = Studenti con un risultato: { $graded } su { $enrolled }. Le istruzioni sono quelle dei programmi che superano il test.
st-download-csv = Scarica in CSV
st-test = Test
st-passed = Superato
st-failures = Altri esiti
st-instructions-min = Minimo
st-instructions-median = Mediana
st-instructions-max = Massimo

# The queue and refreshes
st-grading = Valutazione
st-idle = Niente in attesa
st-busy = In corso
st-no-worker = Nessun valutatore
st-no-worker-advice = Nessun valutatore è attivo: le consegne vengono salvate e restano in attesa. Chiedi a chi gestisce il server di avviarne uno.
st-workers = Valutatori
st-slots = { $n ->
    [one] { $n } lavoro alla volta
   *[other] { $n } lavori alla volta
}
st-queue-waiting = Consegne in attesa
st-queue-regrades = Rivalutazioni in attesa
st-queue-running = In valutazione
st-queue-oldest = Attesa più lunga
st-queue-failed = { $n ->
    [one] { $n } valutazione non riuscita
   *[other] { $n } valutazioni non riuscite
}
st-failures-note = L’errore è del server o del compito, non dello studente. Il lavoro è salvato: risolvi la causa e riprova.
st-retry = Riprova
st-retry-all = Riprova tutte
st-last-refresh = Ultimo aggiornamento
st-next-refresh = Prossimo
st-never = Mai
st-start-refresh = Aggiorna ora
st-refreshes = Coda e aggiornamenti
st-refresh-runs = Aggiornamenti
st-refresh-note = Un aggiornamento rivaluta ciò che è superato, poi pubblica la tabella dei risultati.
st-refresh-running = In corso
st-refresh-finished = Concluso
st-refresh-failed = Non riuscito
st-no-refreshes = Ancora nessun aggiornamento
st-no-refreshes-advice = Ne partirà uno da calendario, oppure un docente può avviarlo ora.
st-regraded = Rivalutate
st-took = Durata
st-scheduled = da calendario
st-requested = su richiesta
st-change-schedule = Cambia il calendario
done-st-refreshing = L’aggiornamento è partito.
done-st-retrying = Di nuovo in coda per la valutazione.
done-st-none-to-retry = Non resta alcuna valutazione fallita da ritentare.
