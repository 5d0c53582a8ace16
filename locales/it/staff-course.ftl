st-course = Corso
st-time-zone = Fuso orario
st-time-zone-hint = Per esempio Europe/Rome.
st-schedule = Calendario degli aggiornamenti
st-schedule-hint = Minuto, ora, giorno, mese e giorno della settimana: «0 4 * * *» è ogni notte alle quattro. Il prossimo: { $time }.
st-route-projects = Ogni studente può consegnare solo il progetto del proprio nome, o del compagno
st-late-days = Giorni di ritardo
st-late-days-each = Giorni di ritardo gratuiti per studente
st-late-days-hint = Per tutto il corso. Si consumano prima che scatti una penalità.
st-save-late-days = Salva i giorni di ritardo
st-sittings = Appelli
st-sittings-note = Un lavoro può scadere alcuni giorni prima dell’appello scelto dallo studente.
st-sitting-hint = Per esempio giugno. Ripetilo per spostare l’appello.
st-starts-at = Inizio
st-set-sitting = Aggiungi o sposta l’appello
st-copy-title = Inizia un nuovo anno
st-copy-note = La copia ha impostazioni, docenti e compiti, con le date un anno dopo e i test segreti rigenerati.
st-copy = Copia il corso
done-st-copied = Questa è la copia. Controlla le date, poi iscrivi gli studenti.
st-archive-title = Archivio
st-archive-note = Gli iscritti possono ancora leggere un corso archiviato, ma nessuno può modificarlo.
st-archive = Archivia il corso
st-archive-confirm = Rendere il corso di sola lettura?
st-unarchive = Riapri il corso
st-archived-at = Il corso è in sola lettura dal { $time }.
done-st-archived = Il corso è stato archiviato.
done-st-unarchived = Il corso è di nuovo aperto.

# Notices
st-new-notice = Nuovo avviso
st-edit-notice = Modifica l’avviso
st-text = Testo
st-markdown = In Markdown: **grassetto**, `codice`, elenchi e link.
st-about = Riguarda
st-whole-course = Tutto il corso
st-pin = Tienilo in evidenza
st-pinned = In evidenza
st-post = Pubblica
st-posted = Pubblicati
st-no-notices = Ancora nessun avviso
st-no-notices-advice = Gli studenti vedono gli avvisi nella loro pagina iniziale.
st-delete-confirm = Eliminare questo avviso?
done-st-posted = L’avviso è stato pubblicato.

# The audit log. An event’s variables are its fields; a null one is “none”.
st-audit-note = Tutto ciò che può cambiare un voto, dal più recente. Nessuno può modificarla.
st-student-username = Nome utente dello studente
st-when = Quando
st-what = Cosa
st-by = Di
st-event-submitted = Consegna
st-event-graded = Valutata { $total } con la versione { $version }
st-event-chosen = Scelta la consegna che conta
st-event-terms_changed = Date o regole modificate
st-event-late_days_changed = Giorni di ritardo portati a { $days }
st-event-extended = { $extension ->
    [none] Proroga revocata
   *[other] Proroga concessa
}
st-event-sitting_changed = { $starts_at ->
    [none] Appello { $sitting } rimosso
   *[other] Appello { $sitting } fissato
}
st-event-sitting_chosen = Scelto l’appello { $sitting }
st-event-paired = Coppia formata
st-event-unpaired = Coppia sciolta
st-event-rubric_changed = Griglia modificata
st-event-marked = { $points ->
    [none] Tolti i punti per { $item }
   *[other] Punti per { $item }: { $points }
}
st-event-overridden = Totale portato a mano a { $total }
st-event-override_withdrawn = Revocato il totale assegnato a mano
st-event-annulled = Lavoro annullato
st-event-reinstated = Annullamento revocato
st-event-regrade_requested = Revisione richiesta
st-event-regrade_answered = Risposta alla richiesta di revisione
st-event-reviewed = { $passed ->
    [true] Test { $test } deciso: superato
    [false] Test { $test } deciso: non superato
   *[none] Decisione sul test { $test } ritirata
}
st-event-hold_changed = { $held ->
    [true] Fuori dal corso fino alla conferma
   *[false] Account confermato
}
st-event-released = Voti pubblicati
st-event-release_withdrawn = Pubblicazione ritirata
st-event-version_staged = Versione { $version } in anteprima
st-event-version_discarded = Versione { $version } scartata
st-event-version_applied = Versione { $version } in vigore
st-event-time_zone_changed = Fuso orario portato a { $zone }
st-event-role_changed = { $role ->
    [none] Non è più nel corso
    [assistant] Ora è assistente
    [instructor] Ora è docente
   *[student] Ora è studente
}
st-event-erased = Dati personali cancellati
