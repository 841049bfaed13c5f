#!/bin/sh
# Redraws the pictures of docs/theory.md from the experiments' reports. Needs Chromium and ImageMagick.
set -eu
here=$(dirname "$(readlink -f "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
sandbox=$([ "$(id -u)" -ne 0 ] || echo --no-sandbox)
for name in ${*:-chebyshev2d curse layer-cake monte-carlo features sine width dimension balance}; do
  "$here/../../ridgeline" experiment "$name" --report "$work/page.html" >/dev/null
  echo '<style>main > :not(.charts) { display: none }</style>' >>"$work/page.html"
  chromium --headless --disable-gpu --disable-background-networking --disable-component-update $sandbox \
    --user-data-dir="$work/profile" --hide-scrollbars --window-size=1200,800 \
    --screenshot="$work/shot.png" "file://$work/page.html" 2>/dev/null
  convert "$work/shot.png" -trim -bordercolor white -border 8 +dither -colors 128 -strip "PNG8:$here/$name.png"
done
