# Totals for Moodle and Canvas
st-export-platforms = Moodle o Canvas
st-export-title = Totali per Moodle o Canvas
st-export-nothing = Questo corso non ha ancora compiti
st-export-note = Chi non ha un totale resta fuori dal file, così conserva il voto che ha là.
st-export-moodle-note = In Moodle apri Valutazioni e poi Importa. Associa una colonna che identifica ogni studente, e associa la colonna del compito al suo elemento di valutazione.
st-export-maximum = Il massimo dell’elemento di valutazione in Moodle
st-export-maximum-hint = Lascia vuoto se è il massimo del compito senza bonus. I punti in più vanno in una seconda colonna, da associare a un elemento di credito extra.
st-export-for-moodle = Scarica per Moodle
st-export-canvas-note = In Canvas apri Voti e poi Importa.
st-export-column = Il nome del compito in Canvas
st-export-column-hint = Lascia vuoto se è lo stesso che ha qui. Se il nome non è esatto, Canvas crea un nuovo compito.
st-export-for-canvas = Scarica per Canvas
says-st-export-blanks = Alcuni studenti non hanno un totale per { $title }, e importare le loro celle vuote cancellerebbe i voti che hanno là. Esporta un compito alla volta.
says-st-export-twins = Due compiti si chiamano { $title }, e Canvas non li distinguerebbe. Esporta un compito alla volta.
says-st-export-maximum = Il massimo deve essere maggiore di 0.
says-st-off-scale = Moodle valuta questo compito con una scala, che non contiene il totale { $total }. In Moodle imposta il tipo di valutazione su Punteggio e scarica di nuovo il foglio.

# Totals that can still change
st-unfinished = Alcuni totali non sono definitivi
st-unfinished-ungraded = Consegne ancora da valutare: { $n }.
st-unfinished-queue = Vedi la coda
st-unfinished-unmarked = Totali a cui mancano ancora dei punteggi: { $n }.
st-unfinished-undecided = Consegne con un test o un bonus in attesa di una decisione: { $n }.
st-unfinished-anyway = Scaricali così come sono
st-unfinished-back = Torna al registro
st-worksheet-unfinished = Usa anche i totali non ancora definitivi
says-st-unfinished = Alcuni totali non sono definitivi. Consegne da valutare: { $ungraded }. Totali senza tutti i punteggi: { $unmarked }. Consegne su cui decidere: { $undecided }. Aspetta, o spunta la casella per usarli così come sono.

# A whole class's work
st-bulk-replace = Sostituisci il lavoro che gli studenti hanno consegnato da sé
st-bulk-late = Per Canvas questo lavoro è in ritardo. Non è stato tolto nulla.
says-st-own-work = Questa persona, o chi è in coppia con lei, ha già consegnato da sé un lavoro, che questa cartella sostituirebbe. Per consegnarla comunque, invia di nuovo lo zip e scegli di sostituire.
says-st-partner-differs = La cartella del compagno contiene altri file, ed è stata consegnata per entrambi. Se deve contare questa, inviala da sola.
