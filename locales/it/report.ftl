report-title = Resoconto
report-sections = Sezioni della consegna
report-sent-by = Consegna di { $username }
report-mark = Valuta questo lavoro
report-again = Torna al compito
report-check-again = Controlla di nuovo
status-advice-queued = Il lavoro è salvato e aspetta il suo turno. Puoi anche lasciare questa pagina.
status-advice-running = I test sono in esecuzione.
report-total = Totale
report-passed = { $passed } test superati su { $all }
report-formula = { $max } × { $earned } / { $all } (superati / tutti, in peso)
report-bonus-withheld = Si ottiene solo superando tutti i test.
report-bonus-uncounted = Le istruzioni di questo programma non si possono contare.
report-bonus-count = { $count } istruzioni sui test pubblici.
report-next-step = Con al massimo { $count } avresti +{ $points }.
report-where = Guarda dove vanno
report-instructions = { $count } istruzioni
report-errors = Il programma non compila
report-warnings = Avvertimenti
report-tests = Test
report-secret = segreto
report-secret-tests = Test segreti
report-secret-text = Vedi quanti ne superi, ma mai quali. I loro input e output non vengono mai mostrati.
report-partial = Giusto al { $percent }%
report-for-staff = Per i docenti:
report-run = Eseguilo di nuovo
report-step = Ripercorri questa partita
report-test-files = Vedi i file di questo test
report-counts = Questa è la consegna che vale.
report-other-counts = Viene da un’altra consegna.

smallest-title = Il più piccolo input sbagliato che abbiamo trovato
smallest-searching = Stiamo cercando un piccolo input che il programma sbaglia.
smallest-none = Il programma ha risposto bene a { $tried } nuovi input, quindi il suo errore è raro. Ricontrolla i casi particolari del testo.
stored-title = Per i docenti: questo programma potrebbe contenere risposte memorizzate.
stored-test = { $name }: { $count } istruzioni, ma almeno { $fresh } su nuovi input della stessa lunghezza.

reason-difference = La prima differenza nell’output è alla riga { $line }.
reason-too-long = L’output continua alla riga { $line }, dove sarebbe dovuto finire.
reason-too-short = L’output finisce alla riga { $line }, dove era atteso altro.
reason-blank-lines = L’output differisce solo per le righe vuote, a partire dalla riga { $line }.
reason-exit = Il programma è uscito con il codice { $code } invece di 0.
reason-signal = { $number ->
    [4] Istruzione non valida (segnale 4): spesso è una funzione che termina senza return.
    [6] Il programma si è interrotto (segnale 6): un’asserzione fallita o un’eccezione non gestita.
    [7] Accesso errato alla memoria (segnale 7). Controlla indici, puntatori e profondità della ricorsione.
    [8] Errore aritmetico (segnale 8), di solito una divisione per zero.
    [11] Accesso errato alla memoria (segnale 11). Controlla indici, puntatori e profondità della ricorsione.
    [31] Il programma ha fatto una chiamata di sistema non consentita (segnale 31).
   *[other] Il segnale { $number } ha terminato il programma.
}
reason-cpu = Il programma ha usato più di { $ms } ms di CPU.
reason-wall = Dopo { $ms } ms il programma era ancora in attesa. Cerca una sleep, o un output senza flush.
reason-steps = Dopo { $steps } istruzioni il programma non era ancora terminato.
reason-memory = Il programma ha richiesto più di { $mib } MiB di memoria.
reason-output = Il programma ha stampato più di { $kib } KiB.
reason-disk = Il programma ha scritto troppo su file.
reason-tasks = Il programma ha avviato troppi thread.
reason-gate = Prima vanno superati i test di «{ $group }». Quelli che ne dipendono sono stati saltati.

finding-input = Input
finding-before = Prima
finding-expected = Atteso
finding-printed = Stampato
finding-stderr = Standard error
finding-texts = Il testo così com’è
finding-nothing = Nulla: l’output finisce
finding-no-line = nessuna riga
finding-legend = Il punto · è uno spazio e ↵ chiude una riga diversa. \t, \r e \x00 indicano caratteri invisibili.
finding-loop = Il programma continuava a ripetere le righe da { $first } a { $last }.
finding-stopped = Il programma si è fermato qui.
finding-here = L’errore è qui.
finding-error = errore
finding-warning = avvertimento
finding-calls = Chiamate non ancora concluse
finding-call = { $times ->
    [one] In { $callee }, chiamata da
   *[other] In { $callee }, chiamata { $times } volte da
}

source-title = Sorgente
source-open = Apri il file
source-earlier = Righe precedenti
source-later = Continua dalla riga { $line }
source-binary = Questo file non è di testo. Scarica la consegna per aprirlo.
heat-title = Dove sono andate le istruzioni
heat-text = { $count } sui test pubblici. Queste etichette costano di più; qui sotto ogni riga mostra il proprio conteggio.

comments-title = Commenti dei docenti
comments-all = Leggili tutti nel sorgente

receipt-title = Ricevuta
receipt-download = Scarica la consegna
receipt-arrived = Arrivata il
receipt-files = File

request-title = Chiedi ai docenti una revisione
request-message = Che cosa devono rivedere?
request-hint = Indica il test o il punteggio e spiega perché ti sembra sbagliato.
request-send = Invia la richiesta
request-yours = La tua richiesta
request-answer = Risposta:
request-open = In attesa di risposta
done-asked = La richiesta è stata inviata. La risposta comparirà in questa pagina.
