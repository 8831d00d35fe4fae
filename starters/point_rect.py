"""Check it with: hitlab check point-rect -- python3 point_rect.py"""

import sys


def point_rect(x: int, y: int, left: int, top: int, right: int, bottom: int) -> bool:
    """Whether the point is in the rectangle. Edges count, and y points down."""
    return False  # Your code goes here.


for line in sys.stdin:
    print(point_rect(*map(int, line.split())))
