forbidden-process = Prima, la sandbox gli ha impedito di avviare un altro processo. I thread sono permessi.
forbidden-network = Prima, la sandbox gli ha impedito di usare la rete.
forbidden-signal = Prima, la sandbox gli ha impedito di inviare segnali a un altro processo o di tracciarlo.
forbidden-read = Prima, la sandbox gli ha impedito di leggere { $path }, che è fuori dalla sua cartella.
forbidden-write = Prima, la sandbox gli ha impedito di scrivere in { $path }, che è fuori dalla sua cartella.
forbidden-call = Prima, la sandbox gli ha impedito di eseguire la chiamata di sistema { $name }.

reason-closed-harness = Questo test esegue il tuo codice insieme a codice dei docenti, quindi solo loro vedono ciò che il programma ha stampato.
