/* Check it with: cc point_rect.c -o point_rect && hitlab check point-rect -- ./point_rect */

#include <stdbool.h>
#include <stdio.h>

/* Whether the point is in the rectangle. Edges count, and y points down. */
static bool point_rect(int x, int y, int left, int top, int right, int bottom) {
    return false; /* Your code goes here. */
}

int main(void) {
    int x, y, left, top, right, bottom;
    while (scanf("%d %d %d %d %d %d", &x, &y, &left, &top, &right, &bottom) == 6) {
        puts(point_rect(x, y, left, top, right, bottom) ? "true" : "false");
    }
    return 0;
}
