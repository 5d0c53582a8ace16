landing-title = Consegna il programma. Scopri dove sbaglia.
landing-lead = Pagella corregge i compiti di programmazione in MIPS, C, C++, Python e Java, sul server della tua università.
landing-demo = Prova il corso dimostrativo
landing-demo-lead = Questi account di esempio sono aperti a tutti. La loro password è «{ $password }».
landing-enter = { $role ->
    [student] Entra come studente
    [assistant] Entra come assistente
   *[instructor] Entra come docente
}
landing-quick = Il voto sotto i tuoi occhi
landing-quick-text = Trascina il file e il resoconto si compila da sé, con ogni passaggio dai test al totale.
landing-clear = Un riscontro che mostra l’errore
landing-clear-text = Il primo carattere sbagliato, la riga che si è interrotta, la partita più breve che il tuo programma sbaglia.
landing-staff = Tutta la classe a colpo d’occhio
landing-staff-text = I docenti vedono chi è in difficoltà e su quale test, valutano con una griglia ed esportano il registro.

home-title = I tuoi corsi
home-admin = Amministrazione
home-none = Non fai ancora parte di nessun corso
home-none-advice = Iscriviti con il codice che ti ha dato il docente.
home-archived = Archiviato
home-held = Il docente deve ancora confermare che questo account è tuo. Se hai ricevuto l’invito di questo corso, aprilo; altrimenti chiedigli di confermarlo.
home-dashboard = Cruscotto

course-archived = Questo corso è archiviato, quindi è in sola lettura.

agenda-title = Compiti
agenda-none = Ancora nessun compito
agenda-none-advice = Ogni compito compare qui quando viene aperto.
agenda-by-sitting = Scade prima del tuo appello
agenda-closed = Chiuso
agenda-no-deadline = Nessuna scadenza
agenda-more = E altri { $count }

notices-title = Avvisi
notices-none = Per ora nessuno. Le comunicazioni dei docenti compariranno qui.
notices-pinned = In evidenza
notices-edited = modificato
notices-read = Leggi l’avviso
notices-assignment = Vai al compito

sitting-title = Il tuo appello
sitting-text = Alcune scadenze dipendono dalla sua data.
sitting-choose = Scegli l’appello
done-sitting = L’appello è salvato e le scadenze sono aggiornate.

late-days-title = Giorni di ritardo rimasti
late-days-left = { $left } su { $all }
late-days-text = Ognuno copre un giorno di ritardo e viene usato automaticamente.
