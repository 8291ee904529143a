# shellcheck shell=bash
# Collects the programs that a script needs, then installs or names the missing ones.

PATH=$PATH:/usr/games:/usr/sbin
missing_packages=""

# need "PROGRAM [OTHER-NAME...]" "DEBIAN-PACKAGE..."
need() {
  local program
  for program in $1; do
    if command -v "$program" >/dev/null; then return; fi
  done
  missing_packages+=" $2"
}

install_needs() {
  [[ -n $missing_packages ]] || return 0
  if [[ $(id -u) == 0 ]] && command -v apt-get >/dev/null; then
    apt-get update -qq
    # shellcheck disable=SC2086 # One word a package.
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing_packages
  else
    echo "error: some programs are missing. On Debian or Ubuntu, install them with:" >&2
    echo "  sudo apt-get install$missing_packages" >&2
    exit 1
  fi
}

# Some distributions ship an older Node.js than the test tools accept.
need_recent_node() {
  if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(+(major * 1000 + +minor < 20019))'; then
    echo "error: the tests need Node.js 20.19 or later, and this is $(node --version)" >&2
    exit 1
  fi
}
