statement-pdf = Testo in PDF
statement-attachments = Allegati
says-no-statement-file = Il testo non ha un file { $name }.
