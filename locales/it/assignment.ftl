task-sections = Sezioni del compito
task-title = Compito
task-your-work = Il tuo lavoro
task-grade = Il tuo voto
task-no-statement = Qui non c’è il testo
task-no-statement-advice = Segui quello distribuito dal docente e i test pubblici.
task-tests-text = Test pubblici: { $public }. Test segreti: { $secret }.
task-handout = Scarica test e file di partenza
test-title = Test pubblico «{ $name }»
test-try = Usalo in una prova

state-advice-missing = Consegna un programma per averne uno.
state-advice-waiting = Comparirà appena la consegna sarà corretta.
state-advice-hidden = Dipende dai test segreti, i cui esiti non sono ancora visibili.

upload-title = Consegna
upload-due = Scadenza
upload-closes = In ritardo fino al
upload-extended = Prorogata per te
upload-attempts = Tentativi rimasti
upload-unlimited = Illimitati
upload-late = { $days ->
    [one] Una consegna ora è in ritardo di 1 giorno.
   *[other] Una consegna ora è in ritardo di { $days } giorni.
}
upload-drop = Trascina qui i tuoi file
upload-hint = { $endings } o uno zip, fino a { $most } MiB, esclusi i file creati dall’IDE
upload-required = Deve contenere: { $files }
upload-send = Consegna e correggi
upload-staff = Le consegne dei docenti sono corrette come le altre, ma non entrano nel registro.

history-title = Le tue consegne
history-none = Ancora nessuna. Ognuna resterà qui, con il suo resoconto.
history-by = di { $username }
history-late = { $days ->
    [one] 1 giorno di ritardo
   *[other] { $days } giorni di ritardo
}
history-counts = Vale questa
history-choose = Fai valere questa
done-chosen = Ora vale quella consegna.

pair-title = Lavoro in coppia
pair-with = Lavori con { $username }. Consegne e tentativi sono in comune.
pair-end = Sciogli la coppia
pair-end-confirm = Sciogliere questa coppia?
pair-invited-by = { $username } ti invita.
pair-accept = Accetta
pair-waiting = Hai invitato { $username }, che deve accettare da questa pagina.
pair-classmate = Nome utente di chi vuoi invitare
pair-hint = Puoi anche lavorare per conto tuo.
pair-invite = Invita
pair-drop = Annulla gli inviti
done-pair-invited = L’invito è stato inviato.
done-paired = Ora siete una coppia.
done-unpaired = Ora non sei in coppia e non hai inviti.

rules-title = Regole
rules-max = Voto massimo
rules-by-hand = { $points } di questi, assegnati a mano
rules-counts = Consegna che vale
rules-reveal = Esiti dei test segreti
rules-before-sitting = { $days ->
    [one] 1 giorno prima del tuo appello
   *[other] { $days } giorni prima del tuo appello
}
rules-late = Ritardo
rules-penalty = { $percent }% in meno al giorno
rules-languages = Linguaggi
rules-limits = Limite per ogni test

scale-title = Scala del bonus
scale-text = Per un programma che supera tutti i test, in base alle istruzioni eseguite su tutti quelli pubblici.
scale-at-most = Istruzioni, al massimo

line-tests = Test
line-bonus = Bonus
line-mark = { $title }, su { $max }
line-late-days = { $days ->
    [one] 1 giorno di ritardo usato
   *[other] { $days } giorni di ritardo usati
}
line-penalty = { $days ->
    [one] 1 giorno di ritardo: { $percent }% in meno
   *[other] { $days } giorni di ritardo: { $percent }% in meno
}
line-after-close = È arrivata dopo la chiusura
line-override = Stabilito dal docente
line-annulment = Annullato
line-provisional = Mancano ancora i punti assegnati a mano.

results-title = Risultati
results-you = Il tuo pseudonimo
results-you-note = Gli altri studenti non sanno di chi è.
results-yours = tu
results-rank = Posizione
results-pseudonym = Pseudonimo
results-instructions = Istruzioni
results-published = Pubblicati il { $time }.
results-next = Prossimo aggiornamento: { $time }.
results-ranked = I programmi che superano tutti i test sono in classifica per istruzioni eseguite su quelli pubblici.
results-none = Non ci sono ancora risultati pubblicati
results-none-advice = A ogni aggiornamento i voti visibili compaiono qui, sotto pseudonimo.

run-title = Prova
run-heading = Prova un input a tua scelta
run-text = Non viene valutata e non consuma tentativi.
run-program = Programma
run-submission = La tua consegna del { $time }
run-linked = La consegna da cui arrivi
run-reference = Solo la soluzione di riferimento
run-moves = Mosse
run-moves-hint = Clicca le caselle o scrivile: f5 f6 e6. Puoi inserire anche mosse errate; STOP viene aggiunto da sé.
run-go = Esegui
run-by-program = Cosa ha fatto il programma
run-by-reference = Cosa stampa la soluzione di riferimento
run-none = Non c’è nulla da eseguire
run-none-advice = Una prova usa una tua consegna, in un compito che lo permette.

results-bytes = Byte
results-size = { $bytes } (n. { $rank } in { $language })
results-measure = { $unit }: { $measure }
results-ranked-by-size = I programmi che superano tutti i test sono in classifica per dimensione del sorgente.
