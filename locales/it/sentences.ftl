# The sentences of feature functions. The English ones are patterns that must match the source:
# one line each, and no selectors. See src/web/sentences.rs.

says-no-page = Non c’è nessuna pagina a questo indirizzo.
says-choose-file = Prima scegli un file.
says-wrong-login = Il nome utente o la password non sono corretti.

# Forms
says-form-damaged = Il modulo è arrivato danneggiato. Invialo di nuovo.
says-form-fields = Un modulo contiene al massimo { $most } tra campi e file.
says-too-large = Il campo «{ $inner }» è troppo grande: il limite è { $most } MiB.
says-empty = Il campo «{ $inner }» è vuoto.
says-too-long = Il campo «{ $inner }» supera i { $most } caratteri.
says-control = Il campo «{ $inner }» contiene un carattere di controllo.
says-part-word-name = nome
says-part-word-label = descrizione
says-part-word-message = messaggio
says-part-word-upload = file
says-part-word-form = modulo
says-nul = Il testo non può contenere il carattere NUL. Toglilo.
says-database = Il database non risponde. Riprova tra poco.
says-pair-uploaded = Solo un docente può { $inner } che ha già consegnato.
says-staff-only = Solo i docenti e gli assistenti del corso possono { $inner }.
says-instructor-only = Solo un docente può { $inner }.
says-admin-only = Solo un amministratore può { $inner }.

# Accounts
says-bad-username = { $text } non può essere un nome utente. Usa fino a { $most } tra lettere, cifre e . _ - @ + ', iniziando con una lettera o una cifra.
says-bad-email = { $text } non è un indirizzo email.
says-password-length = Scegli una password da { $least } a { $most } caratteri.
says-password-username = Scegli una password diversa dal nome utente.
says-logins-busy = Troppe persone stanno accedendo. Riprova tra poco.
says-throttled = Troppi tentativi. Riprova tra { $minutes } min.
says-wrong-password = La password attuale non è corretta.
says-no-password = Questo account non ha ancora una password. Impostala con un invito o una reimpostazione.
says-sample = Un account di esempio non può { $inner }.
says-sample-change = cambiare password o indirizzo
says-sample-join = iscriversi a un corso vero
says-link-gone = Questo link è stato usato, sostituito o è scaduto. Accedi con la tua password, o chiedi un nuovo link.
says-no-scope = Scegli almeno una cosa che il token può fare.
says-expiry-passed = La scadenza è già passata. Indica una data successiva.
says-demo-token = I token della demo sono di tutti e non si possono revocare.
says-no-token = Questo utente non ha quel token.

# Courses
says-no-code = Nessun corso aperto ha questo codice. Verificalo con il docente.
says-removed = La tua iscrizione a questo corso è stata tolta. Rivolgiti al docente.
says-taken = Il nome utente { $username } è già in uso. Se è il tuo, accedi e poi inserisci il codice, oppure chiedi un invito al docente.
says-no-course = Il corso { $slug } non esiste, oppure non ne fai parte.
says-held = Il corso deve ancora confermare che questo account è tuo. Apri il suo invito, o rivolgiti al docente.
says-archived = Questo corso è archiviato, quindi è in sola lettura. Un docente può riaprirlo.
says-no-notice = Questo corso non ha quell’avviso.
says-no-assignment = Questo corso non ha il compito { $slug }.
says-no-student = In questo corso non c’è lo studente { $username }.
says-no-sitting = Questo corso non ha l’appello { $slug }.
says-sitting-over = Quell’appello è passato. Scegline uno successivo.
says-sitting-too-soon = Un lavoro che hai consegnato sarebbe in ritardo per quell’appello. Chiedi a un docente di spostarti.
says-no-test = Questo compito non ha il test pubblico { $name }.

