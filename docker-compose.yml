# `docker compose up` starts Pagella on http://127.0.0.1:8080.
# `docker compose exec pagella cat /home/pagella/admin.txt` shows the admin's password and token.
x-pagella: &pagella
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://pagella:${POSTGRES_PASSWORD:-pagella}@postgres/pagella
    PAGELLA_ADMIN_TOKEN: ${PAGELLA_ADMIN_TOKEN:-}
    PAGELLA_PUBLIC_URL: ${PAGELLA_PUBLIC_URL:-http://127.0.0.1:8080}
    PAGELLA_SMTP_URL:
    PAGELLA_MAIL_FROM:
    PAGELLA_TRUSTED_PROXIES:
  # Landlock and seccomp need no privileges.
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy

services:
  pagella:
    <<: *pagella
    ports:
      - "127.0.0.1:8080:8080"
    networks: [default, database]
    healthcheck:
      test: ["CMD", "curl", "-fsS", "http://127.0.0.1:8080/healthz"]
      interval: 10s

  # The server grades too. For more: docker compose up --scale worker=3
  worker:
    <<: *pagella
    command: [worker]
    scale: 0
    networks: [default, database]

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: pagella
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-pagella}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=pagella"]
      interval: 2s
      retries: 30

networks:
  database:
    internal: true

volumes:
  postgres:
