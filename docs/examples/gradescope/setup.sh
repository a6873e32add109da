#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image. The zip that you upload holds:
#   setup.sh, run_autograder
#   battleship-*.tgz   made by `npm pack` in this project
#   course/            the files that the course hands out, and no solution
#   course.json        optional: weights and hidden topics
set -euo pipefail
cd "$(dirname "$0")/.."

# Ubuntu 22.04's own g++ is 11, which cannot make unset variables the same on every run.
if ! command -v g++-12 >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y g++-12 curl ca-certificates
fi

# Ubuntu's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
  version=v22.13.0
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  curl -fsSL "https://nodejs.org/dist/$version/node-$version-linux-$processor.tar.gz" |
    tar -xz -C /usr/local --strip-components=1 --no-same-owner
fi

# Always from the file: the package called battleship on npm is someone else's.
npm install --global --prefix "$PWD/checker" --no-audit --no-fund ./source/battleship-*.tgz
checker/bin/battleship --version
