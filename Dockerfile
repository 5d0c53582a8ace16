FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY scripts/packages/run /tmp/packages
# Postgres runs in its own container. The folder for manuals lets Java's package install.
RUN mkdir -p /usr/share/man/man1 \
    && apt-get update \
    && grep '^[^#]' /tmp/packages | cut -d ' ' -f 1 | grep -vx postgresql \
        | xargs apt-get install -y --no-install-recommends \
    && rm -r /var/lib/apt/lists /tmp/packages \
    && useradd --system --create-home --uid 10001 pagella
COPY --from=build /source/target/release/pagella /usr/local/bin/pagella
USER pagella
ENV PAGELLA_LISTEN=0.0.0.0:8080 PAGELLA_ADMIN_FILE=/home/pagella/admin.txt
EXPOSE 8080
ENTRYPOINT ["pagella"]
CMD ["serve"]
