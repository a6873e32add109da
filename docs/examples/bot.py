"""A Battleship bot: it hunts on a checkerboard, and fires beside each hit.

battleship arena "cmd:python3 bot.py" medium
"""

import random
import sys


def choose(size, shots, apart, rng):
    def beside_a_hit(row, col):
        around = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
        return any(shots.get(square) == "hit" for square in around)

    def must_be_water(row, col):
        corners = [(row + down, col + right) for down in (-1, 1) for right in (-1, 1)]
        return apart and any(shots.get(square) in ("hit", "sunk") for square in corners)

    squares = [(r, c) for r in range(size) for c in range(size)]
    unshot = [square for square in squares if square not in shots and not must_be_water(*square)]
    targets = [square for square in unshot if beside_a_hit(*square)]
    checkerboard = [(r, c) for r, c in unshot if (r + c) % 2 == 0]
    return rng.choice(targets or checkerboard or unshot)


for line in sys.stdin:
    word, *rest = line.split()
    if word == "battleship":
        print("hello 1", flush=True)
    elif word == "game":
        size, seed, shots, apart = int(rest[0]), rest[1], {}, False
    elif word == "house":
        apart = rest[0] == "none"
    elif word == "place":
        print("random", flush=True)
    elif word == "shot":
        shots[int(rest[0]), int(rest[1])] = rest[2]
    elif word == "turn":
        # Seeded afresh for each shot, so that a resumed game goes on as it would have.
        row, col = choose(size, shots, apart, random.Random(f"{seed} {len(shots)}"))
        print("fire", row, col, flush=True)