# Handing in
says-closed = Questo compito si è chiuso il { $time }. Chiedi una proroga al docente.
says-needs-sitting = Questo lavoro scade prima del tuo appello. Scegline uno, poi consegna.
says-no-attempts = Non ci sono più tentativi: ne hai usati { $used }.
says-upload-empty = la consegna è vuota; invia i tuoi file, o uno zip che li contenga
says-upload-escapes = "{ $name }" punta fuori dalla consegna; usa nomi senza `..` e senza `/` iniziale
says-upload-name = "{ $name }" non è un nome utilizzabile; resta entro 255 byte, senza caratteri di controllo
says-upload-link = "{ $name }" è un collegamento o un file speciale; metti al suo posto il file vero, come fanno `cp -rL` e `zip -r` per un’intera cartella
says-upload-collides = "{ $name }" coincide con un altro nome nella consegna; rinomina o togli uno dei due
says-upload-files = la consegna contiene più di { $most } file (a partire da "{ $name }"); togli ciò che non serve
says-upload-bytes = "{ $name }" porta la consegna oltre il limite di { $most } MiB; togli ciò che non serve
says-upload-archive = impossibile aprire "{ $name }": { $inner }; crea di nuovo un normale zip o tar.gz
says-upload-unreadable = impossibile leggere { $path }: { $cause }
says-archive-empty = è vuoto
says-archive-kind = non è né uno zip né un tar.gz
says-archive-password = è protetto da password
says-archive-size = un file non ha la dimensione dichiarata
says-source-empty = "{ $name }" è vuoto; salva il lavoro e invialo di nuovo
says-source-binary = "{ $name }" è un file binario; invia il sorgente come testo semplice
says-source-misnamed = "{ $name }" non ha il nome di un file sorgente; rinominalo in "{ $meant }"
says-source-missing = non c’è nessun file sorgente; inviane uno il cui nome finisca in { $list }
says-source-mixed = ci sono sorgenti sia in { $one } sia in { $other }; invia un solo programma
says-source-required = manca un file obbligatorio: aggiungi { $name }
says-no-submission = Questa consegna non esiste, oppure non è tua.
says-our-failure = La correzione non è riuscita per un nostro problema. Il lavoro è salvato e sarà corretto al prossimo aggiornamento.
says-choose-authors = Solo gli autori possono scegliere una consegna.
says-not-chosen = In questo compito la consegna che vale non si sceglie.
says-ask-authors = Solo gli autori possono chiedere la revisione di una consegna.
says-request-open = La tua ultima richiesta è ancora aperta. Attendi la risposta.

# Pairs
says-not-invited = Questa persona non ti ha invitato. Invitala tu.
says-end-pair = sciogliere una coppia
says-pair-students = Solo gli studenti lavorano in coppia.
says-pair-self = Indica un’altra persona del corso.
says-pair-you = Sei già in coppia.
says-pair-they = Questa persona è già in coppia.
says-no-pairs = Questo compito non si svolge in coppia.
says-pair-closed = Per questa persona il compito è già chiuso.
says-pair-no-attempts = Una coppia ha i tentativi in comune, e insieme non ve ne resterebbe nessuno.

# Building
says-harness = I tuoi file compilano da soli, ma non con il codice dei test. Controlla che ogni nome e ogni firma siano come nel testo.
says-no-entry = Non c’è un punto di partenza: manca { $inner }.
says-main-class = una classe con il metodo main
says-no-main-method = Il programma parte da { $name }.main, ma quel metodo non esiste.
says-no-main-file = Il programma parte da { $name }, ma quel file non esiste.

# Custom runs
says-runs-busy = Ci sono troppe prove in attesa. Riprova tra un momento.
says-run-elsewhere = Quella consegna appartiene a un altro compito.
says-no-runs = questo compito non prevede prove con input a scelta
says-reference-hidden = questo compito non mostra la soluzione di riferimento
says-no-reference = questo compito non ha una soluzione di riferimento
says-input-long = l’input supera i { $most } byte; accorcialo
says-reference-fails = su questo input la soluzione di riferimento termina con { $verdict }; confrontalo con il testo
says-with-seed = con il seed { $seed }, { $inner }
says-deal-lost = la partita non si può vincere
says-deal-not-whole = la partita non è completa: { $inner }
says-deal-for-staff = il risolutore non ha saputo decidere la partita, quindi lo farà il docente
says-too-few-deals = le partite diverse in { $runs } esecuzioni sono state { $seen }, e ne servono { $wanted }
says-answer-repeated = la riga { $line } ripete una risposta precedente: { $text }
says-answer-unknown = la riga { $line } non è una delle risposte: { $text }
says-answers-lacking = risposte che mancano nell’output: { $absent } su { $all }, per esempio: { $text }
says-around-input = riga { $line } dell’input: { $inner }
says-after-stop = dopo STOP non può esserci altro; togli questa riga
says-not-a-square = { $text } non è una mossa; { $inner }
says-write-square = scrivi una casella da a1 a h8, in minuscolo, oppure STOP
says-many-moves = una partita può avere al massimo { $most } mosse; accorciala
says-no-stop = manca STOP; chiudi la partita con una riga STOP

