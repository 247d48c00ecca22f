# Sourced by the other scripts: makes `.venv` in the checkout, and keeps it up to date.

root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

find_python() {
    for name in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "Hearts Hollow needs Python 3.11 or later, and none was found on PATH." >&2
    return 1
}

# Usage: prepare [EXTRAS]. Installs the project with those extras, unless nothing has changed.
prepare() {
    stamp=$venv/installed-${1:-base}
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && "$venv/bin/python" -c '' 2>/dev/null; then
        return
    fi
    echo "Setting up in .venv. This takes a minute or two, the first time only." >&2
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        if ! "$python" -m venv --clear "$venv"; then
            echo "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2
            exit 1
        fi
    fi
    if ! (cd "$root" && "$venv/bin/python" -m pip install --quiet -c constraints.txt -e ".${1:+[$1]}" >&2); then
        echo "The packages could not be installed. Check the message above and your connection." >&2
        exit 1
    fi
    echo "$wanted" >"$stamp"
}
