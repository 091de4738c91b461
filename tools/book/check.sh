#!/usr/bin/env bash
# Lints the book's Lua and JavaScript, builds the book, and tests it in Chromium. It needs Node.js 26 and npm.
set -euo pipefail
cd "$(dirname "$0")"

../../workbook setup lua-check
npm ci --no-audit --no-fund
luacheck --quiet ./*.lua html
npm run lint
npm run types
../../workbook book --pdf
cmake --build ../../build --target lab_numbers
npm test
