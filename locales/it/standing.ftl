# The grade that counts, and why it is not the score of the tests.
grade-of = Voto di { $username }
grade-best-unknown = Vale la consegna migliore. Quale sia dipende da esiti non ancora visibili.
grade-after-close = Questa consegna è arrivata dopo la chiusura e non vale.
grade-would-give = Questa darebbe { $total }.
why-marks = +{ $points } a mano
why-provisional = Mancano dei punti
why-so-far = Il migliore finora
results-outdated = La tabella riporta { $total }, dall’ultimo aggiornamento.

# Before a step that can lower it.
late-spends = { $days ->
    [one] Usa 1 dei tuoi giorni di ritardo.
   *[other] Usa { $days } dei tuoi giorni di ritardo.
}
late-free = Non perde punti.
late-loses = Perde il { $percent }% dei suoi punti.
late-replaces-grade = Sostituirà il tuo voto di { $total }, anche se vale meno.
late-replaces = Sostituirà la tua consegna precedente, anche se vale meno.
late-best = Varrà solo se migliora i tuoi voti.
late-chosen = Varrà solo se la scegli.
late-for-partner = { $days ->
    [one] Per chi lavora con te una consegna adesso è in ritardo di 1 giorno, e può abbassare il suo voto.
   *[other] Per chi lavora con te una consegna adesso è in ritardo di { $days } giorni, e può abbassare il suo voto.
}
pair-replaces-grade = Una volta in coppia, la prossima consegna di { $username } sostituirà il tuo voto di { $total }, anche se vale meno.
pair-replaces = Una volta in coppia, la prossima consegna di { $username } sostituirà la tua, anche se vale meno.
pair-counts-too = Una volta in coppia, ciò che consegna { $username } è anche lavoro tuo: può decidere il tuo voto e usa i tuoi tentativi.
sitting-overdue = Per questo appello la scadenza è già passata: { $titles }.

# Secret results.
hidden-by-refresh = Gli esiti dei test segreti, e quindi il voto, non sono ancora visibili. Arrivano con il prossimo aggiornamento.
hidden-by-release = Gli esiti dei test segreti, e quindi il voto, non sono ancora visibili. Arrivano con la pubblicazione dei voti.
hidden-by-daily_bound = Questa consegna supera il numero giornaliero di quelle con gli esiti segreti visibili. È salvata e valutata come le altre, e il prossimo aggiornamento ne mostra l’esito se è quella che vale.
rules-daily-bound = { $uploads ->
    [one] Ogni giorno, per la tua prima consegna; dopo, il prossimo aggiornamento mostra quella che vale.
   *[other] Ogni giorno, per le tue prime { $uploads } consegne; dopo, il prossimo aggiornamento mostra quella che vale.
}
report-gated-text = Quelli nascosti sono test pubblici eseguiti solo se alcuni test segreti sono superati, quindi il loro esito arriva insieme a quelli.
report-secret-tally = Superati: { $passed } su { $all }.
report-secret-partial = Giusto in parte
st-daily-bound = Consegne al giorno con esiti segreti visibili
st-daily-bound-hint = Per ogni studente. Se vuoto, senza limite.
says-daily-bound = Mostra gli esiti segreti di almeno 1 consegna al giorno, oppure non porre limiti.

# A bonus that is flagged for stored answers.
bonus-withheld-under_review = Il bonus è sospeso finché i docenti non avranno verificato che il programma calcola le risposte e non le ha già pronte.
bonus-withheld-refused = I docenti hanno negato il bonus, perché il programma ha le risposte già pronte invece di calcolarle.
stored-unsolved = { $name }: superato, a differenza di tutti i nuovi input simili.
stored-decide = Decidi sul suo bonus
st-bonus-flagged = Questo programma potrebbe contenere le risposte dei test pubblici, quindi il bonus è sospeso e non è in classifica. Il resoconto mostra gli indizi.
st-bonus-grant = Assegna il bonus
st-bonus-refuse = Nega il bonus
st-event-bonus_granted = Bonus segnalato assegnato
st-event-bonus_refused = Bonus segnalato negato
st-event-bonus_ruling_withdrawn = Decisione su un bonus segnalato ritirata
says-bonus-not-flagged = Il bonus di questa consegna non è segnalato.
