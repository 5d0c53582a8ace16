"""An SMTP server that prints its port and appends each letter to the file `letters`."""

import asyncio
import email
import email.policy
import json
import logging
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult


def keep(letter):
    with open("letters", "a", encoding="utf-8") as letters:
        print(json.dumps(letter), file=letters)


class Inbox:
    """Knows no `nobody@`, and makes `slow@` wait once, as greylisting does."""

    deferred = False

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such mailbox"
        if address.startswith("slow@") and not self.deferred:
            self.deferred = True
            return "451 Try again"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        letter = {
            "to": ",".join(envelope.rcpt_tos),
            "greeting": session.host_name,
            "subject": str(message["Subject"]),
            "body": message.get_content(),
        }
        keep(letter)
        return "250 OK"


def authenticate(server, session, envelope, mechanism, login):
    return AuthResult(success=tuple(login) == (b"sender", b"p@ss"), handled=False)


async def main():
    logging.getLogger("mail.log").setLevel(logging.ERROR)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain("certificate.pem", "key.pem")
    inbox = Inbox()

    def session():
        return SMTP(
            inbox,
            hostname="localhost",
            tls_context=tls,
            require_starttls=True,
            auth_required=True,
            authenticator=authenticate,
        )

    server = await asyncio.get_running_loop().create_server(session, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    # Standard input closes when the tests end, however they end.
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main())
