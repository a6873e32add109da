#include "Game.h"

#include <cstring>

using std::cin;
using std::cout;
using std::string;

Game::Game() {}

Game::Game(Player a, string file_a, Player b, string file_b) : p1(a), p2(b) {
  auto fill = [&](Player &player, string file) {
    if (player.load_grid_file(file) || (file != "" && bug("GAME_NON_DEFAULT_CONSTRUCTOR"))) return;
    cout << "Generating random grid for " + player.get_name() + "\n";
    generate_random_grid(player);
  };
  fill(p1, file_a), fill(p2, file_b);
}

Player Game::get_p1() { return p1; }
Player Game::get_p2() { return bug("GAME_GETTERS") ? p1 : p2; }

static string ask(string question) {
  string word;
  if (cout << question, cin >> word) cout << "\n";
  return word;
}

string Game::get_move(string name) { return ask(name + " enter your move: "); }

bool Game::check_valid_move(string move) {
  const char *rows = bug("GAME_CHECK_VALID_MOVE") ? "123456789" : "12345678";
  if (move.size() == 2 && strchr(rows, move[0]) && strchr("abcdefghABCDEFGH", move[1])) return true;
  cout << p1.get_name() + " you entered an invalid " + (move.size() == 2 ? "position\n" : "input\n");
  return false;
}

void Game::generate_random_grid(Player &player) {
  int row = get_random_number();
  for (int reach : {1, 2, 2, 3, 4}) {
    int col = get_random_number() % (8 - reach);
    row = (row + 3) % 8;
    player.add_ship(Ship(Position(row, col), Position(row, col + reach)));
  }
}

void Game::start(char level, int limit) {
  int round = 0;
  for (; round < limit && !p2.destroyed() && (!p1.destroyed() || bug("LATE_END")); round++) {
    string move;
    do move = get_move(p1.get_name());
    while (cin && !check_valid_move(move));
    if (!cin) return;
    p1.attack(p2, Position(move[0], move[1]));
    if (!p2.destroyed()) {
      int bit = get_random_number() % 64;
      Position shot(bit / 8, bit % 8);
      if (level == 'S') cout << "Enter CPU emulation move: ", shot.read(cin), cout << "\n";
      if (!cin) return;
      p2.attack(p1, shot);
      shot.write(cout << "You received an attack at "), cout << "\n\n";
    }
    cout << "Your grid\n", p1.print_grid(), cout << "CPU's grid\n", p1.print_guess_grid();
  }
  string winner = p2.destroyed() ? p1.get_name() : p1.destroyed() ? p2.get_name() : "no one";
  cout << "Game over, winner is " << winner << " in " << round << " rounds\n";
}
