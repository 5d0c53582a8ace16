field-username = Nome utente
field-password = Password

login-forgot = Password dimenticata?
login-have-code = Iscriviti con un codice
done-logged-out = Sessione chiusa.
