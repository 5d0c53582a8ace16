statement-pdf = Statement as PDF
statement-attachments = Attachments
says-no-statement-file = The statement has no file { $name }.
