#pragma once
#include "Ship.h"

class Player {
  std::string name;
  int num_ships, remaining_ships;
  Ship ships[5];
  char grid[8][8], guess_grid[8][8];

 public:
  Player();
  Player(std::string);
  std::string get_name();
  int get_num_ships(), get_remaining_ships();
  char get_grid_at(int, int), get_guess_grid_at(int, int);
  bool load_grid_file(std::string), destroyed();
  void init_grid(), add_ship(Ship), attack(Player &, Position), announce_ship_sunk(int);
  void print_grid(), print_guess_grid();
};
