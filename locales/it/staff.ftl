# The frame, and words that many pages share
st-tab-dashboard = Cruscotto
st-tab-assignments = Compiti
st-tab-gradebook = Registro
st-tab-members = Persone
st-tab-board = Avvisi
st-tab-requests = Richieste
st-tab-audit = Cronologia
st-tab-settings = Impostazioni
st-assignment = Compito
st-student = Studente
st-students-title = Studenti
st-students = { $n ->
    [one] { $n } studente
   *[other] { $n } studenti
}
st-name = Nome
st-email = Email
st-role = Ruolo
st-title = Titolo
st-state = Stato
st-total = Totale
st-bonus = Bonus
st-points = Punti
st-attempts = Tentativi
st-sent = Caricamento
st-before = Prima
st-after = Dopo
st-reason = Motivo
st-slug = Nome breve
st-slug-hint = Per gli indirizzi: lettere minuscole, cifre e trattini.
st-zone = Gli orari sono nel fuso { $zone }.
st-search = Cerca per nome o nome utente
st-filter = Filtra
st-any = Qualsiasi
st-save = Salva
st-delete = Elimina
st-download = Scarica
st-continue = Continua
st-preview = Anteprima
st-and-more = e altri { $n }
st-shown = { $first }–{ $last } di { $total }
st-first-page = Prima pagina
st-previous-page = Pagina precedente
st-next-page = Pagina successiva
st-nothing-found = Niente da mostrare
st-no-match = Nessuno studente da mostrare
st-no-match-advice = Se hai filtrato l’elenco, prova con meno filtri.
st-only-once = Copialo adesso: non verrà più mostrato.
st-condition-submitted = Consegnato
st-condition-missing = Non consegnato
st-condition-waiting = In valutazione
st-condition-late = In ritardo
st-condition-unmarked = Da correggere
st-condition-annulled = Annullato
st-days-late = { $n ->
    [one] { $n } giorno di ritardo
   *[other] { $n } giorni di ritardo
}
done-st-saved = Salvato.
done-st-deleted = Eliminato.

# Seeing the course as a student
st-view-as = Guarda come questo studente
st-viewing-as = Stai vedendo il corso come lo vede { $name }, e non puoi modificare nulla.
st-stop-viewing = Torna alla vista dei docenti

# The gradebook
st-export = Esporta tutto per
st-sum = Somma
