# shellcheck shell=bash
# What the scripts in tools/ and CI share: installing packages and building.

ROOT=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

say() {
  echo "mobwright: $*" >&2
}

# Succeeds if a command, a file, or a pkg-config file such as lua5.4.pc, is on this machine.
have() {
  case $1 in
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    /*) [[ -e $1 ]] ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Runs apt-get as root, with no questions.
apt_get() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" >&2
}

# Each argument is a Debian package, then "=" and what it provides if that has another name.
# Installs those that are missing.
need() {
  local wanted missing=()
  for wanted in "$@"; do
    have "${wanted#*=}" || missing+=("${wanted%=*}")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! have apt-get || { ((EUID != 0)) && ! have sudo; }; then
    say "please install these packages (as Debian names them) and try again: ${missing[*]}"
    exit 1
  fi
  say "installing ${missing[*]}"
  # One unreachable source should not stop an install from the others.
  apt_get update || true
  apt_get install "${missing[@]}"
}

# install_from_conda PACKAGE VERSION installs one that Debian lacks, and prints its folder.
install_from_conda() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/mobwright/$1-$2
  if ! compgen -G "$prefix/conda-meta/$1-$2-*" >/dev/null; then
    if ! have micromamba; then
      say "please install micromamba, to fetch $1 $2 from conda-forge"
      return 1
    fi
    say "installing $1 $2 into $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$1=$2" >&2 || return
  fi
  echo "$prefix"
}

# The same, but it puts the package's programs on the PATH.
need_from_conda() {
  local prefix
  prefix=$(install_from_conda "$@")
  PATH=$prefix/bin:$PATH
}

need_to_play() {
  need build-essential=cc cmake ninja-build=ninja pkg-config \
    libcjson-dev=libcjson.pc libxxhash-dev=libxxhash.pc \
    libexpat1-dev=expat.pc zlib1g-dev=zlib.pc libzstd-dev=libzstd.pc \
    libsdl2-dev=sdl2.pc libsdl2-image-dev=SDL2_image.pc "$@"
}

need_to_test() {
  need_to_play check=check.pc lua5.4 libxml2-utils=xmllint xvfb=Xvfb xauth xdotool \
    x11-xkb-utils=setxkbmap liblua5.4-dev=lua5.4.pc jq parallel groff-base=groff bsdutils=script
}

# need_to_cross TARGET puts its compiler on the PATH, and sets TOOLCHAIN to its file for CMake.
need_to_cross() {
  TOOLCHAIN=$ROOT/cmake/cross/$1.cmake
  case $1 in
    windows) need gcc-mingw-w64-x86-64-win32=x86_64-w64-mingw32-gcc ;;
    arm64) need gcc-aarch64-linux-gnu=aarch64-linux-gnu-gcc \
      libc6-dev-arm64-cross=/usr/aarch64-linux-gnu/include/stdio.h ;;
    web)
      # Emscripten's own Binaryen is too old to link optimized code.
      EM_BINARYEN_ROOT=$(install_from_conda binaryen 121)
      need_from_conda emscripten 4.0.9
      TOOLCHAIN=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
      ;;
    macos) need_from_conda zig 0.15.2 ;;
    *)
      say "expected a target: windows, arm64, web or macos"
      exit 2
      ;;
  esac
  export TOOLCHAIN EM_BINARYEN_ROOT
  need cmake ninja-build=ninja
}

# configure FOLDER [CMAKE ARGUMENTS]. A folder that exists keeps its generator.
configure() {
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} \
    cmake -S "$ROOT" -B "$ROOT/$1" --log-level=WARNING "${@:2}" >/dev/null
}

# build FOLDER [CMAKE ARGUMENTS]
build() {
  cmake --build "$ROOT/$1" --parallel "$(nproc)" "${@:2}" >&2
}

# run_tests FOLDER [CTEST ARGUMENTS]
run_tests() {
  ctest --test-dir "$ROOT/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}