# Puzzles
says-rate = Un indirizzo può fare { $rate } richieste al minuto. Rallenta.
says-work = Un indirizzo può usare { $seconds } s di CPU al minuto. Aspetta, o chiedi di meno.
says-puzzles-busy = Il server è occupato con altri rompicapi. Riprova tra poco.
says-seed = Il seme è un numero intero, da 0 in su. Lascialo vuoto per estrarne uno.
says-deal-timeout = Il tempo è finito prima di trovare una partita. Riprova.
says-dictionary-timeout = Il tempo è finito durante la lettura del dizionario. Riprova.
says-no-letters = la frase non ha lettere; scrivine almeno una
says-many-letters = la frase ha { $count } lettere; accorciala a { $most } o meno
says-odd-letter = le parole del dizionario usano le lettere dalla a alla z; togli { $letter } o scrivilo in lettere
says-include = le parole da includere richiedono le lettere { $letters }, che nella frase non avanzano
says-both = { $word } è sia inclusa sia esclusa; scegli
says-deal-lines = una partita ha 8 righe, il tallone e poi le 7 colonne, ma questa ne ha { $inner }
says-around-line = riga { $line }: { $inner }
says-deal-twice = { $card } è già alla riga { $inner }
says-stock-size = il tallone richiede 24 carte, ma ne ha { $inner }
says-pile-one = la colonna 1 richiede 1 carta, ma ne ha { $inner }
says-pile-size = la colonna { $pile } richiede { $size } carte, ma ne ha { $inner }
says-part-card-missing = { $before }; manca { $card }
says-part-cards-missing = { $before }; mancano { $cards }
says-not-a-card = `{ $text }` non è una carta: scrivi un valore (A, 2-10, J, Q, K) e poi un seme (C, D, H, S), come in 10H
says-not-a-move = `{ $text }` non è una mossa: scrivi `draw`, una carta e una colonna da 1 a 7 (`7H 3`), oppure una carta e F (`AS F`)
says-wins = Tutte le 52 carte finiscono sulle basi.
says-around-illegal = la mossa { $number } (`{ $played }`) non è lecita: { $inner }
says-unfinished = tutte le mosse sono lecite, ma sulle basi finiscono { $count } carte su 52
says-nothing-to-draw = il tallone e gli scarti sono entrambi vuoti
says-in-stock = { $card } è ancora nel tallone
says-face-down = { $card } è a faccia in giù
says-covered = sopra { $card } c’è { $other }
says-already-there = { $card } è già lì
says-out-of-turn = { $card } non è la prossima carta della sua base
says-does-not-fit = { $card } non può andare su { $other }: deve valere uno in meno ed essere dell’altro colore
says-not-a-king = solo un re può occupare una colonna vuota
says-no-pile = la colonna { $pile } non esiste

# Projects
says-name-empty = indica nome e cognome, per esempio Ugo Re
says-name-letters = un nome si somma nelle lettere dalla A alla Z; togli { $letter } o trascrivilo
says-other-project = Questo è il progetto { $number }, mentre { $inner }. Consegna quello, o chiedi al docente di correggere il nome.
says-part-has-project = { $name } ha il progetto { $inner }
says-match-reference = un incontro non ha un output atteso; giocalo in una prova con il tuo programma

# The queue
says-backlog = La coda di correzione è piena e questa consegna non è stata salvata. Inviala di nuovo tra poco.
says-own-backlog = Hai troppe consegne in attesa. Invia questa quando saranno state corrette.

# Referees
says-cell-taken = { $cell } contiene già una { $mark }
says-fleet = scrivi una flotta come sei navi su una riga, per esempio { $example }
says-ship-off = la nave di { $length } caselle in { $cell } esce dalla griglia
says-ships-overlap = le navi { $one } e { $other } hanno una casella in comune
says-shot-twice = hai già sparato in { $cell }
says-from-hand = gioca una carta della tua mano, che è { $cards }
says-from-table = prendi solo carte sul tavolo, ognuna una volta: { $cards }
says-take-sum = le carte prese da { $card } devono avere somma { $sum }
says-take-single = una carta di pari valore ha la precedenza su una somma: gioca { $example }
says-card-then-taken = scrivi la tua carta, poi quelle che prende
says-ask-held = chiedi un valore che hai in mano: { $ranks }
says-one-rank = scrivi un valore: A, da 2 a 10, J, Q o K
says-goose-square = con { $one } e { $other } la tua pedina va in { $square }; rispondi con la casella dove finisce
says-around-legal-moves = { $inner }; le mosse lecite sono { $moves }
says-write-step = scrivi un passo come 22-18 o una presa come 22x13x6, sulle caselle da 1 a 32
says-must-capture = la presa è obbligatoria
says-most-pieces = devi prendere il maggior numero di pezzi
says-with-king = devi prendere con una dama
says-most-kings = devi prendere il maggior numero di dame
says-king-first = devi seguire il percorso che incontra prima una dama
says-no-piece = non hai un pezzo in { $square }
says-capture-on = la presa deve continuare
says-cannot-move = il pezzo in { $square } non può muovere così
says-input-kind = inizia con RULES, NUMBER o MATCH, come mostra il testo
says-after-end = dopo END non può esserci altro
says-write-match = scrivi un incontro come `MATCH strong seat 1 games 10 seed 7`: contro random, simple o strong, al posto 1 o 2, per al massimo { $most } partite
says-off-grid = { $cell } è fuori dalla griglia, che va da A1 a { $last }
says-write-cell = scrivi una casella con la lettera della colonna e il numero della riga, per esempio B3

