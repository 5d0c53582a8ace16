# The page of a link
link-has-password = Hai già un account Pagella di un altro corso. Scrivi la sua password e scegline una nuova, che aprirà tutti i tuoi corsi. Le altre sessioni e i token smetteranno di funzionare.
link-email-again = Serve solo a reimpostare la password. Scrivilo anche se l’hai già indicato.
link-email-kept = Lascia vuoto per tenere { $email }. Se non è il tuo indirizzo, sostituiscilo.
link-mailed-to = I link per reimpostare la password andranno a { $email }.
link-reclaim = Non ho mai scelto una password per questo account
link-reclaim-text = Qualcuno ha aperto l’invito di un altro corso per questo account. Scegli una password per riprenderlo. Quel corso dovrà invitarti di nuovo.
link-reclaim-save = Riprendi l’account

says-link-changed = La password di questo account è appena cambiata. Riprova.
says-link-has-password = Questo account ha già una password. Scrivi anche quella, o chiedi di reimpostarla.
says-link-same-password = Scegli una nuova password diversa da quella attuale.
says-link-tokens-only = Il suo account è in uso senza password. Chiedi a un amministratore di reimpostarla.
says-form-sent-before = Questo modulo era già stato inviato, quindi non è stato eseguito di nuovo. Il token o il link che ha creato funziona ancora, e non viene mostrato due volte.

# Letters
st-mailing = { $n ->
    [0] Nessuna email è in partenza.
    [one] { $n } email è in partenza. La pagina degli inviti mostra se il server di posta la accetta.
   *[other] { $n } email sono in partenza. La pagina degli inviti mostra quelle che il server di posta non accetta.
}
st-link-made = Consegna questo link a { $name } ({ $username }). Funziona una volta sola, fino al { $time }.
st-no-link = Non è stato creato alcun link.
st-letters = Email non partite
st-letters-note = Un’email in attesa viene ritentata da sola. Se è stata rifiutata, correggi l’indirizzo nella pagina della persona e invita di nuovo, oppure consegna un link.
st-email-kept = Se lasci vuoto, l’indirizzo resta com’è.
st-mail-waiting = Email in attesa
st-mail-refused = Email rifiutata
st-mail-sent = Email inviata
says-mail-malformed = l’indirizzo non è valido
says-mail-silent = il server di posta non risponde
says-mail-refused = il server di posta la rifiuta: { $cause }
says-mail-deferred = il server di posta non è raggiungibile, o chiede di aspettare: { $cause }
