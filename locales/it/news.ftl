news-title = Per te
news-invitation = { $name } ({ $username }) ti invita a lavorare in coppia a { $assignment }
news-answer = La richiesta su { $assignment } ha una risposta

awaiting-title = In attesa dei docenti
awaiting-none = Nessuna richiesta, test da decidere, valutazione fallita o coppia simile.
awaiting-requests = { $n ->
    [one] { $n } richiesta senza risposta
   *[other] { $n } richieste senza risposta
}
awaiting-failures = { $n ->
    [one] { $n } valutazione fallita
   *[other] { $n } valutazioni fallite
}
awaiting-held = { $n ->
    [one] { $n } account da confermare
   *[other] { $n } account da confermare
}
awaiting-reviews = { $n ->
    [one] { $n } consegna da decidere
   *[other] { $n } consegne da decidere
}
awaiting-pairs = { $n ->
    [one] { $n } coppia simile
   *[other] { $n } coppie simili
}

request-partners = La richiesta di { $username }
run-archived = Un corso archiviato non esegue programmi.
pair-closed = Questo compito è chiuso, quindi non si possono più formare coppie.
pair-settled = Avete già consegnato insieme, quindi solo un docente può sciogliere la coppia.