# Ciò che un ruolo può fare.
says-may-annul-work = annullare un lavoro
says-may-answer-a-regrade-request = rispondere a una richiesta di revisione
says-may-apply-a-version = applicare una versione
says-may-archive-or-unarchive-a-course = archiviare o riaprire un corso
says-may-change-a-notice = modificare un avviso
says-may-change-an-assignments-terms = modificare date e regole di un compito
says-may-change-someone-elses-notice = modificare un avviso altrui
says-may-change-the-courses-settings = modificare le impostazioni del corso
says-may-change-the-join-code = cambiare il codice di iscrizione
says-may-change-the-roster = modificare l’elenco degli iscritti
says-may-change-the-rubric = modificare la griglia di valutazione
says-may-choose-a-sitting-for-someone-else = scegliere l’appello per un’altra persona
says-may-choose-the-earlier-years = scegliere gli anni precedenti
says-may-comment-on-source-lines = commentare le righe del codice
says-may-copy-a-course = copiare un corso
says-may-create-a-course = creare un corso
says-may-decide-a-test = decidere l’esito di un test
says-may-discard-a-version = scartare una versione
says-may-download-an-assignments-folder = scaricare la cartella di un compito
says-may-download-another-persons-data = scaricare i dati di un’altra persona
says-may-download-everyones-work = scaricare i lavori di tutti
says-may-download-the-gradebook = scaricare il registro
says-may-end-someone-elses-pair = sciogliere una coppia altrui
says-may-erase-a-person = cancellare una persona
says-may-fill-in-a-worksheet = compilare un foglio di valutazione
says-may-grant-an-extension = concedere una proroga
says-may-hand-in-a-classs-work = consegnare i lavori di una classe
says-may-import-a-roster = importare un elenco di iscritti
says-may-invite-people = invitare persone
says-may-list-another-persons-submissions = vedere le consegne di un’altra persona
says-may-list-the-extensions = vedere le proroghe
says-may-look-for-copied-work = cercare lavori copiati
says-may-manage-another-users-tokens = gestire i token di un altro utente
says-may-mark-work = valutare un lavoro
says-may-open-this-page = aprire questa pagina
says-may-override-a-total = modificare un totale
says-may-post-a-notice = pubblicare un avviso
says-may-preview-a-regrade = vedere l’anteprima di una rivalutazione
says-may-publish-an-assignment = pubblicare un compito
says-may-reach-another-students-work = accedere al lavoro di un altro studente
says-may-read-everyones-grades = leggere i voti di tutti
says-may-read-the-audit-log = leggere il registro delle modifiche
says-may-read-the-join-code = leggere il codice di iscrizione
says-may-read-the-metrics = leggere le metriche
says-may-read-the-roster = leggere l’elenco degli iscritti
says-may-refresh-the-results = aggiornare i risultati
says-may-release-grades = pubblicare i voti
says-may-remove-a-comment = eliminare un commento
says-may-remove-an-exam-sitting = eliminare un appello
says-may-reset-a-password = reimpostare una password
says-may-retry-failed-gradings = ritentare le valutazioni fallite
says-may-reverse-an-annulment = revocare un annullamento
says-may-see-an-assignments-versions = vedere le versioni di un compito
says-may-see-earlier-results = vedere i risultati precedenti
says-may-see-failed-gradings = vedere le valutazioni fallite
says-may-see-the-course-as-a-student = vedere il corso come uno studente
says-may-see-the-dashboard = vedere il cruscotto
says-may-see-the-queue = vedere la coda
says-may-see-the-refreshes = vedere gli aggiornamenti
says-may-see-the-statistics = vedere le statistiche
says-may-see-the-tests-to-review = vedere i test da esaminare
says-may-set-an-exam-sitting = fissare un appello
says-may-set-the-late-days = fissare i giorni di ritardo
says-may-stage-a-version = preparare una versione
says-may-upload-for-a-student = consegnare per uno studente
says-may-withdraw-an-extension = ritirare una proroga
says-may-withdraw-an-override = ritirare la modifica di un totale
