#!/usr/bin/env bash
# Builds a wheel from the tracked files, installs it alone, and uses it from outside the checkout.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/source"
git -C "$checkout" ls-files -z | tar -C "$checkout" --null -T - -c | tar -C "$scratch/source" -x
"${PYTHON:-python3}" -m venv "$scratch/venv"
export PATH="$scratch/venv/bin:$PATH"
cd "$scratch"
pip wheel -q --no-deps -w wheels ./source
pip install -q wheels/*.whl
mv source/examples .
rm -r source

for game in $(python -c 'import siegekit; print(*siegekit.GAMES)'); do
    python "examples/$game.py" --seed 1 >/dev/null
    siegekit watch "$game" --seed 1 --save "$game.json" >/dev/null
    siegekit replay "$game.json" --html "$game.html" >/dev/null
done
for example in custom_cards embedding new_game; do
    python "examples/$example.py" >/dev/null
done
echo "The wheel works on $(python -V)."
