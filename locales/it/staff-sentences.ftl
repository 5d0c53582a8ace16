# Le frasi che ricevono le pagine dei docenti.

# Forms
says-st-erase-confirm = Scrivi esattamente il nome utente per confermare la cancellazione.
says-st-not-number = { $text } non è un numero valido per questo campo.
says-st-no-number = Manca un numero. Inseriscilo.
says-st-viewing = Stai guardando il corso come studente, quindi non è cambiato nulla.
says-st-slug = { $text } non può essere un nome breve. Usa fino a { $max } tra lettere minuscole, cifre, "-" e "_", iniziando con una lettera o una cifra.

# Courses and accounts
says-st-demo-open = Il corso dimostrativo è sempre aperto.
says-st-course-exists = Il corso { $slug } esiste già. Scegli un altro nome breve.
says-st-zone = { $zone } non è un fuso orario. Usa un nome come Europe/Rome.
says-st-schedule = { $text } non è un calendario. Indica cinque campi cron, come "{ $example }".
says-st-never-due = Questo calendario non scatta mai.
says-st-own-reset = Non puoi reimpostare il tuo account da qui. Cambia la password dalla pagina dell’account.
says-st-sample-reset = La password di un account di esempio non si può reimpostare.
says-st-erase-admin = L’account di un amministratore non si può cancellare.
says-st-no-user = L’utente { $username } non esiste.
says-st-notice-long = Un avviso contiene al massimo { $max } caratteri. Accorcialo.

# Assignments, dates and marks
says-st-slug-taken = Un compito ha già questo nome breve. Scegline un altro, o carica una nuova versione dalla sua pagina.
says-st-not-time = { $text } non è un orario. Scrivilo come "2027-04-29 24:00".
says-st-skipped-time = { $text } non esiste in { $zone }: cade nel cambio dell’ora.
says-st-years = { $text } non è tra il 2000 e il 2200.
says-st-time-order = Le date devono essere in quest’ordine: apertura, scadenza, chiusura.
says-st-due-or-sitting = Indica la scadenza oppure i giorni prima dell’appello, e lascia vuoto l’altro campo.
says-st-empty-extension = Indica una scadenza, una chiusura o dei tentativi in più.
says-st-no-deadline = Questo compito non ha una scadenza da prorogare.
says-st-extension-order = La scadenza di una proroga viene dopo quella del compito, e la chiusura dopo entrambe.
says-st-overrides-above = Totali assegnati a mano sopra il massimo di questa versione: { $count }. Restano finché non li cambi.
says-st-sitting-chosen = Alcuni studenti hanno scelto questo appello. Puoi spostarlo.
says-st-lines = { $file } ha le righe da 1 a { $last }.
says-st-no-item = La griglia non ha la voce { $item }.
says-st-points = { $inner } va da 0 a { $max }, con al massimo due decimali: { $points } non va bene.
says-st-mark-harmed = Qualcuno ha { $points } per { $item }. Lascia la voce con almeno quei punti, o cambia prima le correzioni.
says-st-rubric-long = Una griglia ha al massimo { $max } voci.
says-st-in-force = La versione { $version } è già in vigore. Scegline un’altra.
says-st-unpublished = Non è stato possibile pubblicare i risultati. La causa è nel log del server.
says-st-ungraded = Consegne non valutate per un nostro errore: { $count }. I loro resoconti dicono perché.

# Moodle
says-st-not-zip = Questo non è uno zip integro ({ $cause }). Usa «Scarica tutte le consegne» di Moodle.
says-st-zip-empty = Lo zip non contiene il lavoro di nessuno.
says-st-no-file = Non è stato consegnato alcun file.
says-st-rename = Dai alla cartella il nome utente dello studente.
says-st-canvas-advice = Importa come elenco l’esportazione dei voti di Canvas, oppure metti i file, con i loro nomi originali, in una cartella con il nome utente dello studente.
says-st-canvas-twice = Anche altri file sembrano essere di { $username }. { $inner }
says-st-canvas-several = Più studenti hanno questo nome: { $usernames }. Importa come elenco l’esportazione dei voti di Canvas, oppure metti i file, con i loro nomi originali, in una cartella con il nome utente dello studente.
says-st-folder-unknown = Nessuno studente in elenco ha questo nome. { $inner }
says-st-folder-twice = Anche un’altra cartella sembra essere di { $username }. { $inner }
says-st-folder-several = Più studenti hanno questo nome: { $usernames }. Dai alla cartella il nome utente dello studente.
says-st-unmatched = Queste righe non corrispondono a un solo studente: { $rows }. Correggile, o spunta la casella per lasciarle come sono.
says-st-not-worksheet = Questo non è il foglio di valutazione di Moodle: servono le colonne Identificativo, Valutazione e Ultima modifica (valutazione). Scaricalo da Moodle.
says-st-above-maximum = il totale { $total } supera il voto massimo di Moodle, { $max }. Alza il massimo in Moodle e scarica di nuovo il foglio.
says-st-none-matched = Nessuna riga corrisponde a uno studente del corso. Contano nome utente, matricola, email o nome completo: in Moodle, rivela prima le identità.

