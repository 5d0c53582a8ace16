says-just-erased = Questo account è appena stato cancellato, quindi non è stato salvato nulla.
says-records-in-use = I dati di questa persona sono in uso, e non è stato cancellato nulla. Riprova tra poco.
says-just-removed = Ciò a cui si riferisce è appena stato rimosso.
