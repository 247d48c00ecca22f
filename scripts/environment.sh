# Sourced by the other scripts: makes `.venv` in the checkout, and keeps it up to date.

root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

# Usage: suits PYTHON. Succeeds if every package in constraints.txt has a wheel for that interpreter.
suits() {
    "$1" -c '
import platform, sys, sysconfig
intel_mac = sys.platform == "darwin" and platform.machine() == "x86_64"
standard = platform.python_implementation() == "CPython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
sys.exit(not (standard and (3, 11) <= sys.version_info[:2] <= (3, 13 if intel_mac else 15)))
' 2>/dev/null
}

# Looks in every folder on PATH, since a Python that suits can lie behind one of the same name that doesn't.
find_python() (
    set -f
    IFS=:
    for name in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        for folder in $PATH; do
            # This one is about to be cleared.
            [ "$folder" != "$venv/bin" ] || continue
            if suits "${folder:-.}/$name"; then
                echo "${folder:-.}/$name"
                exit
            fi
        done
    done
    echo "Hearts Hollow needs a standard build of Python 3.11 to 3.15 (on an Intel Mac, 3.11 to 3.13)," \
        "and none was found on PATH. Install Python 3.13, and run this again." >&2
    exit 1
)

# Usage: prepare [EXTRAS]. Installs the project with those extras, unless nothing has changed.
prepare() {
    stamp=$venv/installed-${1:-base}
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && "$venv/bin/python" -c '' 2>/dev/null; then
        return
    fi
    echo "Setting up in .venv. This takes a minute or two, the first time only." >&2
    if ! suits "$venv/bin/python" || ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        if ! "$python" -m venv --clear "$venv"; then
            echo "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2
            exit 1
        fi
    fi
    # Playing must need no compiler. The extras' tools may be built, where they have no wheel.
    wheels=--only-binary=:all:
    [ $# -eq 0 ] || wheels=--prefer-binary
    if ! (cd "$root" && "$venv/bin/python" -m pip install -q "$wheels" -c constraints.txt -e ".${1:+[$1]}" >&2); then
        echo "The packages could not be installed. Check the message above and your connection." >&2
        exit 1
    fi
    echo "$wanted" >"$stamp"
}

# Installs the packages in package-lock.json, unless nothing has changed.
prepare_node() {
    stamp=$root/node_modules/installed
    wanted=$(cksum <"$root/package-lock.json")
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    (cd "$root" && npm ci --no-audit --no-fund >&2)
    echo "$wanted" >"$stamp"
}
