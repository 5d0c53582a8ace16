#!/usr/bin/env bash
# Sourced by the checks: a folder $scratch and a server at $url, which both end with the script.

scratch=$(mktemp -d)
server=
trap '[[ -z $server ]] || { kill "$server" && wait "$server"; }; rm -r "$scratch"' EXIT

# start_demo BINARY [FLAG]...
start_demo() {
    env --chdir="$scratch" --unset=DATABASE_URL \
        "$1" serve --demo --listen 127.0.0.1:0 --data data "${@:2}" >"$scratch/greeting" 2>"$scratch/log" &
    server=$!
    url=
    while [[ -z $url ]]; do
        if ! kill -0 "$server" 2>/dev/null; then
            server=
            cat "$scratch/log" >&2
            exit 1
        fi
        sleep 0.1
        url=$(sed -n 's/^Pagella is listening on //p' "$scratch/greeting")
    done
}
