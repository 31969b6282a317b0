#!/usr/bin/env bash
# Type-checks, lints and tests the extension. It needs Node.js 20 and npm. `./dev site` packages it.
set -euo pipefail
cd "$(dirname "$0")"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
npm run --silent lint
npm test --silent
