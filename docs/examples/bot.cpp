// The shortest useful bot: it fires at every square in turn.
//   g++ bot.cpp -o bot && battleship arena cmd:./bot easy
#include <iostream>
#include <string>
using namespace std;

int main() {
    string word, rest;
    int size = 0, shots = 0;
    while (cin >> word) {
        if (word == "battleship") cout << "hello 1" << endl;
        if (word == "game") { cin >> size; shots = 0; }
        if (word == "place") cout << "random" << endl;
        if (word == "shot") shots++;
        if (word == "turn") cout << "fire " << shots / size << " " << shots % size << endl;
        getline(cin, rest);  // Skip what is left of the line.
    }
}