# Rosters and invitations
says-around-st-row = Riga { $row }: { $inner }
says-around-st-columns = { $inner } Un elenco richiede una colonna `username` (o `Matricola`, o `email`) e una colonna `name` (o `Nome` e `Cognome`).
says-st-nothing-imported = Non è stato importato nulla.
says-st-more-rows = Altre righe errate: { $count }.
says-st-rounded = { $text } è un numero arrotondato dal foglio di calcolo. Formatta la colonna come testo e salva di nuovo.
says-st-not-role = { $text } non è un ruolo. Usa student, assistant o instructor.
says-st-two-columns = Due colonne si chiamano { $name }. Togline o rinominane una.
says-st-usernames-from = Origine dei nomi utente: { $column }.
says-st-no-email-column = Manca la colonna email, quindi i nuovi iscritti non si possono invitare per posta.
says-st-left-out = Colonne ignorate: { $columns }.
says-st-not-person = La riga { $row } non è una persona, ed è ignorata.
says-st-is-member = { $text } è l’iscritto { $username }.
says-st-row-twice = { $username } è già alla riga { $row }. Tienine una sola.
says-st-roster-long = Un elenco ha al massimo { $max } righe.
says-st-nobody = Il file non elenca nessuno sotto l’intestazione.
says-st-more-cells = Ha più celle dell’intestazione. Metti tra virgolette un nome che contiene il separatore.
says-st-no-username = Manca il nome utente o la matricola.
says-st-empty-file = Il file è vuoto.
says-st-no-header = Nessuna riga dà il nome alle colonne. Il file inizia con { $start }.
says-st-open-quote = ci sono virgolette mai chiuse. Toglile, o chiudile.
says-st-old-excel = È un vecchio file di Excel, o ha una password. Salvalo come XLSX o CSV, senza password.
says-st-not-table = Non è una tabella. Salvala come CSV, XLSX o ODS.
says-st-damaged = Il foglio di calcolo è danneggiato ({ $cause }). Salvalo di nuovo, o come CSV.
says-st-sample-account = { $username } è un account di esempio del corso dimostrativo. Usa un altro nome utente.
says-st-real-account = { $username } è un account reale, che un account di esempio non può iscrivere né modificare.
says-st-shared-account = { $username } è un account di esempio condiviso, e resta al suo posto.
says-st-last-instructor = Il corso resterebbe senza docenti. Nominane prima un altro.
says-st-no-member = { $username } non è tra gli iscritti del corso.
says-st-no-address = L’elenco non ha il suo indirizzo. Importalo.
says-st-other-address = Il suo account ha un indirizzo diverso da quello in elenco. Chiedi a un amministratore di reimpostare la password.
says-st-has-password = Ha già una password. Se l’ha persa, va reimpostata.
says-st-has-invitation = Ha un invito ancora valido. Indica il suo nome utente per sostituirlo.

# Copied work
says-sim-no-pair = Questa coppia non esiste. Un confronto successivo può averla tolta.
says-sim-lowest = Il punteggio minimo va da 0 a 100%.
says-sim-whose = Scegli il lavoro da annullare. Un’archiviazione non nomina nessuno.
says-sim-stranger = { $name } non è tra gli studenti di questa coppia in questo corso.
says-sim-source-name = Scegli un altro nome, o rimuovi una fonte: un compito ne ha fino a 200, ognuna con il suo nome.
says-sim-source-held = Un lavoro è stato annullato per la somiglianza con questa fonte. Prima ripristina il lavoro e archivia quella coppia.
says-sim-no-code = Non contiene file MIPS, C, C++, Python o Java fino a 256 KiB. Controlla le estensioni.
says-sim-courses = Indica fino a 50 corsi, diversi da questo.
says-sim-demo = Chiunque può entrare nel personale del corso dimostrativo, che quindi non può mostrare i lavori di un altro corso.
says-sim-stopped = Il confronto si è interrotto tre volte. Il log del server può dire perché.
