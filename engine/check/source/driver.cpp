// Calls one function for each line of its input, which is a call's name and then fields, all ended
// by tabs. NAME=VALUE sets a member or an argument before the call, so that no other function is
// needed to set the scene. Each member that the line names is printed after the call.
// It is compiled with -fno-access-control, since the contracts speak of private members.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sstream>
#ifndef _WIN32
#include <sys/time.h>
#endif

#include "Game.h"

static_assert(sizeof(Position) == 2 * sizeof(int) && sizeof(Ship) == 6 * sizeof(int) &&
                  sizeof(Player) == sizeof(std::string) + 2 * sizeof(int) + 5 * sizeof(Ship) + 128 &&
                  sizeof(Game) == 2 * sizeof(Player),
              "a class has members that the course's has not");

namespace driver {
using std::string;

// An object that no constructor has touched, with room after it for an overrun.
template <class T> T &blank() { return *static_cast<T *>(calloc(1, sizeof(T) + 4096)); }
// Memory for a constructor, in which a member that it leaves unset will show.
template <class T> void *dirty(T &object) { return memset((void *)&object, 0x55, sizeof(T)); }

string line, report;
bool is_setting;

const char *field(const string &name) {
  size_t at = line.find("\t" + name + "=");
  return at == string::npos ? nullptr : line.c_str() + at + name.size() + 2;
}
string text(const string &name) {
  string value;
  for (const char *at = field(name); at && *at != '\t'; at++) value += *at == '|' ? '\n' : *at;
  return value;
}

void tell(const string &name, const string &value) {
  report += "\t" + name + "=";
  for (char letter : value.substr(0, 200)) report += letter >= ' ' && letter <= '~' ? letter : '?';
}
void tell(const string &name, int value) { tell(name, std::to_string(value)); }
void tell(const string &name, bool value) { tell(name, string(value ? "true" : "false")); }
void tell(const string &name, char value) { tell(name, string(1, value)); }

void set(int &member, const string &value) { member = atoi(value.c_str()); }
void set(string &member, const string &value) { member = value; }
void set(char (&grid)[8][8], const string &value) { memcpy(grid, value.data(), 64); }
void tell(const string &name, char (&grid)[8][8]) { tell(name, string((char *)grid, 64)); }

template <class T> void visit(const string &name, T &member) {
  if (!field(name)) return;
  if (!is_setting) tell(name, member);
  else if (text(name) != "") set(member, text(name));
}
void visit(const string &name, Position &pos) {
  visit(name + ".row", pos.row);
  visit(name + ".col", pos.col);
}
void visit(const string &name, Ship &ship) {
  visit(name + ".start", ship.start);
  visit(name + ".end", ship.end);
  visit(name + ".size", ship.size);
  visit(name + ".num_hits", ship.num_hits);
}
void visit(const string &name, Player &player) {
  if (is_setting) new (&player.name) string;
  visit(name + ".name", player.name);
  visit(name + ".num_ships", player.num_ships);
  visit(name + ".remaining_ships", player.remaining_ships);
  for (int i = 0; i < 5; i++) visit(name + ".ships[" + char('0' + i) + "]", player.ships[i]);
  visit(name + ".grid", player.grid);
  visit(name + ".guess_grid", player.GUESS_GRID);
}

// A local variable that is never set then starts the same on every run.
void clear_stack() {
  char stack[1 << 14];
  memset(stack, 0, sizeof stack);
  asm volatile("" : : "r"(stack) : "memory");
}

#define DOES(name, ...) if (call == name) clear_stack(), (void)(__VA_ARGS__)
#define GIVES(name, ...) DOES(name, tell("returns", __VA_ARGS__))
#define COPIES(name, ...) if (call == name) { auto copy = __VA_ARGS__; visit("result", copy); }

void run_line() {
  Position &pos = blank<Position>(), &end = blank<Position>();
  Ship &ship = blank<Ship>();
  Player &player = blank<Player>(), &opponent = blank<Player>();
  Game &game = blank<Game>();
  auto visit_all = [&] {
    visit("pos", pos), visit("end", end), visit("ship", ship), visit("player", player);
    visit("opponent", opponent), visit("game.p1", game.p1), visit("game.p2", game.p2);
  };
  is_setting = true, visit_all(), is_setting = false;
  string call = line.substr(0, line.find('\t')), a = text("a"), b = text("b"), next;
  int m = atoi(a.c_str()), n = atoi(b.c_str());
  std::istringstream in(text("in")), keyboard(text("cin"));
  std::ostringstream out;
  std::cin.rdbuf(keyboard.rdbuf());

  GIVES("Position::check_range", pos.check_range(m));
  DOES("Position::Position()", new (dirty(pos)) Position);
  DOES("Position::Position(int, int)", new (dirty(pos)) Position(m, n));
  DOES("Position::Position(char, char)", new (dirty(pos)) Position(a[0], b[0]));
  GIVES("Position::get_row", pos.get_row());
  GIVES("Position::get_col", pos.get_col());
  DOES("Position::set_row", pos.set_row(m));
  DOES("Position::set_col", pos.set_col(m));
  DOES("Position::read", pos.read(in), in >> next, tell("next word", next));
  DOES("Position::write", pos.write(out), tell("writes", out.str()));
  DOES("Ship::Ship()", new (dirty(ship)) Ship);
  DOES("Ship::Ship(Position, Position)", new (dirty(ship)) Ship(pos, end));
  COPIES("Ship::get_start", ship.get_start());
  COPIES("Ship::get_end", ship.get_end());
  GIVES("Ship::get_size", ship.get_size());
  GIVES("Ship::is_horizontal", ship.is_horizontal());
  GIVES("Ship::has_position", ship.has_position(pos));
  DOES("Ship::hit", ship.hit());
  GIVES("Ship::has_sunk", ship.has_sunk());
  DOES("Player::Player()", new (dirty(player)) Player);
  DOES("Player::Player(string)", new (dirty(player)) Player(a));
  DOES("Player::init_grid", player.init_grid());
  GIVES("Player::get_name", player.get_name());
  GIVES("Player::get_num_ships", player.get_num_ships());
  GIVES("Player::get_remaining_ships", player.get_remaining_ships());
  GIVES("Player::get_grid_at", player.get_grid_at(m, n));
  GIVES("Player::get_guess_grid_at", player.GET_GUESS_GRID_AT(m, n));
  DOES("Player::add_ship", player.add_ship(ship));
#ifdef HAS_POSITION_NOT_HIT
  GIVES("Player::position_not_hit", player.position_not_hit(pos));
#endif
  DOES("Player::attack", player.attack(opponent, pos));
  DOES("Player::announce_ship_sunk", player.announce_ship_sunk(m));
  GIVES("Player::load_grid_file", player.load_grid_file(a));
  GIVES("Player::destroyed", player.destroyed());
  DOES("Player::print_grid", player.print_grid());
  DOES("Player::print_guess_grid", player.PRINT_GUESS_GRID());
  DOES("Game::Game()", new (dirty(game)) Game);
  DOES("Game::Game(Player, string, Player, string)", new (dirty(game)) Game(player, a, opponent, b));
  COPIES("Game::get_p1", game.get_p1());
  COPIES("Game::get_p2", game.get_p2());
  GIVES("Game::get_move", game.get_move(a));
  GIVES("Game::check_valid_move", game.check_valid_move(a));
  visit_all();
}
}  // namespace driver

int main() {
  using namespace driver;
  std::stringstream calls;
  calls << std::cin.rdbuf();
  while (getline(calls, line)) {
#ifndef _WIN32
    // SIGPROF ends a call that loops. It counts CPU time, so a busy machine makes no difference.
    itimerval limit = {{0, 0}, {0, 500000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
#endif
    report = "";
    std::cout.clear();
    try {
      run_line();
    } catch (const std::exception &error) {
      tell("throws", string(error.what()));
    }
    std::cout.flush();
    printf("%s", ("\n@called" + report + "\n").c_str());
  }
}
