#pragma once
#include "Player.h"

class Game {
  Player p1, p2;
  void generate_random_grid(Player &);

 public:
  Game();
  Game(Player, std::string, Player, std::string);
  Player get_p1(), get_p2();
  std::string get_move(std::string);
  bool check_valid_move(std::string);
  void start(char, int);
};
