#include "Position.h"

int Position::check_range(int n) { return n & ~7 ? 7 * (n > 7 + bug("POSITION_RANGE")) : n; }
int Position::get_row() { return bug("POSITION_GET_ROW") ? col : row; }
int Position::get_col() { return col; }
void Position::set_row(int n) { row = check_range(n); }
void Position::set_col(int n) { col = check_range(n); }

Position::Position() {
  if (!bug("POSITION_DEFAULT_CONSTRUCTOR")) row = col = 0;
}

Position::Position(int r, int c)
    : row(check_range(r)), col(bug("POSITION_NON_DEFAULT_CONSTRUCTOR_1") ? c : check_range(c)) {}

Position::Position(char r, char c)
    : row(bug("POSITION_NON_DEFAULT_CONSTRUCTOR_2") ? (r - 49) & 7 : check_range(r - 49)),
      col(check_range((c | 32) - 97)) {}

void Position::read(std::istream &in) {
  std::string word;
  if (!(in >> word) && bug("POSITION_READ_THROWS")) word.at(0);
  if (word.empty()) return;
  const char *at = (word += "??").c_str();
  int wide = *at == '(';
  set_row(at[wide] - 49);
  set_col((at[1 + 2 * wide] | (bug("POSITION_READ") ? 0 : 32)) - (bug("POSITION_READ") ? 65 : 97));
}

void Position::write(std::ostream &out) {
  out << std::string{'(', char(49 + row), ','} << (bug("SPACED_POSITION") ? " " : "")
      << std::string{char(65 + col), ')'};
}
