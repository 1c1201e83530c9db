#!/usr/bin/env bash
# The one entry point for building, running and checking Maskwright. Each command installs what it needs first.
set -euo pipefail

usage() {
    cat <<'USAGE'
usage: ./do run [FILE]        open the window on FILE or the sample; without a display, use the command line
       ./do test [ARG...]     run every test; arguments go to ctest
       ./do test-servers [ARG...]
                              run the database tests on conda-forge's newest PostgreSQL and MySQL, and on MySQL 8.4
       ./do build             build the optimised programs into build/bin
       ./do lint              check formatting, layers, clang-tidy, the Python scripts and this script
       ./do sanitize address|thread [ARG...]
                              run the tests under that sanitizer
       ./do fuzz [SECONDS [TARGET...]]
                              fuzz the parsers, for 600 seconds each
       ./do spark [ROWS]      test the Spark helper on real Spark, which micromamba installs
       ./do package           build the Debian package into build/
       ./do screenshots       take the manual's screenshots again
       ./do translate         collect new texts into translations/, for Qt Linguist
       ./do train DIRECTORY   train the text tagger again, on the corpora in DIRECTORY
       ./do bench [ARG...]    measure speed, memory and accuracy; see ./do bench --help
USAGE
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
preset=release

# A newer compiler's warning must not stop a user's build. CI and lint set this to ON.
warnings_as_errors=${MASKWRIGHT_WARNINGS_AS_ERRORS:-OFF}

# Usage: require_version NAME MINIMUM FOUND. FOUND is empty if the program is missing.
require_version() {
    [[ -n $3 && $(printf '%s\n' "$2" "$3" | sort -V | head -n 1) == "$2" ]] && return
    cat >&2 <<ADVICE
Maskwright needs $1 $2 or later on the PATH; found: ${3:-none}. Nothing was installed.
Debian 12 has neither GCC 16 nor CMake 4.4. To get both from conda-forge:
  micromamba create --name maskwright --channel conda-forge 'gxx>=16' 'cmake>=4.4'
  micromamba activate maskwright
ADVICE
    exit 1
}

check_toolchain() {
    require_version GCC 16 "$("${CXX:-c++}" -dumpfullversion 2>/dev/null)"
    require_version CMake 4.4 "$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p')"
}

install_packages() {
    local group package missing=() sudo=()
    check_toolchain
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: install what installer/packages.txt lists by hand." >&2
        return
    fi
    for group in "$@"; do
        while read -r package; do
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
        done < <(sed -n "s/^$group: //p" "$root/installer/packages.txt" | tr ' ' '\n')
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

build() {
    (
        cd "$root"
        local setting=CMAKE_COMPILE_WARNING_AS_ERROR:BOOL=$warnings_as_errors
        if [[ $preset != release || ! -f build/build.ninja ]] || ! grep -qx "$setting" build/CMakeCache.txt; then
            cmake --preset "$preset" "-D$setting"
        fi
        cmake --build --preset "$preset" --parallel "$(nproc)" --target "$@"
    ) >&2
}

run() {
    local file=${1:-$root/resources/samples/customers.csv} cli=$root/build/bin/maskwright-cli out
    install_packages build
    build maskwright maskwright-cli
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        exec "$root/build/bin/maskwright" "$file"
    fi
    echo "There is no display, so $file is scanned and masked on the command line, with every suggestion accepted."
    mkdir -p "$root/build/run"
    out=$(mktemp -d "$root/build/run/XXXXXX")
    "$cli" scan "$file" --write-plan "$out/plan.json"
    "$cli" mask "$file" -o "$out/" --plan "$out/plan.json"
}

lint() {
    warnings_as_errors=ON
    install_packages build lint
    cd "$root"
    find app core resources tests ui \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format-22 --dry-run -Werror
    cmake -P cmake/check_layers.cmake
    flake8 installer resources tests
    mypy installer/spark resources/generators tests/benchmarks
    shellcheck "do" .ci/run tests/support/with-* tests/support/servers.sh
    build all
    # One generated unit for each directory, the slowest first: see cmake/targets.cmake. The compilation database lists
    # only current units, whereas build/lint also keeps those of removed targets.
    sed -n 's|^ *"file": ".*/\(build/lint/[^/]*\.cpp\)",\?$|\1|p' build/compile_commands.json |
        xargs stat -c '%s %n' | sort -rn | cut -d' ' -f2- |
        xargs -P "$(nproc)" -n 1 clang-tidy-22 -p build --quiet --config-file .clang-tidy
    echo "Lint is clean."
}

run_tests() {
    install_packages build test package
    build all
    cd "$root"
    tests/support/with-servers tests/support/with-keychain \
        xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' ctest --preset "$preset" "$@"
}

# Usage: install_conda_packages PREFIX PACKAGE... Does nothing if PREFIX exists.
install_conda_packages() {
    [[ -d $1 ]] && return
    command -v micromamba >/dev/null || { echo "Install micromamba first: conda-forge provides ${*:2}." >&2 && exit 1; }
    micromamba create --yes --quiet --channel conda-forge --prefix "$@"
}

test_servers() {
    # Under root the servers run as the user postgres, who must be able to read this directory.
    local prefix=${MASKWRIGHT_SERVERS:-$root/build/servers} mysql_tests
    install_packages build test
    install_conda_packages "$prefix/postgresql" postgresql
    install_conda_packages "$prefix/mysql" mysql-server
    install_conda_packages "$prefix/mysql-8.4" mysql-server=8.4
    build databases_tests cli_tests
    cd "$root"
    "$prefix/postgresql/bin/postgres" --version
    export MW_POSTGRES_PREFIX=$prefix/postgresql
    "$prefix/mysql/bin/mysqld" --version
    MW_MYSQL_PREFIX=$prefix/mysql tests/support/with-servers \
        ctest --preset "$preset" --tests-regex '^databases\.|^cli\..*canary$' "$@"
    # The second pass has only the test files that use MySQL, without their rows for other engines.
    mysql_tests=$(grep -l -i -E 'mysql|addEngineRows' tests/databases/*_test.cpp tests/cli/*canary_test.cpp |
        sed 's|^tests/\(.*\)/\(.*\)_test\.cpp$|\1.\2|' | paste -s -d '|')
    "$prefix/mysql-8.4/bin/mysqld" --version
    MW_MYSQL_PREFIX=$prefix/mysql-8.4 MW_TEST_ONLY_MYSQL=1 tests/support/with-servers \
        ctest --preset "$preset" --tests-regex "^($mysql_tests)\$" "$@"
}

# What each target finds goes on growing in build/fuzz, beside any input that broke it.
fuzz() {
    local seconds=${1:-600} targets=("${@:2}") corpus=$root/tests/fuzz/corpus
    preset=address
    install_packages build sanitize
    build fuzz
    ((${#targets[@]})) || mapfile -t targets < <(ls "$corpus")
    (mkdir -p "$root/build/fuzz" && cd "$root/build/fuzz" && mkdir -p "${targets[@]}")
    printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I NAME env MW_FUZZ_TARGET=NAME "$root/build/address/bin/fuzz" \
        -max_total_time="$seconds" -max_len=2000 -timeout=10 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix="$root/build/fuzz/NAME-" "$root/build/fuzz/NAME" "$corpus/NAME"
}

spark() {
    local tools=${MASKWRIGHT_SPARK_TOOLS:-$root/build/spark}
    install_packages build
    install_conda_packages "$tools" pyspark openjdk=21
    build maskwright-cli
    local home
    home=$("$tools/bin/python" -c 'import pyspark; print(pyspark.__path__[0])')
    PATH=$tools/bin:$PATH JAVA_HOME=$tools/lib/jvm SPARK_HOME=$home SPARK_SCALA_VERSION=2.13 SPARK_LOCAL_IP=127.0.0.1 \
        PYSPARK_PYTHON=$tools/bin/python MASKWRIGHT_CLI=$root/build/bin/maskwright-cli MASKWRIGHT_ROWS=${1:-50000} \
        PYTHONPATH=$root/installer/spark "$tools/bin/python" -B "$root/tests/spark/test_spark.py"
}

train() {
    local corpora=${1:?name the directory of corpora}
    install_packages build bench
    build maskwright-train
    python3 -B "$root/resources/generators/word_vectors.py"
    printf '%s\n' english spanish | xargs -P 2 -I LANGUAGE "$root/build/bin/maskwright-train" LANGUAGE \
        --corpora "$corpora" --templates "$root/resources/training/LANGUAGE.txt" \
        --vectors "$root/build/packages/LANGUAGE" -o "$root/resources/models/LANGUAGE.tagger" "${@:2}"
}

command=${1:-}
shift || true
case $command in
run) run "$@" ;;
build)
    install_packages build
    build maskwright maskwright-cli manuals
    ;;
package)
    install_packages build package
    build maskwright maskwright-cli manuals
    (cd "$root/build" && umask 022 && cpack)
    ;;
screenshots)
    install_packages build test
    build screenshots
    ;;
translate)
    install_packages build
    build translations
    ;;
test) run_tests "$@" ;;
test-servers) test_servers "$@" ;;
sanitize)
    preset=${1:?name the sanitizer: address or thread}
    install_packages sanitize
    run_tests "${@:2}"
    ;;
fuzz) fuzz "$@" ;;
lint) lint ;;
spark) spark "$@" ;;
train) train "$@" ;;
bench)
    install_packages build test bench
    build maskwright maskwright-cli time_window
    "$root/tests/support/with-servers" python3 "$root/tests/benchmarks/bench.py" "$root/build/bin/maskwright-cli" "$@"
    ;;
-h | --help | help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
