st-no-assignments = Ancora nessun compito
st-no-assignments-advice = Un docente li aggiunge da Compiti: uno di quelli inclusi, o una propria cartella.
st-add-assignment = Aggiungi un compito
st-add-note = Le altre regole si impostano subito dopo.
st-add = Aggiungi
st-drop-folder = Trascina qui la cartella del compito, compressa
st-drop-folder-hint = Uno zip o tar.gz con assignment.toml e tests/, fino a 128 MiB
st-or-built-in = Oppure un compito incluso
st-import-notes = { $title }: note sui file
done-st-added = Il compito è stato aggiunto.

# Dates and rules
st-terms = Date e regole
st-dates-rules = Quando e quante volte
st-midnight = La fine di un giorno sono le 00:00 del successivo.
st-opens-at = Apertura
st-opens-at-hint = Se vuota, gli studenti lo vedono subito.
st-due-at = Scadenza
st-due-at-hint = Dopo, il lavoro è in ritardo.
st-closes-at = Chiusura
st-closes-at-hint = Se vuota: alla scadenza, o mai se c’è una penalità.
st-days-before = Giorni prima dell’appello
st-days-before-hint = Al posto della scadenza.
st-penalty = Penalità per giorno di ritardo, in %
st-penalty-hint = Con 0 il ritardo non costa nulla.
st-max-attempts = Tentativi concessi
st-max-attempts-hint = Se vuoto, senza limite.
st-counts = La consegna che conta
st-counting-last = L’ultima
st-counting-best = La migliore
st-counting-chosen = Quella scelta dallo studente
st-reveal = I risultati segreti si vedono
st-revealing-at_once = Subito
st-revealing-refresh = Dopo il prossimo aggiornamento
st-revealing-release = Alla pubblicazione dei voti
st-pairs = Si può lavorare in coppia
st-save-terms = Salva date e regole
done-st-terms = Salvato. I voti si adeguano subito.
st-rubric = Griglia di correzione
st-rubric-note = Ciò che si corregge a mano; i punti si sommano a quelli dei test. Svuota una riga per toglierla. Salvando avrai altre righe.
st-item = Voce { $n }
st-save-rubric = Salva la griglia
done-st-rubric = La griglia è stata salvata.
st-release-title = Pubblicazione
st-release-note = Finché non pubblichi i voti, gli studenti non vedono correzioni, commenti, totali assegnati a mano e risultati segreti ancora nascosti.
st-see-unmarked = Vedi cosa resta da correggere
st-release = Pubblica i voti
st-release-confirm = Mostrare ora a ogni studente il voto completo?
st-released-at = Pubblicati il { $time }.
st-unrelease = Ritira la pubblicazione
done-st-released = I voti sono pubblicati.
done-st-unreleased = La pubblicazione è stata ritirata.

# Extensions
st-extensions = Proroghe
st-no-extensions = Nessuno ha una proroga
st-no-extensions-advice = Un docente può dare a uno studente più tempo o più tentativi.
st-extend = Concedi una proroga
st-extend-note = Vale anche per il lavoro già consegnato. Per cambiarne una, fai clic sul suo studente.
st-extra-attempts = Tentativi in più
st-reason-audit = Facoltativo, per la cronologia.
st-grant = Concedi
st-withdraw = Revoca
st-withdraw-confirm = Riportare { $username } alle regole ordinarie?
done-st-extended = La proroga è stata concessa.
done-st-unextended = La proroga è stata revocata.

# Versions
st-versions = Versioni
st-version = Versione
st-in-force = In vigore
st-staged = In anteprima
st-restore = Ripristina
st-new-version = Carica una nuova versione
st-how-preview = Prima guarda chi guadagna e chi perde
st-how-publish = Mettila subito in vigore; i risultati precedenti si adeguano al prossimo aggiornamento
st-upload-version = Carica
st-preview-of = Cosa cambierebbe con la versione { $version }
st-preview-note = Nessun voto cambia finché non viene applicata.
st-preview-pending = { $n ->
    [one] Resta da provare { $n } consegna: il quadro è incompleto.
   *[other] Restano da provare { $n } consegne: il quadro è incompleto.
}
st-preview-failed = { $n ->
    [one] { $n } consegna non si è potuta provare, e conta come ora.
   *[other] { $n } consegne non si sono potute provare, e contano come ora.
}
st-look-again = Ricarica
st-gains = Guadagnano
st-losses = Perdono
st-unchanged = Invariati
st-changes = Variazioni
st-change = Variazione
st-change-elsewhere = { $points } in altri compiti, perché si spostano i giorni di ritardo
st-apply = Applica e rivaluta
st-apply-confirm = Mettere in vigore questa versione e rivalutare ogni consegna?
st-discard = Scarta
done-st-staged = Ogni consegna viene provata con questa versione. Nessun voto è cambiato.
done-st-published = La versione è in vigore. I risultati precedenti si adeguano al prossimo aggiornamento.
done-st-same-files = Questi file sono già in vigore, quindi non è cambiato nulla.
done-st-applied = La versione è in vigore e le consegne vengono rivalutate.
done-st-discarded = L’anteprima è stata scartata.

# Files
st-files = File e Moodle
st-downloads = Da scaricare
st-download-counting = Le consegne che contano
st-download-all = Tutte le consegne
st-download-work-note = Uno zip, con una cartella per studente
st-download-folder = La cartella del compito
st-download-folder-note = Con test segreti e soluzioni: non per gli studenti
st-download-statistics = Statistiche per test
st-bulk = Consegna per tutta la classe
st-bulk-note = Ogni cartella diventa una consegna del suo studente, mai in ritardo e senza consumare tentativi. Inviare due volte lo stesso zip non aggiunge nulla.
st-drop-bulk = Trascina qui lo zip di tutte le consegne da Moodle o Canvas
st-drop-bulk-hint = Oppure uno zip con una cartella per nome utente, fino a 256 MiB
st-bulk-send = Consegna e valuta
st-bulk-outcome = Cartelle accettate per la valutazione: { $taken } su { $all }.
st-worksheet = Riporta i voti in Moodle
st-worksheet-note = Ricevi il foglio di valutazione offline di Moodle con i totali compilati. Non viene salvato nulla.
st-drop-worksheet = Trascina qui il foglio di valutazione
st-worksheet-anyway = Lascia come sono le righe che non corrispondono a uno studente
st-worksheet-send = Compila e scarica
