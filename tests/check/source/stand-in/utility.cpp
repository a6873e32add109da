#include "utility.h"

#include <cstdlib>
#include <ctime>

bool bug(const char *name) {
  static const char *chosen = getenv("STAND_IN_BUG");
  if (!chosen) return false;
  return (" " + std::string(chosen) + " ").find(" " + std::string(name) + " ") != std::string::npos;
}

// Like the course's, it differs from run to run.
int get_random_number() { return (rand() / 2 + clock()) % 32768; }

std::string drawn(const char (&grid)[8][8]) {
  std::string text;
  for (int row = -1; row < 8; row++, text += "\n\n")
    for (int col = -1; col < 8; col++, text += "   ")
      text += row < 0 ? " ABCDEFGH"[col + 1] : col < 0 ? '1' + row : grid[row][col];
  return text;
}
