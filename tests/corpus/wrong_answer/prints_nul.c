#include <stdio.h>

int main(void) { fwrite("o\0k\n", 1, 4, stdout); }
