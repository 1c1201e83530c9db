# shellcheck shell=bash
# Starts database servers on loopback, in a temporary directory that is removed when the calling script ends.
# MW_POSTGRES_PREFIX and MW_MYSQL_PREFIX select other installations than Debian's PostgreSQL and MariaDB.
set -euo pipefail

directory=$(mktemp -d)
postgres_bin=${MW_POSTGRES_PREFIX:-$(find /usr/lib/postgresql -mindepth 1 -maxdepth 1 | sort -V | tail -n 1)}/bin
# PostgreSQL and PgBouncer refuse to run as root.
as_owner=()
((EUID != 0)) || as_owner=(setpriv --reuid postgres --regid postgres --clear-groups)
server_pids=()
password=$(openssl rand -hex 12)
port=$((20000 + RANDOM % 10000))

# Usage: signal_servers SIGNAL. Fails if no server is running.
signal_servers() {
    kill "-$1" "${server_pids[@]}" 2>/dev/null
}

stop_servers() {
    local deadline=$((SECONDS + 30))
    # PgBouncer ignores SIGQUIT as a background job.
    if signal_servers QUIT && signal_servers TERM; then
        while ((SECONDS < deadline)) && signal_servers 0; do
            sleep 0.1
        done
        signal_servers KILL || true
    fi
    rm -rf "$directory"
}
trap stop_servers EXIT

# Sets `port` to the next unused one.
advance_port() {
    port=$((port + 1))
    while grep -qi ":$(printf %04X $port) " /proc/net/tcp; do
        port=$((port + 1))
    done
}

wait_until() {
    for _ in {1..600}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    cat "$directory"/*.log >&2
    return 1
}

# Usage: initialize_postgres NAME
initialize_postgres() {
    "${as_owner[@]}" "$postgres_bin/initdb" "$1" --username admin --pwfile password --auth scram-sha-256 \
        --encoding UTF8 --locale C.UTF-8 --no-sync >"$1.log"
    sed -i '1i hostssl all certified 127.0.0.1/32 trust clientcert=verify-ca' "$1/pg_hba.conf"
}

# Usage: start_postgres NAME [OPTION...]. Sets `url`. No server is in UTC, because masked values must not depend on it.
start_postgres() {
    advance_port
    "${as_owner[@]}" "$postgres_bin/postgres" -D "$1" -p "$port" -h 127.0.0.1 -k '' -c fsync=off \
        -c timezone=Asia/Tokyo -c datestyle=German -c ssl=on -c ssl_cert_file=../server.crt \
        -c ssl_key_file=../server.key -c ssl_ca_file=../server.crt "${@:2}" >>"$1.log" 2>&1 &
    server_pids+=($!)
    wait_until "$postgres_bin/pg_isready" --host 127.0.0.1 --port "$port"
    url=postgresql://admin:$password@127.0.0.1:$port/postgres
}

# Usage: start_pgbouncer SERVER_PORT. Sets `url`.
start_pgbouncer() {
    advance_port
    echo "\"admin\" \"$password\"" >pgbouncer.users
    printf '%s\n' '[databases]' "* = host=127.0.0.1 port=$1" '[pgbouncer]' 'listen_addr = 127.0.0.1' \
        "listen_port = $port" 'unix_socket_dir =' 'auth_type = scram-sha-256' 'auth_file = pgbouncer.users' \
        'pool_mode = transaction' 'default_pool_size = 4' >pgbouncer.ini
    "${as_owner[@]}" /usr/sbin/pgbouncer pgbouncer.ini >pgbouncer.log 2>&1 &
    server_pids+=($!)
    wait_until grep -q 'process up' pgbouncer.log
    url=postgresql://admin:$password@127.0.0.1:$port/postgres
}

# Usage: start_mysql_server PROGRAM NAME [OPTION...]. Sets `url`.
start_mysql_server() {
    advance_port
    printf '%s\n' 'SET sql_log_bin = 0;' "CREATE USER admin@'127.0.0.1' IDENTIFIED BY '$password';" \
        "GRANT ALL ON *.* TO admin@'127.0.0.1' WITH GRANT OPTION;" >users.sql
    "${as_owner[@]}" "$1" --no-defaults --datadir="$directory/$2" --port="$port" --bind-address=127.0.0.1 \
        --socket="$directory/$2.sock" --skip-name-resolve --init-file="$directory/users.sql" \
        --default-time-zone=+09:00 --character-set-server=utf8mb4 --innodb-flush-log-at-trx-commit=0 --sync-binlog=0 \
        --ssl-cert="$directory/server.crt" --ssl-key="$directory/server.key" "${@:3}" >>"$2.log" 2>&1 &
    server_pids+=($!)
    wait_until grep -q 'ready for connections' "$2.log"
    # shellcheck disable=SC2034 # The calling script reads it.
    url=mysql://admin:$password@127.0.0.1:$port/mysql
}

# Usage: start_mariadb NAME [OPTION...]
start_mariadb() {
    "${as_owner[@]}" mariadb-install-db --no-defaults --datadir="$directory/$1" --skip-test-db >"$1.log" 2>&1
    start_mysql_server /usr/sbin/mariadbd "$@"
}

# Usage: start_mysql NAME [OPTION...]. Starts MariaDB unless MW_MYSQL_PREFIX is set.
start_mysql() {
    if [[ -z ${MW_MYSQL_PREFIX:-} ]]; then
        start_mariadb "$@"
        return
    fi
    "${as_owner[@]}" "$MW_MYSQL_PREFIX/bin/mysqld" --no-defaults --initialize-insecure --datadir="$directory/$1" \
        >"$1.log" 2>&1
    start_mysql_server "$MW_MYSQL_PREFIX/bin/mysqld" "$1" --mysqlx=OFF --innodb-doublewrite=OFF "${@:2}"
}

echo "$password" >"$directory/password"
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=127.0.0.1 \
    -addext subjectAltName=IP:127.0.0.1 -keyout "$directory/server.key" -out "$directory/server.crt" 2>/dev/null
((EUID != 0)) || chown -R postgres "$directory"
# pg_dump must be no older than the server.
PATH=$postgres_bin:$PATH
