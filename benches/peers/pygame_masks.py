"""Runs pygame-ce on two masks whenever masks.rs asks, so that the two can take turns.

The first two lines hold the masks, with spaces between their rows.
Each later line is `METHOD X Y CALLS`, and gets the method's answer as a number.
"""

import sys
import timeit

from pygame.mask import Mask


def read_mask(text: str) -> Mask:
    rows = text.split()
    mask = Mask((len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, pixel in enumerate(row):
            mask.set_at((x, y), pixel == "#")
    return mask


def main() -> None:
    a = read_mask(input())
    b = read_mask(input())
    for line in sys.stdin:
        name, x, y, calls = line.split()
        method = getattr(a, name)
        offset = (int(x), int(y))
        timeit.timeit("method(b, offset)", globals={"method": method, "b": b, "offset": offset}, number=int(calls))
        answer = method(b, offset)
        print(answer if name == "overlap_area" else int(answer is not None), flush=True)


if __name__ == "__main__":
    main()
