st-with-partner = con { $username }
st-remaining = ancora { $n } dopo questo
st-previous-student = Studente precedente
st-next-student = Studente successivo
st-open-work = Vedi il lavoro
st-not-counting = Questa non è la consegna che conta.
st-counts-badge = Conta
st-source = Sorgente
st-report = Resoconto
st-nothing-sent = Nessuna consegna
st-nothing-sent-advice = Un docente può concedere una proroga, o caricare un lavoro arrivato per altra via.
st-grade-that-counts = Il voto che conta
st-earlier-results = Risultati precedenti di questa consegna

# Marks and comments
st-no-rubric = Questo compito non ha una griglia.
st-add-rubric = Creane una
st-comment = Commento
st-comment-on = Commento su { $title }
st-save-next = Salva e prosegui
done-st-marked = La correzione è stata salvata.
st-comments = Commenti alle righe
st-line = Riga
st-line-comment = Commento per lo studente
st-add-comment = Aggiungi il commento
done-st-commented = Commento aggiunto. Lo studente lo leggerà dopo la pubblicazione dei voti.
done-st-uncommented = Il commento è stato rimosso.
st-keys = Tastiera
st-keys-walk = Studente successivo, precedente
st-keys-view = Sorgente, resoconto
st-keys-mark = Vai alla griglia
st-keys-comment = Commenta una riga
st-keys-save = Salva e prosegui, o aggiungi il commento
st-keys-leave = Esci da un campo
st-keys-on = Usa i tasti con le lettere

# Decisions
st-rulings = Decisioni
st-attempts-left = Tentativi rimasti
st-change-extension = Modifica la proroga
st-override = Assegna il totale a mano
st-override-hint = Fino a { $max }. Sostituisce test, correzioni e penalità.
st-reason-released = Lo studente lo leggerà dopo la pubblicazione dei voti.
st-set-total = Assegna il totale
st-withdraw-override = Revoca il totale assegnato a mano
st-annul-title = Annulla il lavoro
st-annul-hint = Il totale diventa 0 e lo studente legge subito il motivo.
st-annul = Annullalo
st-reinstate = Revoca l’annullamento
st-upload-for = Carica per questo studente
st-upload-for-hint = Mai in ritardo, e non consuma tentativi
st-drop-work = Trascina qui i suoi file
st-hand-in = Consegna
st-unpair = Sciogli la coppia
st-unpair-confirm = Sciogliere la coppia? Ciò che hanno consegnato insieme resta di entrambi.
done-st-overridden = Il totale è stato assegnato.
done-st-derived = Il totale impostato a mano è ritirato.
done-st-annulled = Il lavoro è stato annullato.
done-st-reinstated = L’annullamento è stato revocato.
done-st-unpaired = La coppia è stata sciolta.
done-st-handed-in = Consegnato e messo in coda per la valutazione.

# Differences
st-compare-two = Confronta due tentativi
st-compare = Mostra le differenze
st-differences = Differenze tra due tentativi
st-back-to-work = Torna al lavoro di { $username }
st-verdicts-changed = { $n ->
    [one] { $n } test ha cambiato esito
   *[other] { $n } test hanno cambiato esito
}
st-no-lines = Nessuna riga è diversa: il file non è testo, è vuoto, o sono cambiati solo i fine riga o la codifica.
st-same-files = I file sono identici
st-differences-cut = Le differenze non stanno in una pagina. Scarica le due consegne per vedere il resto.

# Regrade requests
st-requests = Richieste di revisione
st-open-requests = Aperte
st-answered-requests = Con risposta
st-answer = Risposta
st-answer-hint = La risposta non cambia i punti: serve una correzione o un totale assegnato a mano.
st-send-answer = Invia la risposta
st-no-requests = Nessuna richiesta
st-no-requests-advice = Gli studenti le inviano dal resoconto di una consegna.
done-st-answered = Lo studente può leggere la tua risposta.

# Tests that need review
st-reviews = Da decidere
st-reviews-note = Un test che il valutatore non ha saputo decidere conta come superato finché non lo decidi, e un bonus segnalato resta sospeso. Per cambiare una decisione, cercala nella cronologia.
st-no-reviews = Niente attende una decisione
st-review-pass = È superato
st-review-fail = Non è superato
st-review-again = Cambia la decisione
done-st-reviewed = Salvato. Il punteggio della consegna viene ricalcolato.
