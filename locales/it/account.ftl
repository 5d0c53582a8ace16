field-username = Nome utente
field-password = Password

login-forgot = Password dimenticata?
login-have-code = Iscriviti con un codice
done-logged-out = Sessione chiusa.

field-name = Nome e cognome
field-email = Indirizzo email
field-email-optional = Indirizzo email (facoltativo)
field-email-hint = Serve solo a reimpostare la password.
field-password-hint = Almeno 8 caratteri.
field-current-password = Password attuale
field-new-password = Nuova password

account-sections = Sezioni dell’account
account-profile = Profilo
account-no-email = Non indicato
account-password = Password
account-password-hint = Almeno 8 caratteri. Le altre sessioni verranno chiuse.
account-password-save = Cambia la password
account-new-email = Nuovo indirizzo
account-email-save = Cambia l’indirizzo
account-data = I tuoi dati
account-data-text = Tutto ciò che è conservato su di te, in un unico zip: account, consegne, resoconti e voti. Per farlo cancellare, rivolgiti a un amministratore.
account-data-download = Scarica i miei dati
done-password = La password è stata cambiata.
done-email = L’indirizzo è stato cambiato.

tokens-title = Token e sessioni
tokens-working = Attivi
tokens-session = Sessione
tokens-this-session = Questo browser
tokens-made = Creato il { $time }
tokens-ends = scade il { $time }
tokens-revoke = Revoca
tokens-new = Nuovo token
tokens-new-text = Un token permette a uno script di usare l’API a tuo nome. Concedigli solo ciò che serve.
tokens-label = A cosa serve
tokens-any-course = Tutti i miei corsi
tokens-until = Ultimo giorno (UTC)
tokens-scope = Può
tokens-make = Crea il token
tokens-issued = Il tuo nuovo token
tokens-issued-text = Copialo adesso: non verrà più mostrato.
tokens-try = Per provarlo:
tokens-back = Torna ai token
done-revoked = Non è più valido.

join-title = Iscriviti a un corso
join-code = Codice del corso
join-code-hint = Lo comunica il docente. Ha la forma 7KQ2-M9XD-4RTA.
join-enter = Iscriviti
join-have-account = Hai già un account?
join-log-in-first = Prima accedi.
join-username-hint = Il numero di matricola, salvo diversa indicazione del docente.
join-sign-up = Crea l’account e iscriviti
done-joined = Ora fai parte di questo corso.

reset-text = Ti invieremo per email un link con cui sceglierne una nuova.
reset-send = Inviami il link
reset-no-mail = Questo server non invia email. Chiedi al docente o a un amministratore un link per reimpostare la password.
done-reset-mailed = Se l’account ha un indirizzo, il link è in arrivo. Vale per un giorno.

link-title = Scegli la tua password
link-invited = Hai un invito per { $course }.
link-save = Salva e accedi
