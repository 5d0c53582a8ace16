st-members = Iscritti
st-no-members-advice = Prova con meno filtri, o importa un elenco.
st-their-account = Account
st-account-active = Attivo
st-account-invited = Invitato
st-account-uninvited = Non invitato
st-account-held = Da confermare
st-unlisted = Iscritto con il codice
st-held-note = Un account da confermare potrebbe non essere della persona indicata nell’elenco, quindi non può entrare nel corso. Verifica con lei, poi confermalo dalla sua pagina.
st-details = Dati
st-id-number = Matricola
st-section = Sezione
st-late-days-left = Giorni di ritardo rimasti
st-sitting = Appello
st-manage = Gestisci
st-confirm-account = Conferma l’account
st-change-it = Cambia
st-choose = Scegli
st-hold = Sospendi
st-hold-confirm = Tenere questo account fuori dal corso finché non è confermato?
st-remove-member = Rimuovi dal corso
st-remove-confirm = Rimuovere questa persona? Il suo lavoro resta, e torna a contare se un elenco la include.
done-st-removed = Rimozione eseguita. Il suo lavoro è conservato.

# The roster
st-roster = Iscrivi
st-roster-file = Importa un elenco
st-roster-note = Le colonne sono nome utente, nome, email e, se vuoi, ruolo. Le esportazioni di Moodle e Canvas vanno bene così come sono. Nessuno viene rimosso.
st-drop-roster = Trascina qui l’elenco
st-drop-roster-hint = CSV, XLSX o ODS, fino a 8 MiB
st-trust = Conferma anche gli account creati con un codice o un link
st-import = Importa
st-import-these = Importa questo elenco
st-roster-preview = Cosa farebbe l’importazione
st-roster-imported = L’elenco è stato importato
st-choose-again = Per importare il file, sceglilo di nuovo qui sopra.
st-invite-next = Ora invita i nuovi iscritti a scegliere una password.
st-added = Nuovi
st-updated = Modificati
st-absent = { $n ->
    [one] { $n } studente non è nel file e resta iscritto
   *[other] { $n } studenti non sono nel file e restano iscritti
}
st-row = Riga
st-new = Nuovo
st-changed-name = Nome
st-changed-email = Email
st-changed-role = Ruolo
st-changed-ids = Identificativi
st-changed-held = Conferma
st-changed-listed = Ora in elenco
st-add-person = Iscrivi una persona
st-enrol = Iscrivi
done-st-enrolled = Iscrizione eseguita.
done-st-already-enrolled = È già iscritta con questi dati.

# Invitations and the join code
st-ways-in = Inviti e codice
st-invitations = Inviti
st-invitations-note = Un invito è un link con cui un iscritto sceglie la password. Funziona una volta sola.
st-invitees = Nomi utente
st-invitees-hint = Se vuoto: tutti quelli senza password e senza invito. Indicare qualcuno ne sostituisce l’invito.
st-invite-mail = Invita per email
st-invite-links = Scarica i link da distribuire
st-invite-link = Crea un link d’invito
st-no-mail = Questo server non è configurato per inviare email.
st-invited = { $n ->
    [one] { $n } persona invitata.
   *[other] { $n } persone invitate.
}
st-join-code = Codice d’iscrizione
st-join-on = Chi ha questo codice può iscriversi come studente da { $address }
st-join-off = L’iscrizione con codice è disattivata. Attivala perché gli studenti si iscrivano da soli.
st-code-on = Attiva
st-code-off = Disattiva
st-code-new = Genera un nuovo codice
st-code-confirm = Il codice attuale smetterà di funzionare. Continuare?
done-st-code = Il corso ha un nuovo codice d’iscrizione.
done-st-code-off = L’iscrizione con codice è disattivata. Chi è già iscritto resta.

# Admins
st-admin = Amministrazione
st-courses = Corsi
st-no-courses = Ancora nessun corso
st-no-courses-advice = Crea il primo, poi iscrivi i suoi docenti.
st-archived = Archiviato
st-new-course = Nuovo corso
st-create = Crea il corso
done-st-created = Il corso è stato creato. Ora iscrivi docenti e studenti.
st-find-account = Trova un account
st-admin-account = Reimpostazione della password, token e dati personali
st-find = Trova
st-reset = Reimpostazione della password
st-reset-note = Chi apre il link prende il controllo dell’account in ogni corso: consegnalo con attenzione.
st-reset-make = Crea un link di reimpostazione
st-reset-made = Consegna questo link a { $username }. Funziona una volta, fino al { $time }.
st-tokens = Token
st-label = Etichetta
st-scope = Cosa può fare
st-token-course = Il nome breve; vuoto per tutti.
st-token-make = Crea un token
st-token-new = Il nuovo token
st-token-until = Funziona fino al { $time }.
st-token-lasting = Funziona finché non viene revocato.
st-revoke = Revoca
done-st-revoked = Il token è stato revocato.
st-personal-data = Dati personali
st-download-data = Scarica tutto ciò che è conservato
st-erase = Cancella questa persona
st-erase-note = La cancellazione toglie account, lavori e voti da ogni corso. Non si può annullare.
st-erase-confirm = Scrivi { $username } per confermare
st-erased = Cancellazione eseguita. Nella cronologia ora compare come { $id }. Consegne eliminate: { $deleted }; rimaste a un compagno: { $shared }.
