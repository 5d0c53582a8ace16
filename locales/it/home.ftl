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
