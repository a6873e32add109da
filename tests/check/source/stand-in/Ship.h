#pragma once
#include "Position.h"

class Ship {
  Position start, end;
  int size, num_hits;

 public:
  Ship();
  Ship(Position, Position);
  Position get_start(), get_end();
  int get_size();
  bool is_horizontal(), has_position(Position), has_sunk();
  void hit();
};
