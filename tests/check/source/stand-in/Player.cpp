#include "Player.h"

#include <cstring>
#include <fstream>

using std::cout;
using std::string;

Player::Player() : num_ships(), remaining_ships(bug("PLAYER_DEFAULT_CONSTRUCTOR")) { init_grid(); }

Player::Player(string called) : name(called), num_ships(), remaining_ships() {
  if (!bug("PLAYER_NON_DEFAULT_CONSTRUCTOR")) init_grid();
}

void Player::init_grid() { memcpy(guess_grid, memset(grid, '-', 64), 64); }
string Player::get_name() { return name; }
int Player::get_num_ships() { return num_ships; }
int Player::get_remaining_ships() { return remaining_ships; }
char Player::get_grid_at(int r, int c) { return grid[r][c]; }
char Player::get_guess_grid_at(int r, int c) { return guess_grid[r][c]; }
bool Player::destroyed() { return !remaining_ships; }
void Player::print_grid() { cout << drawn(grid); }
void Player::print_guess_grid() { cout << drawn(guess_grid); }

void Player::add_ship(Ship ship) {
  if (num_ships == 5) return void(remaining_ships += bug("PLAYER_ADD_SHIP_1"));
  EACH_BIT(bit, ~Bits()) {
    bool skip = bug("PLAYER_ADD_SHIP_2") && bit % 8 == 7;
    if (!skip && ship.has_position(Position(bit / 8, bit % 8))) CELL(grid, bit) = '*';
  }
  ships[bug("PLAYER_ADD_SHIP_3") ? 0 : num_ships] = ship;
  num_ships++, remaining_ships++;
}

#ifdef OLDER
bool Player::position_not_hit(Position pos) {
  return !strchr(bug("PLAYER_POSITION_NOT_HIT") ? "O" : "OX", grid[pos.get_row()][pos.get_col()]);
}
#endif

void Player::attack(Player &them, Position pos) {
  int bit = pos.get_row() * 8 + pos.get_col();
  char &cell = CELL(them.grid, bit);
  if (bug("SILENT_REPEAT") && strchr("OX", cell)) return;
  if (bug("DEBUG_LINE")) cout << "debug: square " << bit << "\n";
  Ship *struck = nullptr;
  if (cell == '*' || (cell == 'O' && bug("PLAYER_ATTACK_1")))
    EACH_BIT(n, (Bits(1) << them.num_ships) - 1)
      if (them.ships[n].has_position(pos)) struck = them.ships + n;
  CELL(guess_grid, bit) = cell = struck || cell == 'O' ? 'O' : 'X';
  pos.write(cout << name << ' ');
  cout << (struck ? " hit\n" : " miss\n");
  if (!struck || (struck->hit(), !struck->has_sunk())) return;
  (bug("PLAYER_ATTACK_2") ? remaining_ships : them.remaining_ships)--;
  announce_ship_sunk(struck->get_size());
}

void Player::announce_ship_sunk(int size) {
  string kinds = "Destroyer Submarine BattleshipCarrier   ", kind = kinds.substr(size * 10 - 20, 10);
  if (bug("SHIP_NAME") && size == 3) kind = "Cruiser";
  if (bug("OVERRUN")) { volatile char past = kind[size + 9]; (void)past; }
  if (bug("LEAK")) (void)new string(kinds);
  cout << "Congratulations " + name + "! You sunk a " + kind.substr(0, kind.find(' ')) + "\n";
}

bool Player::load_grid_file(string path) {
  std::ifstream in(path);
  for (Position a, b; a.read(in), b.read(in), in || (in.eof() && bug("LOAD_LOOPS"));) {
    if (in.eof() && bug("PLAYER_LOAD_GRID_FILE")) break;
    add_ship(Ship(a, b));
  }
  return in.is_open();
}
