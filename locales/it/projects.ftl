number-title = Numero del progetto
number-text = I codici ASCII del nome, scritto come «Nome Cognome», si sommano. Il resto della divisione per 9 indica il progetto.
number-go = Calcola
number-corrected = Viene sommato come «{ $name }»: senza accenti e con l’iniziale maiuscola.
number-result = { $name } ha il progetto { $number }.
number-codes = Ogni carattere e il suo codice ASCII
number-sum = La somma è { $sum }, e { $sum } mod 9 = { $number }.
number-incomplete = Questa è una sola parola. Contano sia il nome sia il cognome.
number-this = Questo è il progetto { $number }
number-another = Prova un altro nome
number-routed = Puoi consegnare questo solo in coppia con chi lo ha come progetto.
number-not-yours = Il tuo nome indica un altro progetto.
number-go-to-own = Vai al tuo
number-none = Il tuo nome non è in lettere latine, quindi puoi scegliere qualsiasi progetto.
number-others = Altri progetti, che puoi svolgere in coppia
number-wrong = La funzione per il numero del progetto è sbagliata o manca, e senza di essa il progetto non vale nulla.

extra-title = Test per il bonus
extra-text = Questi test pubblici non tolgono punti. Ogni gruppo vale il miglior gradino raggiunto, se tutti gli altri test sono superati. In un incontro il pareggio vale mezza vittoria.
extra-group = Gruppo
extra-at-least = Punteggio minimo
extra-note = Dai test per il bonus qui sotto, se tutti gli altri sono superati.
extra-withheld = Non assegnato
extra-next-step = Con il { $percent }% avresti +{ $points }.

match-against = { $opponent ->
    [random] Contro l’avversario casuale, al posto { $seat }.
    [simple] Contro l’avversario semplice, al posto { $seat }.
   *[strong] Contro l’avversario forte, al posto { $seat }.
}
match-score = Vinte { $won }, pari { $drawn }, perse { $lost }
match-game = Partita { $number }, mossa per mossa
match-printed = Il programma ha stampato
match-read = Il programma ha letto
reason-illegal-move = Nella partita { $game }, «{ $answer }» non è una mossa lecita: { $why }
reason-no-answer = Nella partita { $game } il programma non ha risposto a MOVE. Stampa una riga intera e fai il flush prima di leggere ancora.
reason-left-match = Nella partita { $game } il programma è terminato invece di rispondere a MOVE con una riga intera.
