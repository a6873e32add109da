/* Linked into every program that we build, as C or as C++. */

#include <stdio.h>
#include <stdlib.h>

/* Prompts show on a pipe, and a crash loses no output. */
__attribute__((constructor)) static void stop_buffering(void) { setvbuf(stdout, NULL, _IONBF, 0); }

/* These two replace the library's, so that chance is the same on every run and every system. */
void srand(unsigned seed) { (void)seed; }
int rand(void) {
  static unsigned long long state = 183;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (int)((state >> 33) & RAND_MAX);
}
