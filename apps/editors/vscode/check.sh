#!/usr/bin/env bash
# Type-checks, lints, tests and packages the extension. It needs Node.js 20 and npm.
set -euo pipefail
cd "$(dirname "$0")"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
npm run --silent lint
npm test --silent
npm run --silent package -- --out dist/icewright.vsix
