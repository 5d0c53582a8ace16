st-regrade-one = Valuta di nuovo
st-regrade-all = Valuta tutto di nuovo
st-regrade-confirm = Ricompilare ogni consegna e ripetere ogni test? Ogni risultato resta valido finché non arriva quello nuovo.
done-st-regrading = In coda per una nuova valutazione da zero. Fino ad allora vale il risultato attuale.
done-st-nothing-to-regrade = Non è stato messo in coda nulla, perché qui non è ancora stato valutato nulla.
st-event-graded_again = Richiesta una nuova valutazione da zero
says-may-grade-work-again = far rivalutare un lavoro
