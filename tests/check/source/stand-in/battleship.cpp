#include "Game.h"

using std::cin;
using std::cout;
using std::string;

static string framed(string line) {
  string rule = string(40, '-') + "\n";
  return rule + line + "\n              Battleship                \n" + rule + "\n";
}

void battleship() {
  string name, files[2];
  cout << framed("               EECS 183                 ") << "Enter your name: ";
  cin >> name;
  char answers[2] = {};
  cout << "\nRead your grid from file grid1.txt? (y or n): ", cin >> answers[0];
  cout << "\nRead CPU grid from file grid2.txt? (y or n): ", cin >> answers[1];
  cout << "\n";
  for (int seat : {0, 1}) {
    if (answers[seat] == 'y') files[seat] = seat ? "grid2.txt" : "grid1.txt";
    else if (answers[seat] != 'n') return void(cout << "Error in input\n");
  }
  Game game(Player(name), files[0], Player("CPU"), files[1]);
  for (int choice = 0;; cout << (choice == 2 ? "\nUnder Construction\n" : "Invalid menu choice\n")) {
    cout << "\n\n         Menu Options         \n" + string(30, '-') +
                "\n1) Play against easy AI\n2) Play against medium AI (S'more)\n"
                "3) Play while emulating CPU (CPU moves entered by player)\n4) Quit\n\nChoice --> ";
    if (!(cin >> choice) || choice == 4) {
      cout << "\n";
      break;
    }
    if (choice != 1 && choice != 3) continue;
    cout << "\nStarting game with " << (choice == 1 ? "EASY AI" : "CPU EMULATION") << "\n\n";
    game.start(choice == 1 ? 'E' : 'S', 20);
    break;
  }
  cout << "\n" << framed("           Thanks for playing           ");
}
