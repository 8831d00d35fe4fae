"""Times pygame-ce on the two masks on standard input, at the two offsets in the arguments."""

import statistics
import sys
import timeit
from collections.abc import Callable

from pygame.mask import Mask

Offset = tuple[int, int]


def read_mask(text: str) -> Mask:
    rows = text.split()
    mask = Mask((len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, pixel in enumerate(row):
            mask.set_at((x, y), pixel == "#")
    return mask


def nanoseconds(method: Callable[[Mask, Offset], object], other: Mask, offset: Offset) -> float:
    """Less the time of a call that the boxes settle at once, which is Python's overhead."""
    calls = 20_000_000 // other.get_size()[0] ** 2

    def timed(at: Offset) -> float:
        return timeit.timeit("method(other, at)", globals={"method": method, "other": other, "at": at}, number=calls)

    return statistics.median(timed(offset) - timed((9999, 0)) for _ in range(41)) / calls * 1e9


def main() -> None:
    a, b = map(read_mask, sys.stdin.read().split("\n\n"))
    miss_x, miss_y, meet_x, meet_y = map(int, sys.argv[1:])
    missing, meeting = (miss_x, miss_y), (meet_x, meet_y)
    is_hit = int(a.overlap(b, missing) is not None)
    print(is_hit, nanoseconds(a.overlap, b, missing), a.overlap_area(b, meeting), nanoseconds(a.overlap_area, b, meeting))


if __name__ == "__main__":
    main()
