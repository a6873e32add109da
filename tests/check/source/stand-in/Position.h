#pragma once
#include "utility.h"

class Position {
  int row, col;
  int check_range(int);

 public:
  Position();
  Position(int, int);
  Position(char, char);
  int get_row(), get_col();
  void set_row(int), set_col(int), read(std::istream &), write(std::ostream &);
};
