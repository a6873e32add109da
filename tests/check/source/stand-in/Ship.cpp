#include "Ship.h"

static Bits between(Position a, Position b) {
  int from = a.get_row() * 8 + a.get_col(), to = b.get_row() * 8 + b.get_col();
  if (from > to) std::swap(from, to);
  Bits bits = 0;
  for (int bit = from; bit <= to; bit += from / 8 == to / 8 ? 1 : 8) bits |= Bits(1) << bit;
  return bits;
}

Ship::Ship() : size(bug("SHIP_DEFAULT_CONSTRUCTOR")), num_hits() {}

Ship::Ship(Position a, Position b)
    : start(a), end(b), size(__builtin_popcountll(between(a, b))), num_hits() {
  size -= bug("SHIP_NON_DEFAULT_CONSTRUCTOR") && a.get_row() > b.get_row();
}

Position Ship::get_start() { return start; }
Position Ship::get_end() { return end; }
int Ship::get_size() { return size; }
bool Ship::is_horizontal() { return !(start.get_row() ^ end.get_row()); }
bool Ship::has_sunk() { return !(size - num_hits + bug("SHIP_NEVER_SINKS")); }
void Ship::hit() { num_hits += num_hits < size || bug("SHIP_HIT"); }

bool Ship::has_position(Position pos) {
  if (bug("SHIP_CRASHES") && size == 4) *(volatile int *)0 = 0;
  if (bug("SHIP_HAS_POSITION") && start.get_col() > end.get_col()) return false;
  return between(start, end) & between(pos, pos);
}
