field-username = Username
field-password = Password

login-forgot = Forgot your password?
login-have-code = Join with a code
done-logged-out = You have logged out.
