# Sourced by the scripts that fetch from Debian without changing the system.

# private_apt FOLDER TYPE SUITE fills the array `private` with the options that make apt-get work in FOLDER, on the
# Debian mirror that this machine uses. TYPE is deb or deb-src.
private_apt() {
  local apt=$1 type=$2 suite=$3 mirror
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' 'Label: Debian' | sed -n 1p)
  [ -n "$mirror" ] || { echo "apt knows no Debian mirror; run apt-get update first" >&2; return 1; }
  mkdir -p "$apt"/{lists/partial,archives/partial,parts}
  : >"$apt/status"
  echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$apt/sources.list"
  private=(-qq -oDir::Etc::SourceList="$apt/sources.list" -oDir::Etc::SourceParts="$apt/parts"
    -oDir::State::Lists="$apt/lists" -oDir::State::status="$apt/status"
    -oDir::Cache="$apt" -oDir::Cache::archives="$apt/archives")
  apt-get "${private[@]}" update
}
