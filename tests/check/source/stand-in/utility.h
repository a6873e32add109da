// A stand-in for an EECS 183 folder, with the course's names and none of its text.
// It is sound unless STAND_IN_BUG names some of its bugs, with spaces between.
#pragma once
#include <cstdint>
#include <iostream>
#include <string>

bool bug(const char *name);
int get_random_number();
std::string drawn(const char (&grid)[8][8]);

// Squares as the bits of one number, in row order.
typedef std::uint64_t Bits;
#define EACH_BIT(bit, bits) for (int bit = 0; bit < 64; bit++) if ((bits) >> bit & 1)
#define CELL(grid, bit) (grid)[(bit) / 8][(bit) % 8]
